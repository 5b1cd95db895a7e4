import { TEMPLATE_EXPRESSION } from './servers.ts';

/** One path segment: `literals` has one more element than `names`, and the two alternate. */
export interface SegmentTemplate {
  literals: string[];
  names: string[];
}

export function parseSegmentTemplate(segment: string): SegmentTemplate {
  const parts = segment.split(TEMPLATE_EXPRESSION);
  return {
    literals: parts.filter((_, index) => index % 2 === 0),
    names: parts.filter((_, index) => index % 2 === 1),
  };
}

/**
 * Returns the non-empty text of each expression, or undefined if `segment` does not match. Searches from the right
 * without backtracking, so `{name}.{extension}` splits `a.b.json` at the last dot.
 */
export function matchSegment(literals: string[], segment: string): string[] | undefined {
  const [prefix = '', suffix = ''] = [literals[0], literals.at(-1)];
  if (!segment.startsWith(prefix) || !segment.endsWith(suffix)) return undefined;
  const values: string[] = [];
  let end = segment.length - suffix.length;
  for (const separator of literals.slice(1, -1).reverse()) {
    const start = segment.lastIndexOf(separator, end - separator.length - 1);
    if (start <= prefix.length) return undefined;
    values.unshift(segment.slice(start + separator.length, end));
    end = start;
  }
  return end > prefix.length ? [segment.slice(prefix.length, end), ...values] : undefined;
}
