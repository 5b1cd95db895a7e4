import type { Direction, OpenApiDocument, Schema } from '../model.ts';
import { collectConjuncts } from './merge.ts';

/** The keyword that excludes a property from each direction. */
export const EXCLUDING_KEYWORDS = { request: 'readOnly', response: 'writeOnly' } as const;

export function isExcludedProperty(document: OpenApiDocument, schema: Schema, direction: Direction): boolean {
  return collectConjuncts(document, [schema]).some((conjunct) => conjunct[EXCLUDING_KEYWORDS[direction]] === true);
}
