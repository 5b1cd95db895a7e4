import type { Auth } from './auth.ts';
import type { Header, Scripts, Variables } from './entries.ts';

/** The settings of a folder or the collection, which its requests inherit. */
export interface SharedModel {
  meta?: { name?: string; seq?: number; tags?: string[] } | null;
  request: {
    headers: Header[];
    /** A `.bru` file with no `auth` block has no mode. */
    auth: Partial<Auth>;
    script: Scripts;
    vars: Variables;
    tests: string | null;
  } | null;
  settings?: Record<string, never>;
  docs: string | null;
}
