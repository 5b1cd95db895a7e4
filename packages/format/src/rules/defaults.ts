import type { SharedModel } from '../model/index.ts';

/** The settings that a request, a folder and a collection have in common. */
export type CommonSettings = NonNullable<SharedModel['request']>;

export function createEmptySettings(): CommonSettings {
  return { headers: [], auth: { mode: 'none' }, script: {}, vars: {}, tests: '' };
}
