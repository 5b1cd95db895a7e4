import { createHash } from 'node:crypto';
import { KennelError } from '@kennel/bruno-core';

/** MCP allows 128 characters, but the model APIs of most clients accept at most 64. */
export const MAX_NAME_LENGTH = 64;
/** The tool name length limit. It reserves 13 characters for a client prefix, such as `mcp__kennel__`. */
const MAX_GENERATED_NAME_LENGTH = 51;
const MAX_LISTED_COLLISIONS = 10;

/** Returns a tool name for each of `paths`, in order. Throws `TOOL_NAME_CLASH` for duplicate names. */
export function generateToolNames(paths: string[], prefix = ''): string[] {
  const normalizedPrefix = prefix && `${prefix.toLowerCase().replace(/[^a-z\d_]/g, '_')}_`;
  const unicodeNames = paths.map(
    (path) =>
      normalizedPrefix +
      path
        .normalize()
        .replace(/\.\w+$/, '')
        .replace(/[^\p{L}\p{N}]/gu, '_'),
  );
  const indexesByAsciiName = groupIndexesByName(unicodeNames.map(toAsciiName));
  const names = unicodeNames.map((unicodeName) => {
    const name = toAsciiName(unicodeName);
    // Without a digest, non-ASCII names of equal length would map to the same sequence of underscores.
    const isAmbiguousInAscii = name !== unicodeName && indexesByAsciiName.get(name)?.length !== 1;
    return name.length > MAX_GENERATED_NAME_LENGTH || isAmbiguousInAscii ? appendDigest(name, unicodeName) : name;
  });

  const collisions = [...groupIndexesByName(names)]
    .filter(([, indexes]) => indexes.length > 1)
    .map(([name, indexes]) => `${indexes.map((index) => `"${paths[index]}"`).join(' and ')} would be the tool ${name}`);
  if (collisions.length === 0) return names;
  const overflowNote =
    collisions.length > MAX_LISTED_COLLISIONS
      ? `, and ${collisions.length - MAX_LISTED_COLLISIONS} more names collide`
      : '';
  throw new KennelError('TOOL_NAME_CLASH', collisions.slice(0, MAX_LISTED_COLLISIONS).join('; ') + overflowNote, {
    remedy: 'Rename one of the files, or leave it out with --tags.',
  });
}

function toAsciiName(name: string): string {
  return name.replace(/\W/gu, '_');
}

/** Appends a hash of `unicodeName`. Truncates the middle of `name`, to preserve the prefix and the request name. */
function appendDigest(name: string, unicodeName: string): string {
  const digest = `_${createHash('sha256').update(unicodeName).digest('hex').slice(0, 6)}`;
  const maxLength = MAX_GENERATED_NAME_LENGTH - digest.length;
  return (name.length > maxLength ? `${name.slice(0, 20)}_${name.slice(21 - maxLength)}` : name) + digest;
}

function groupIndexesByName(names: string[]): Map<string, number[]> {
  const groups = new Map<string, number[]>();
  for (const [index, name] of names.entries()) groups.set(name, [...(groups.get(name) ?? []), index]);
  return groups;
}
