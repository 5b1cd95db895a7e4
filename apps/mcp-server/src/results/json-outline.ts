const MAX_OUTLINE_DEPTH = 3;
const MAX_OUTLINE_KEYS = 20;
const MAX_OUTLINE_CHARS = 1_000;

/**
 * Describes the keys and array lengths of `json` within `MAX_OUTLINE_CHARS`: `{total:number,items:[250×{id:number}]}`.
 */
export function outlineJson(json: string): string | undefined {
  let value: unknown;
  try {
    value = JSON.parse(json);
  } catch {
    return undefined;
  }
  for (let depth = MAX_OUTLINE_DEPTH; depth > 1; depth--) {
    const shape = describeShape(value, depth);
    if (shape.length <= MAX_OUTLINE_CHARS) return shape;
  }
  return describeShape(value, 1).slice(0, MAX_OUTLINE_CHARS);
}

function describeShape(value: unknown, depth: number): string {
  if (value === null) return 'null';
  if (Array.isArray(value))
    return value.length
      ? `[${value.length}×${Array.isArray(value[0]) && depth <= 0 ? '[…]' : describeShape(value[0], depth - Number(Array.isArray(value[0])))}]`
      : '[]';
  if (typeof value !== 'object') return typeof value;
  const entries = Object.entries(value);
  if (depth <= 0) return `{${entries.length} keys}`;
  const fields = entries.slice(0, MAX_OUTLINE_KEYS).map(([key, item]) => `${key}:${describeShape(item, depth - 1)}`);
  return `{${[...fields, ...(entries.length > MAX_OUTLINE_KEYS ? [`…${entries.length - MAX_OUTLINE_KEYS} more`] : [])].join(',')}}`;
}
