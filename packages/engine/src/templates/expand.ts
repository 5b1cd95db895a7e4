import { KennelError } from '@kennel/bruno-core';
import { expandDynamic } from './dynamic.ts';
import { isEscapedName, unescapeTemplates } from './escapes.ts';

const PLACEHOLDER = /\{\{([^}]+)\}\}/g;
const MAX_GROWTH = 256 * 1024 * 1024;

export interface ExpandOptions {
  /** Escapes dynamic values for a JSON string. As in Bruno, other values are not escaped. */
  escapeJson?: boolean;
  /** Receives the expanded `value` of each `name`, and returns the replacement text. */
  onValue?(name: string, value: string): string;
  onUnresolved?(name: string): void;
}

/**
 * Replaces each `{{name}}` as Bruno's `interpolate` does, but looks up only the names that occur,
 * and does not rescan its output, so that two values cannot concatenate into a new template.
 */
export function expandTemplate(
  template: string,
  lookup: (name: string) => unknown,
  options: ExpandOptions = {},
): string {
  if (!template.includes('{{')) return template;
  // A name maps to its own placeholder while its value is expanded, which terminates a cycle.
  const expanded = new Map<string, string>();
  let growth = 0;

  const resolvePlaceholder = (placeholder: string, name: string): string => {
    expanded.set(name, placeholder);
    if (isEscapedName(name)) return placeholder;
    const value = lookup(name);
    if (value === undefined) {
      options.onUnresolved?.(name);
      return placeholder;
    }
    const text = replacePlaceholders(typeof value === 'object' ? JSON.stringify(value) : String(value));
    const result = options.onValue?.(name, text) ?? text;
    expanded.set(name, result);
    return result;
  };

  const replacePlaceholders = (text: string): string =>
    expandDynamic(text, options.escapeJson ?? false).replace(PLACEHOLDER, (placeholder, name: string) => {
      const value = expanded.get(name) ?? resolvePlaceholder(placeholder, name);
      growth += value.length;
      if (growth <= MAX_GROWTH) return value;
      throw new KennelError('LIMIT_EXCEEDED', `Expanding {{${name}}} gives more than 256 MB of text`, {
        remedy: 'Look for variables that repeat each other.',
      });
    });

  return unescapeTemplates(replacePlaceholders(template));
}

/** Applies `transform` to every string in `value`, including object keys. */
export function mapStrings<Value>(value: Value, transform: (text: string) => string): Value {
  if (typeof value === 'string') return transform(value) as Value;
  if (Array.isArray(value)) return value.map((item) => mapStrings(item, transform)) as Value;
  if (typeof value !== 'object' || value === null || value instanceof Uint8Array || JSON.isRawJSON(value)) return value;
  return Object.fromEntries(
    Object.entries(value).map(([key, item]) => [transform(key), mapStrings(item, transform)]),
  ) as Value;
}
