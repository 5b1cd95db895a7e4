import { unescape as decodePercent } from 'node:querystring';
import { isRecord } from '@kennel/bruno-core';
import { createValuePattern } from '../../fields/secrets.ts';
import { isCredentialName, MASK } from '../../rules/credentials.ts';
import {
  findBodyCredentials,
  findUrlCredentials,
  getSchemePrefix,
  isLiteralCredential,
  isSecretAuthSetting,
  type NamedSpan,
} from '../../rules/literals.ts';
import type { ImportedCollection, NoteCollector } from './imported.ts';

type Replace = (name: string, value: string) => string;

const BODY_KEYS = ['json', 'text', 'xml', 'query', 'variables', 'content'];
const SCRIPT_KEYS = ['req', 'res', 'tests'];
const DOCUMENTATION_KEYS = ['docs', 'description'];
/** A string assigned to a name: `password = "..."`, `password: "..."` or `setVar("password", "...")`. */
const SCRIPT_ASSIGNMENT =
  /(\b(\w{1,64})["']?\s*[:=]\s*|Var\(\s*["']([\w.-]+)["']\s*,\s*)(["'])((?=[^"'\s]*\d)(?:Bearer )?[^"'\s\\]{6,}|Bearer [^"'\s\\]{6,})\4/g;
/** Matches values unlikely to be dictionary words: 8+ characters with a digit and a non-digit, or 20+ characters. */
export const DISTINCTIVE_VALUE = /^(?=.*\d)(?=.*\D).{8,}|.{20,}/s;

/** Replaces each literal credential by a variable, and returns the new variable names. */
export function extractCredentials(
  imported: ImportedCollection,
  reservedNames: Iterable<string>,
  notes: NoteCollector,
): string[] {
  const names = new Set([...reservedNames, ...listVariableNames(imported)]);
  const namesByValue = new Map<string, string>();
  const createReference: Replace = (hint, value) => {
    if (imported.knownCredentials && !isKnownCredential(imported.knownCredentials, value)) return value;
    const name = namesByValue.get(value) ?? reserveUniqueName(hint, names);
    namesByValue.set(value, name);
    return `{{${name}}}`;
  };

  const environmentSecrets = new Map<string, string>();
  for (const variable of imported.environments.flatMap(({ variables = [] }) => variables)) {
    const value = String(variable.value);
    if (!variable.secret && !(isCredentialName(variable.name) && isLiteralCredential(value))) continue;
    environmentSecrets.set(value, variable.name);
    Object.assign(variable, { secret: true, value: '' });
  }
  replaceLiterals(imported, createReference);
  replaceOtherOccurrences(imported, new Map([...environmentSecrets, ...namesByValue]), notes);
  return [...namesByValue.values()];
}

/** `value` may be percent-encoded, as in a query, or escaped, as in JSON. */
function isKnownCredential(credentials: Set<string>, value: string): boolean {
  const decoded = decodePercent(value);
  return (
    credentials.has(value) ||
    credentials.has(decoded) ||
    (value.includes('\\') && credentials.values().some((credential) => JSON.stringify(credential) === `"${value}"`))
  );
}

function listVariableNames(imported: ImportedCollection): string[] {
  const names: string[] = [];
  transformStrings(imported, (text, key, _, ancestorKeys) => {
    if (key === 'name' && (ancestorKeys.includes('vars') || ancestorKeys.includes('variables'))) names.push(text);
    for (const [, name = ''] of text.matchAll(/(?:\{\{|Var\(["'])([\w.-]+)/g)) names.push(name);
    return text;
  });
  return names;
}

/** Derives a name from `hint` that is valid after `BRUNO_SECRET_`, and adds it to `names`. */
export function reserveUniqueName(hint: string, names: Set<string>): string {
  const stem = hint.replace(/^x-/i, '').replace(/\W+(\w?)/g, (_, letter) => letter.toUpperCase());
  const base = /^[A-Z\d_]+$/.test(stem) ? stem.toLowerCase() : stem.replace(/^[A-Z]+/, (start) => start.toLowerCase());
  let name = base;
  for (let number = 2; names.has(name); number++) name = `${base}${number}`;
  names.add(name);
  return name;
}

function replaceLiterals(imported: ImportedCollection, createReference: Replace): void {
  transformStrings(imported, (text, key, parent, ancestorKeys) => {
    // An example is never sent, so its credentials are masked instead of replaced by variables.
    const replace: Replace = ancestorKeys.includes('examples') ? () => MASK : createReference;
    const isRow = key === 'value' && typeof parent.name === 'string';
    // An API key is often passed as the Basic auth `username` with an empty `password`.
    const isKeyAsUser = key === 'username' && ancestorKeys.includes('basic') && !parent.password;
    const isAuth = ancestorKeys.includes('auth') && !isRow && (isKeyAsUser || isSecretAuthSetting(key));
    if ((isAuth || (isRow && isCredentialName(String(parent.name)))) && isLiteralCredential(text)) {
      const scheme = getSchemePrefix(text);
      const hint = /^bearer/i.test(scheme)
        ? 'token'
        : isRow
          ? String(parent.name)
          : key === 'value' || isKeyAsUser
            ? 'apiKey'
            : key;
      return scheme + replace(hint, text.slice(scheme.length));
    }
    if (key === 'url' || key.endsWith('Url') || isRow) return replaceSpans(text, findUrlCredentials(text), replace);
    if (BODY_KEYS.includes(key)) return replaceSpans(text, findBodyCredentials(text), replace);
    if (!SCRIPT_KEYS.includes(key)) return text;
    return text.replace(SCRIPT_ASSIGNMENT, (match, start, key, argument, _, value) => {
      if (!isCredentialName(key ?? argument) || !isLiteralCredential(value)) return match;
      const scheme = getSchemePrefix(value);
      return `${start}bru.interpolate('${scheme}${replace(key ?? argument, value.slice(scheme.length))}')`;
    });
  });
}

function replaceSpans(text: string, spans: NamedSpan[], replace: Replace): string {
  const segments = spans.map(
    ({ name, value, start }, index) => text.slice(spans[index - 1]?.end ?? 0, start) + replace(name, value),
  );
  return segments.join('') + text.slice(spans.at(-1)?.end ?? 0);
}

/** Replaces the remaining occurrences of known credentials, in fields without a credential name. */
function replaceOtherOccurrences(imported: ImportedCollection, names: Map<string, string>, notes: NoteCollector): void {
  const pattern = createValuePattern(
    [...names.keys()].filter((value) => DISTINCTIVE_VALUE.test(value) && !value.includes('{{')),
  );
  transformStrings(imported, (text, key, _, ancestorKeys) =>
    text.replace(pattern, (value) => {
      if (
        DOCUMENTATION_KEYS.includes(key) ||
        ancestorKeys.includes('examples') ||
        (key === 'name' && !ancestorKeys.includes('request'))
      )
        return MASK;
      if (names.has(value) && !SCRIPT_KEYS.includes(key)) return `{{${names.get(value)}}}`;
      notes.addNote(
        `A credential was in a position that permits no variable, and was replaced by ${MASK}. Search for that.`,
      );
      return MASK;
    }),
  );
}

type Transform = (text: string, key: string, parent: Record<string, unknown>, ancestorKeys: string[]) => string;

/** Applies `transform` to each string below `node`, in place. */
function transformStrings(node: unknown, transform: Transform, ancestorKeys: string[] = []): void {
  if (Array.isArray(node)) for (const item of node) transformStrings(item, transform, ancestorKeys);
  if (!isRecord(node)) return;
  for (const [key, value] of Object.entries(node)) {
    if (typeof value === 'string') node[key] = transform(value, key, node, ancestorKeys);
    else if (value) transformStrings(value, transform, [...ancestorKeys, key]);
  }
}
