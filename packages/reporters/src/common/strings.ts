import { formatCount } from '@kennel/bruno-core';

// biome-ignore lint/suspicious/noControlCharactersInRegex: the pattern must match control characters
const CONTROL_CHARACTERS = /[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ufffe\uffff]/g;

/** Replaces characters that XML forbids, terminal controls and bidirectional overrides with `\uXXXX` escapes. */
export function escapeControlCharacters(text: string): string {
  return text
    .toWellFormed()
    .replaceAll('\r\n', '\n')
    .replace(CONTROL_CHARACTERS, (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`);
}

export function formatQuantity(itemCount: number, singular: string, plural = `${singular}s`): string {
  return `${formatCount(itemCount)} ${itemCount === 1 ? singular : plural}`;
}

export function stripExtension(path: string): string {
  return path.replace(/\.[^/.]+$/, '');
}
