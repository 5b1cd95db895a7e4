/** A single mismatch between a response and its OpenAPI definition. */
export interface Mismatch {
  rule: string;
  /** `pointer`, `actualType` and `message` contain no text of the response. */
  pointer: string;
  actualType?: string;
  message: string;
  /** The JSON pointer of the violated definition in the document's content. */
  definitionPointer: string;
  /** Distinguishes causes that share a definition, such as the entries of `required`. */
  causeDetail?: string;
  expected?: unknown;
  /** `instancePointer` and `actual` refer to the first occurrence, and are not masked yet. */
  instancePointer?: string;
  actual?: unknown;
  occurrenceCount?: number;
}
