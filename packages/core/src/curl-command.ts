/** Literal text, or a concatenation of literal text and shell variables. */
export type ShellText = string | readonly (string | { variable: string })[];

/** A part of a multipart form. `file` is a path, and `filename` is its last segment. */
export type CurlFormPart = { name: string; contentType?: string } & (
  | { text: ShellText }
  | { file: ShellText; filename: ShellText }
);

export interface CurlRequest {
  method: string;
  url: ShellText;
  headers: readonly (readonly [name: string, value: ShellText])[];
  body?: { text: ShellText } | { file: ShellText } | { parts: readonly CurlFormPart[] };
  /** The number of redirects to follow. Default: 0. */
  maxRedirects?: number;
  /** Further curl options, such as `['--user', 'name:password']`. */
  options?: readonly CurlOption[];
}

export type CurlOption = readonly [name: string, value?: ShellText];

/** A `ShellText` that may also contain command substitutions. */
type ShellWord = string | readonly (string | { variable: string } | { command: string })[];
type Option = readonly [name: string, value?: ShellWord];

/** Linux limits one argument to 128 KiB, and a UTF-16 code unit takes up to 3 bytes. */
const MAX_ARGUMENT_LENGTH = 40_000;
const HEADER_NAME = /^[\w!#$%&'*+.^`|~-]+$/;

/** Returns a command for a POSIX shell. Omits a header with an invalid name, which curl could read as a file name. */
export function formatCurlCommand(request: CurlRequest): string {
  const { method, url, headers, maxRedirects } = request;
  // An empty body makes curl send `Content-Length: 0`.
  const body = request.body ?? (['POST', 'PUT', 'PATCH'].includes(method) ? { text: '' } : undefined);
  const quotedText = body && 'text' in body ? quoteShellText(body.text) : '';
  const isPiped = quotedText.length > MAX_ARGUMENT_LENGTH;
  const options: Option[] = [
    ...(maxRedirects ? [['--location'] as const, ['--max-redirs', String(maxRedirects)] as const] : []),
    ...listHeaderOptions(headers, body),
    ...(request.options ?? []),
    ...(isPiped ? [['--data-binary', '@-'] as const] : listBodyOptions(body)),
  ];
  const methodOption: CurlOption = method === 'HEAD' && !body ? ['--head'] : ['--request', method];
  // A body implies POST. With `--request`, curl would not change the method to GET after a 301, 302 or 303.
  const methodWords = maxRedirects && method === 'POST' ? [] : [formatOption(methodOption)];
  const firstLine = ['curl --globoff', ...methodWords, formatOption(['--url', url])].join(' ');
  const prefix = isPiped ? `printf %s ${quotedText} |\n` : formatVariableGuard(body);
  return prefix + [firstLine, ...options.map(formatOption)].join(' \\\n  ');
}

/** An unset variable in a command substitution stops only its subshell, so the form's variables are expanded first. */
function formatVariableGuard(body: CurlRequest['body']): string {
  const parts = body && 'parts' in body ? body.parts : [];
  const segments = parts.flatMap((part) => ('file' in part ? [part.file, part.filename] : [part.text])).flat();
  const words = new Set(segments.flatMap((segment) => (typeof segment === 'string' ? [] : quoteShellText([segment]))));
  return words.size > 0 ? `: ${[...words].join(' ')} &&\n` : '';
}

function listHeaderOptions(headers: CurlRequest['headers'], body: CurlRequest['body']): CurlOption[] {
  const hasHeader = (name: string): boolean => headers.some(([other]) => other.toLowerCase() === name.toLowerCase());
  const curlDefaults = ['Accept', 'User-Agent', ...(body && !('parts' in body) ? ['Content-Type'] : [])];
  // `Name;` sends an empty header, and `Name:` removes a default one.
  const lines = [
    ...headers
      .filter(([name]) => HEADER_NAME.test(name))
      .map(([name, value]) => (value.length ? [`${name}: `, value].flat() : `${name};`)),
    ...curlDefaults.filter((name) => !hasHeader(name)).map((name) => `${name}:`),
  ];
  const options = lines.map((line): CurlOption => ['--header', line]);
  return hasHeader('Accept-Encoding') ? [['--compressed'], ...options] : options;
}

function listBodyOptions(body: CurlRequest['body']): Option[] {
  if (!body) return [];
  if ('text' in body) return [['--data-raw', body.text]];
  return 'file' in body ? [['--data-binary', ['@', body.file].flat()]] : body.parts.map(toFormOption);
}

function toFormOption(part: CurlFormPart): Option {
  // curl reads a file for a `;headers=@path` in the content type.
  const type = part.contentType ? `;type=${part.contentType.replace(/;\s*headers=.*/is, '')}` : '';
  const value = 'file' in part ? ['@', quoteFormValue(part.file)].flat() : quoteFormValue(part.text);
  // `--form` ends the name at the first `=`, so such a name requires its own header.
  if (part.name.includes('='))
    return ['--form', ['=', value, ';headers=', quoteFormValue(formatDisposition(part)), type].flat()];
  if ('text' in part && !type) return ['--form-string', [`${part.name}=`, part.text].flat()];
  return ['--form', [`${part.name}=`, value, type].flat()];
}

function formatDisposition(part: CurlFormPart): ShellText {
  const escapeParameter = (text: ShellText): ShellText =>
    [text].flat().map((item) => (typeof item === 'string' ? item.replace(/["\r\n]/g, encodeURIComponent) : item));
  const filename = 'file' in part ? ['; filename="', escapeParameter(part.filename), '"'].flat() : [];
  return ['Content-Disposition: form-data; name="', escapeParameter(part.name), '"', filename].flat();
}

/** Returns `text` in double quotes, with `"` and `\` escaped for `--form`. The shell escapes a variable's value. */
function quoteFormValue(text: ShellText): ShellWord {
  const segments = [text].flat();
  if (segments.every((item) => typeof item === 'string')) return `"${segments.join('').replace(/["\\]/g, '\\$&')}"`;
  // The period becomes the closing quote, so that the command substitution preserves a trailing line feed.
  return ['"', { command: String.raw`printf %s. ${quoteShellText(text)} | sed 's/["\\]/\\&/g; $s/.$/"/'` }];
}

function formatOption([name, value]: Option): string {
  return value === undefined ? name : `${name} ${quoteShellText(value)}`;
}

/** Returns one shell word. `${NAME?}` stops the command if the variable is unset. */
export function quoteShellText(text: ShellWord): string {
  if (typeof text === 'string' && /^\w+$/.test(text)) return text;
  let word = '';
  let literal = '';
  const flushLiteral = (): void => {
    if (literal) word += `'${literal.replaceAll("'", "'\\''")}'`;
    literal = '';
  };
  for (const segment of [text].flat()) {
    if (typeof segment === 'string') literal += segment;
    else {
      flushLiteral();
      word += 'command' in segment ? `"$(${segment.command})"` : `"\${${segment.variable}?}"`;
    }
  }
  flushLiteral();
  return word || "''";
}
