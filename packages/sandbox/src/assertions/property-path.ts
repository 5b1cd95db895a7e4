import type { ScriptResponse } from '../contract.ts';

const FIELD = /^res\.(status|statusText|headers|body|responseTime|url)(?![\w$])/;
const ACCESSOR = /\.([A-Za-z_$][\w$]*)|\[(0|[1-9]\d{0,8})\]|\['([^'\\\n\r]*)'\]|\["([^"\\\n\r]*)"\]/y;

type Field = 'status' | 'statusText' | 'headers' | 'body' | 'responseTime' | 'url';

/** Evaluates a path such as `res.body.items[0].id`. Returns `undefined` if `source` requires a JavaScript engine. */
export function evaluatePropertyPath(
  source: string,
  response: ScriptResponse | undefined,
): { value: unknown } | undefined {
  const expression = source.trim();
  const field = FIELD.exec(expression);
  if (!field || !response) return undefined;

  const keys: string[] = [];
  for (ACCESSOR.lastIndex = field[0].length; ACCESSOR.lastIndex < expression.length;) {
    const accessor = ACCESSOR.exec(expression);
    if (!accessor) return undefined;
    keys.push(accessor[1] ?? accessor[2] ?? accessor[3] ?? (accessor[4] as string));
  }

  let value: unknown = response[field[1] as Field];
  for (const key of keys) {
    if (value === null || value === undefined) return undefined;
    const container = Object(value);
    if (key in container && !Object.hasOwn(container, key)) return undefined;
    value = container[key];
  }
  return { value };
}
