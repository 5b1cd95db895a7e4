import { hash } from 'node:crypto';

/** A template that is written without quotes in JSON. */
export class NumberTemplate {
  readonly text: string;

  constructor(text: string) {
    this.text = text;
  }

  toString(): string {
    return this.text;
  }
}

export const ALPHABETS = {
  lower: 'abcdefghijklmnopqrstuvwxyz',
  upper: 'ABCDEFGHIJKLMNOPQRSTUVWXYZ',
  digits: '123456789',
  hex: '0123456789abcdef',
};

export type Alphabet = keyof typeof ALPHABETS;

const RANDOM_VARIABLE = /\{\{random\.([a-z]+)(\d+)\.(\w+)\}\}/g;
const CAPTURED_VARIABLE = /\{\{((?:created|existing)\.[\w.-]+)\}\}/g;
/** A Unicode noncharacter, used as a sentinel because it does not occur in documents. */
const ESCAPE = '\uFDD0';
const LABEL_LENGTH = 6;

/** Returns a variable that is assigned a new random value per run. Equal arguments return the same variable. */
export function createRandomVariable(alphabet: Alphabet, length: number, scope: string): string {
  return `{{random.${alphabet}${length}.${hash('sha1', scope).slice(0, LABEL_LENGTH)}}}`;
}

export function hasRandomVariable(value: unknown): boolean {
  return String(value).includes('{{random.');
}

/** Renames each random variable in `text` to a variable specific to `scope`. */
export function renameRandomVariables(text: string, scope: string): string {
  return text.replaceAll(RANDOM_VARIABLE, (_, alphabet, length, label) =>
    createRandomVariable(alphabet, Number(length), scope + label),
  );
}

/** Replaces each random variable in `text` with the character at `index` of its alphabet, repeated. */
export function fillRandomVariables(text: string, index: number): string {
  return text.replaceAll(RANDOM_VARIABLE, (_, alphabet: Alphabet, length) =>
    (ALPHABETS[alphabet].at(index) ?? '').repeat(Number(length)),
  );
}

/** Escapes the document-supplied strings in `value` so that they are not interpolated as templates. */
export function escapeTemplates(value: unknown): unknown {
  return mapTemplates(value, (text) => text.replaceAll(/\{(?=\{)/g, `{${ESCAPE}`));
}

/** Replaces each template in `text` with the result of `replace`, and reverses `escapeTemplates`. */
export function replaceTemplates(text: string, replace: (variable: string) => string): string {
  return text.replaceAll(/\{\{([$\w.-]+)\}\}/g, (_, variable) => replace(variable)).replaceAll(ESCAPE, '');
}

/** Lists the variables in `value`, at any depth, that another step captures. */
export function listCapturedVariables(value: unknown): string[] {
  return Array.from(JSON.stringify(value).matchAll(CAPTURED_VARIABLE), ([, name]) => name as string);
}

/** Returns a copy of `value` with each string and each number template replaced by the result of `transform`. */
export function mapStrings(value: unknown, transform: (text: string | NumberTemplate) => unknown): unknown {
  if (typeof value === 'string' || value instanceof NumberTemplate) return transform(value);
  if (typeof value !== 'object' || value === null) return value;
  if (Array.isArray(value)) return value.map((item) => mapStrings(item, transform));
  return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, mapStrings(item, transform)]));
}

/** Like `mapStrings`, but preserves the type of `NumberTemplate` values. */
export function mapTemplates<Value>(value: Value, transform: (text: string) => string): Value {
  return mapStrings(value, (text) =>
    typeof text === 'string' ? transform(text) : new NumberTemplate(transform(text.text)),
  ) as Value;
}
