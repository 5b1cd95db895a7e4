import { parseArgs } from 'node:util';

export interface CurlOption {
  /** The long option name. A positional argument has the name `url`. */
  name: string;
  value: string;
  /** Whether `value` is data even if it starts with `@`. */
  isLiteral?: boolean;
}

/** A synthetic option, whose value is the text that the shell passes to curl's standard input. */
export const STDIN_OPTION = 'stdin-text';

/** Each entry is `long` or `long:short`. An unlisted option is a flag without an argument. */
const VALUE_OPTIONS = `request:X header:H user-agent:A referer:e cookie:b user:u data:d form:F upload-file:T max-time:m
  range:r output:o write-out:w cookie-jar:c dump-header:D config:K proxy:x proxy-user:U cert:E continue-at:C
  speed-limit:Y speed-time:y time-cond:z url url-query data-ascii data-binary data-raw data-urlencode json form-string
  oauth2-bearer aws-sigv4 max-redirs connect-timeout retry retry-delay retry-max-time cacert capath cert-type key
  key-type pass ciphers tls-max pinnedpubkey resolve connect-to interface dns-servers doh-url noproxy proxy-header
  proxy-cacert socks4 socks5 socks5-hostname unix-socket limit-rate max-filesize netrc-file output-dir proto
  proto-redir proto-default request-target stderr trace trace-ascii keepalive-time expect100-timeout variable
  ${STDIN_OPTION}`;
const BOOLEAN_OPTIONS = `get:G head:I location:L insecure:k silent:s show-error:S verbose:v include:i fail:f globoff:g
  remote-name:O remote-header-name:J no-buffer:N progress-bar:# netrc:n ipv4:4 ipv6:6 http1.0:0 disable:q next`;

function declareOptions(list: string, type: 'string' | 'boolean'): [string, { type: typeof type; short?: string }][] {
  return list.split(/\s+/).map((entry) => {
    const [name = '', short] = entry.split(':');
    return [name, { type, ...(short && { short }) }];
  });
}

const OPTIONS = Object.fromEntries([
  ...declareOptions(VALUE_OPTIONS, 'string'),
  ...declareOptions(BOOLEAN_OPTIONS, 'boolean'),
]);

/** Parses `args` in order, because the order determines how data options are concatenated. */
function parseOptions(args: string[]): CurlOption[] {
  const { tokens } = parseArgs({ args, options: OPTIONS, strict: false, tokens: true });
  return tokens.flatMap((token) => {
    if (token.kind === 'option-terminator') return [];
    return token.kind === 'option'
      ? { name: token.name, value: token.value ?? '' }
      : { name: 'url', value: token.value };
  });
}

/** Replaces the data argument `@-` by the value of `STDIN_OPTION`. As in curl, `--data` removes its line breaks. */
function inlineStandardInput(options: CurlOption[]): CurlOption[] {
  const input = options.find(({ name }) => name === STDIN_OPTION);
  const reader = options.find(({ name, value }) => value === '@-' && /^(data(-ascii|-binary)?|json)$/.test(name));
  if (!input || !reader) return options;
  const value = /^data(-ascii)?$/.test(reader.name) ? input.value.replaceAll('\n', '') : input.value;
  return options
    .with(options.indexOf(reader), { ...reader, value, isLiteral: true })
    .filter((option) => option !== input);
}

export function parseOptionGroups(args: string[]): CurlOption[][] {
  const groups: CurlOption[][] = [[]];
  for (const option of inlineStandardInput(parseOptions(args))) {
    if (option.name === 'next' || option.name === ':') groups.push([]);
    else groups.at(-1)?.push(option);
  }
  return groups;
}

/** The options of one command. Tracks consumed options, so that unconsumed options can be reported. */
export class CurlCommand {
  readonly #options: CurlOption[];
  readonly addNote: (message: string) => void;
  readonly #used = new Set<CurlOption>();

  constructor(options: CurlOption[], addNote: (message: string) => void) {
    this.#options = options;
    this.addNote = addNote;
  }

  consumeOptions(test: RegExp | ((option: CurlOption) => boolean)): CurlOption[] {
    const matches = this.#options.filter((option) => (test instanceof RegExp ? test.test(option.name) : test(option)));
    for (const option of matches) this.#used.add(option);
    return matches;
  }

  /** Returns `''` for a boolean option that is present. */
  consumeLastValue(name: string): string | undefined {
    return this.consumeOptions((option) => option.name === name).at(-1)?.value;
  }

  listUnusedOptions(): CurlOption[] {
    return this.#options.filter((option) => !this.#used.has(option));
  }
}
