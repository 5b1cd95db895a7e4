// Tokenizes commands by shell quoting rules, without executing commands, reading files or expanding variables.
import { quote, split } from 'shlex';
import { createInvalidSourceError, type NoteCollector } from '../common/imported.ts';
import { CURL_PREFIX } from './is-curl.ts';
import { STDIN_OPTION } from './options.ts';

/** A sentinel character that cannot occur in a shell command. */
const SENTINEL = '\0';

const SH_TOKEN =
  /\$'[^'\\]*(?:\\.[^'\\]*)*'|'[^']*'|"[^"\\]*(?:\\.[^"\\]*)*"|\\[ \t]*\n|\\.|(?<=\s)(?:#[^\n]*|&&?(?=\s)|\d?>+|<+)|[|;](?=\s|$)|(?<=\s)\||\n(?=[ \t]*(?:curl\b|[a-z]+ |\w+=))|\$(?:\{\w+\}|[A-Z_]\w*|\()|`/gs;
/** Captures the quote, the delimiter, the rest of the command line and the content, or skips a shell token. */
const HERE_DOCUMENT = new RegExp(
  String.raw`(?<=[\s-])<<-?[ \t]*(['"]?)(\w+)\b\1([^\n<]*)\n(.*?)(?:^[ \t]*\2[ \t]*$|(?!.))|${SH_TOKEN.source}`,
  'gms',
);
const IN_DOUBLE_QUOTES = /\\.|\$(?:\{\w+\}|[A-Za-z_]\w*|\()|`/gs;
const POWERSHELL_TOKEN = /'[^']*(?:''[^']*)*'|"[^"`]*(?:(?:`.|"")[^"`]*)*"|`[ \t]*\n|`.|\\|\$env:/gs;
const POWERSHELL_ESCAPES: Record<string, string> = { n: '\n', r: '\r', t: '\t' };

/** Returns the arguments of each command in `input`. */
export function splitCommands(input: string, notes: NoteCollector): string[][] {
  let text = input
    .replace(/\r\n?/g, '\n')
    .replace(CURL_PREFIX, '')
    .replace(/\n```\s*$/, '')
    .replaceAll(SENTINEL, '');
  text = text.replace(HERE_DOCUMENT, inlineHereDocument);
  // Word processors and blogs replace ASCII quotes by typographic ones.
  if (!/['"]/.test(text)) text = text.replace(/[‘’]/g, "'").replace(/[“”]/g, '"').replaceAll('\u00a0', ' ');
  // Shell detection uses only the unquoted text.
  const unquotedText = text.replace(SH_TOKEN, (token) => (/^\$?['"]/.test(token) ? '"' : token));
  const isCmd = /\s\^(?:"|[ \t]*\n)/.test(unquotedText);
  const isPowerShell = /\s`[ \t]*\n/.test(unquotedText) || /^curl\.exe/i.test(text);

  const commands: string[][] = [[]];
  for (const word of isCmd
    ? splitCmdWords(text)
    : splitShWords(isPowerShell ? convertPowerShellToSh(text) : text, notes)) {
    if (word === SENTINEL) commands.push([]);
    else commands.at(-1)?.push(word);
  }
  return commands.filter((words) => words.length > 0);
}

/** Converts a here-document to the argument of `STDIN_OPTION`. An unquoted delimiter permits expansions. */
function inlineHereDocument(token: string, quoteMark?: string, _?: string, rest?: string, content?: string): string {
  if (content === undefined) return token;
  const escapeQuote = (match: string): string => (match.endsWith('"') ? match.replace(/[\\"]/g, '\\$&') : match);
  return ` --${STDIN_OPTION} ${quoteMark ? quote(content) : `"${content.replace(/\\.|"/gs, escapeQuote)}"`} ${rest}`;
}

function splitShWords(text: string, notes: NoteCollector): string[] {
  function convertExpansion(token: string): string {
    const name = /^\$\{?(\w+)/.exec(token)?.[1];
    if (name) notes.addNote('A shell variable became a {{variable}}. Give it a value.', name);
    else notes.addNote('A command substitution was not run, and stays as text.');
    return name ? `{{${name}}}` : token;
  }
  // shlex handles neither expansions nor an escaped dollar sign or backtick.
  const convertQuotedToken = (token: string): string =>
    token[0] === '\\' ? token.replace(/\\([$`])/, '$1') : convertExpansion(token);
  const prepared = text.replace(SH_TOKEN, (token) => {
    if (/^\\[ \t]*\n/.test(token)) return '\\\n';
    if (/^(\$?'|\\)/.test(token)) return token;
    if (token[0] === '"') return token.replace(IN_DOUBLE_QUOTES, convertQuotedToken);
    if (token[0] === '#') return '';
    return /^[$`]/.test(token) ? convertExpansion(token) : ` ${SENTINEL} `;
  });
  try {
    return split(prepared);
  } catch {
    throw createUnterminatedError();
  }
}

function convertPowerShellToSh(text: string): string {
  const unescapeCharacter = (_: string, letter = '"'): string => POWERSHELL_ESCAPES[letter] ?? letter;
  return text.replace(POWERSHELL_TOKEN, (token) => {
    if (token === '$env:') return '$';
    if (/^`[ \t]*\n/.test(token)) return ' ';
    if (!/^['"]/.test(token)) return quote(token.slice(-1));
    const inner = token.slice(1, -1);
    const value =
      token[0] === "'"
        ? inner.replaceAll("''", "'")
        : inner.replace(/\$env:(\w+)/g, '{{$1}}').replace(/`(.)|""/gs, unescapeCharacter);
    // PowerShell before 7.3 also required a backslash escape for each quote passed to a native program.
    return quote(/(?<!\\)"/.test(value) ? value : value.replaceAll('\\"', '"'));
  });
}

/** cmd removes its caret escapes, and then the program splits the line by the Windows argument rules. */
function splitCmdWords(text: string): string[] {
  return text.split(/\s(?:&&?\s*)?(?=curl(?:\.exe)?\s+\^?"?http)/).flatMap((command) => {
    const line = command.replace(
      /"[^"\n]*"|\^[ \t]*\n(\n?)|\^(.)/g,
      (token, blank, letter) => blank ?? letter ?? token,
    );
    const withSentinels = line.replace(
      /(\\*)"/g,
      (_, slashes) => '\\'.repeat(slashes.length >> 1) + (slashes.length % 2 ? '"' : SENTINEL),
    );
    if (withSentinels.split(SENTINEL).length % 2 === 0) throw createUnterminatedError();
    const words = withSentinels.match(/(?:\0[^\0]*\0|[^\s\0]+)+/g) ?? [];
    return [...words.map((word) => word.replace(/(?<=.)\0\0(?=.)/gs, '"').replaceAll(SENTINEL, '')), SENTINEL];
  });
}

function createUnterminatedError(): Error {
  return createInvalidSourceError(
    'The curl command ends inside a quote, or with a backslash.',
    'Paste the whole command.',
  );
}
