import type { Annotation } from '../../model/index.ts';

/** Offsets into the text; `end` is exclusive. */
export interface Span {
  start: number;
  end: number;
}

export interface AnnotationNode extends Span {
  annotation: Annotation;
}

/** The span extends from the key to the end of the value, and excludes the annotations. */
export interface Pair extends Span {
  /** The unquoted key, including the `~` prefix of a disabled pair. */
  key: string;
  value: string | string[];
  valueStart: number;
  annotations: AnnotationNode[];
}

/** The span extends from the block name through the closing bracket. */
export interface Block extends Span {
  name: string;
  /** The span between the brackets, excluding the line end before the closing brace. */
  content: Span;
  /** Empty for a text block. */
  pairs: Pair[];
}

/** Bruno has one grammar for each kind of file, each with a slightly different dictionary syntax. */
export type Grammar = 'request' | 'assertions' | 'shared' | 'environment' | 'example';
