import type { ResourcePool } from '../resources/pool.ts';
import { createRandomVariable, listCapturedVariables, mapStrings, NumberTemplate } from '../steps/template.ts';

const RANDOM_PLACEHOLDER = '{{random}}';

/**
 * Returns the user's value with `{{random}}` resolved, or undefined if it references a resource that does not
 * exist yet. A string that is only a numeric variable becomes a number.
 */
export function resolveUserValue(value: unknown, scope: string, pool: ResourcePool): unknown[] {
  if (listCapturedVariables(value).some((variable) => !pool.getField(variable))) return [];
  const resolveText = (text: string) =>
    pool.getField(text.slice(2, -2))?.type === 'number'
      ? new NumberTemplate(text)
      : text.replaceAll(RANDOM_PLACEHOLDER, createRandomVariable('lower', 8, scope));
  return [mapStrings(value, (text) => resolveText(String(text)))];
}
