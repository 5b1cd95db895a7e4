import type { OpenApiDocument } from '@kennel/bruno-openapi';

/** A pair of values: from the stored copy, and from the new document. */
export type Revisions<Value> = Record<'before' | 'after', Value>;

export type Documents = Revisions<OpenApiDocument>;
