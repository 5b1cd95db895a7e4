import { escapeTerminalText } from '../terminal/text.ts';

export interface GithubAnnotation {
  level: 'error' | 'warning' | 'notice';
  /** Relative to the repository's root. */
  file?: string;
  line?: number;
  column?: number;
  title: string;
  message: string;
}

/** Formats a workflow command as one line. A command ends at a line break, and a property also at `:` or `,`. */
export function formatGithubAnnotation({ level, file, line, column, title, message }: GithubAnnotation): string {
  const encodeValue = (value: string | number, delimiters: RegExp): string =>
    escapeTerminalText(String(value), '').replace(delimiters, encodeURIComponent);
  const properties = Object.entries({ file, line, col: column, title }).flatMap(([name, value]) =>
    value ? `${name}=${encodeValue(value, /[%\n:,]/g)}` : [],
  );
  return `::${level} ${properties.join(',')}::${encodeValue(message, /[%\n]/g)}\n`;
}
