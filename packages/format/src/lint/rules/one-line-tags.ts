import { getBlocks, getDocument, isBru } from '../analysis/syntax.ts';
import type { Fix } from '../framework/finding.ts';
import type { Rule, SettingsFile } from '../framework/rule.ts';

export const oneLineTags: Rule = {
  name: 'one-line-tags',
  severity: 'warning',
  *settings(file) {
    const rawTags = getRawTags(file);
    if (typeof rawTags !== 'string' || !/\w/.test(rawTags)) return;
    yield {
      at: 'type' in file.model ? ['tags'] : ['meta', 'tags'],
      message: 'Bruno reads these as no tags, so --tags and --exclude-tags miss them.',
      remedy: 'Write a list, with each tag on its own line.',
      fix: createListFix(rawTags, file),
    };
  },
};

function getRawTags(file: SettingsFile): unknown {
  const meta = getBlocks(file).find(({ name }) => name === 'meta');
  return meta
    ? meta.pairs.findLast(({ key }) => key === 'tags')?.value
    : getDocument(file)?.get('info').get('tags').raw;
}

function createListFix(from: string, file: SettingsFile): Fix | undefined {
  const tags = from
    .replace(/^\[(.*)\]$/, '$1')
    .split(',')
    .map((tag) => tag.trim());
  // YAML would parse a number, `true`, `false` or `null` as a non-string value.
  if (!tags.every((tag) => /^(?!(true|false|null)$)[a-z][\w-]*$/i.test(tag))) return undefined;
  if (isBru(file)) return { from, to: `[\n    ${tags.join('\n    ')}\n  ]` };
  return new RegExp(`tags: +${tags[0]}`).test(file.text) ? { from, to: `[${tags.join(', ')}]` } : undefined;
}
