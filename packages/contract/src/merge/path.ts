import { addConflict, type MergeContext, mapVersions, type Versions } from './context.ts';

const PARAMETER = /^:(\w+)$|\{\{([^{}]+)\}\}/g;

export interface MergedPath {
  /** The URL without its query string. */
  path: string;
  /** The previous name of each renamed path parameter or variable, by its new name. */
  previousNames: Map<string, string>;
}

/**
 * Merges URLs without a query string. `base` and `next` start with a server variable. Preserves the prefix of `current`
 * before the operation path, and each literal value that the user substituted for a path parameter.
 */
export function mergePath(versions: Versions<string>, context: MergeContext): MergedPath {
  const { base, current, next } = mapVersions(versions, (url) => url.replace(/\/$/, '').split('/'));
  const previousNames = pairParameters(base.slice(1), next.slice(1));
  if (versions.base === versions.next) return { path: versions.current, previousNames };
  if (versions.base === versions.current) return { path: versions.next, previousNames };

  const [baseMatch, nextMatch] = [base, next].map((segments) => matchSegments(segments.slice(1), current));
  const isMigrated = nextMatch && (!baseMatch || countLiterals(next) > countLiterals(base));
  if (isMigrated || !baseMatch) {
    if (!isMigrated) addConflict(context);
    return { path: versions.current, previousNames: new Map() };
  }

  const { prefix, edits } = baseMatch;
  const segments = next.slice(1).map((segment) => {
    const previous = segment.replace(PARAMETER, (text, pathName, variableName) => {
      const name = pathName ?? variableName;
      return text.replace(name, () => previousNames.get(name) ?? name);
    });
    const edited = edits.get(previous);
    edits.delete(previous);
    return edited ?? segment;
  });
  if (edits.size > 0) {
    addConflict(context);
    return { path: versions.current, previousNames: new Map() };
  }
  const slash = versions.base.endsWith('/') === versions.next.endsWith('/') ? versions.current : versions.next;
  return { path: [...prefix, ...segments].join('/') + (slash.endsWith('/') ? '/' : ''), previousNames };
}

function listParameters(segments: string[]): string[] {
  return segments.flatMap((segment) => Array.from(segment.matchAll(PARAMETER), (match) => match[1] ?? match[2] ?? ''));
}

function countLiterals(segments: string[]): number {
  return segments.filter((segment) => listParameters([segment]).length === 0).length;
}

/** Pairs removed and added path parameters by their preceding segment, or by index if their counts are equal. */
function pairParameters(base: string[], next: string[]): Map<string, string> {
  const [baseNames, nextNames] = [new Set(listParameters(base)), new Set(listParameters(next))];
  const [removed, added] = [[...baseNames.difference(nextNames)], [...nextNames.difference(baseNames)]];
  const findPrecedingSegment = (segments: string[], name: string) =>
    segments[segments.findIndex((segment) => listParameters([segment]).includes(name)) - 1];
  const pairs = added.map((name, index) => [
    name,
    removed.length === added.length
      ? removed[index]
      : removed.find((previous) => findPrecedingSegment(base, previous) === findPrecedingSegment(next, name)),
  ]);
  return new Map(pairs.filter((pair): pair is [string, string] => pair[1] !== undefined));
}

/** Aligns `template` with the end of `segments`. `edits` has the user's text for each parameter segment that differs. */
function matchSegments(template: string[], segments: string[]) {
  const start = segments.length - template.length;
  if (start < 1) return undefined;
  const edits = new Map<string, string>();
  for (const [index, expected] of template.entries()) {
    const actual = segments[start + index] ?? '';
    if (actual === expected) continue;
    if (countLiterals([expected]) === 1 && countLiterals([actual]) === 1) return undefined;
    edits.set(expected, actual);
  }
  return { prefix: segments.slice(0, start), edits };
}
