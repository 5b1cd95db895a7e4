import { findNearestNames } from '@kennel/bruno-core';
import { distance } from 'fastest-levenshtein';

/** Returns the entry of `knownNames` of which `name` is probably a misspelling. */
export function findLikelyName(name: string, knownNames: Iterable<string>): string | undefined {
  const maxDistance = Math.min(2, Math.floor(name.length / 4));
  const normalizeName = (text: string): string => text.toLowerCase().replace(/[\s_-]/g, '');
  const candidates = [...knownNames].filter(
    (candidate) => candidate !== name && Math.abs(candidate.length - name.length) <= 4,
  );
  return findNearestNames(name, candidates).find(
    (candidate) => distance(normalizeName(candidate), normalizeName(name)) <= maxDistance,
  );
}

export function formatSuggestion(name: string, knownNames: Iterable<string>, fallback: string): string {
  const suggestion = findLikelyName(name, knownNames);
  return suggestion ? `Did you mean "${suggestion}"?` : fallback;
}
