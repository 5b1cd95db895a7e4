/** A position in a file. `line` and `column` count from 1. */
export interface SourceLocation {
  file: string;
  line: number;
  column?: number;
}

/** A location whose column is known. */
export type SourcePosition = Required<SourceLocation>;
