import { distance } from 'fastest-levenshtein';

const MAX_CANDIDATES = 5;
const MAX_COMPARED_LENGTH = 256;

/** Returns up to five of `knownNames`, in ascending case-insensitive edit distance from `name`. */
export function findNearestNames(name: string, knownNames: Iterable<string>): string[] {
  const query = normalizeName(name);
  return Array.from(new Set(knownNames), (candidate) => ({
    candidate,
    cost: measureDistance(query, candidate.toLowerCase()),
  }))
    .sort((a, b) => a.cost - b.cost)
    .slice(0, MAX_CANDIDATES)
    .map(({ candidate }) => candidate);
}

/** Returns whether `name` contains `knownName`, or their edit distance is within the misspelling threshold. */
export function isSimilarName(name: string, knownName: string): boolean {
  const [query, candidate] = [normalizeName(name), knownName.toLowerCase()];
  return candidate !== '' && (query.includes(candidate) || measureDistance(query, candidate) <= query.length / 2.5);
}

function normalizeName(name: string): string {
  return name.slice(0, MAX_COMPARED_LENGTH).toLowerCase();
}

/** A substring match costs less than one edit. A path is also compared by its last segment. */
function measureDistance(query: string, candidate: string): number {
  if (candidate.includes(query)) return 1 - query.length / (candidate.length || 1);
  const lastSegment = candidate.slice(candidate.lastIndexOf('/') + 1);
  return Math.min(distance(query, candidate), distance(query, lastSegment));
}
