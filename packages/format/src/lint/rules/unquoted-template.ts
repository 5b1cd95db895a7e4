import { isRecord } from '@kennel/bruno-core';
import type { ModelPath } from '../../source/reader.ts';
import { createYamlLocator } from '../../yml/positions.ts';
import { getDocument } from '../analysis/syntax.ts';
import { getTextWithoutBom } from '../framework/position.ts';
import type { Rule } from '../framework/rule.ts';

// YAML parses an unquoted `{{name}}` as a mapping whose key is a mapping, and that key is stringified to this value.
const MAPPING_AS_KEY = '[object Object]';

export const unquotedTemplate: Rule = {
  name: 'unquoted-template',
  severity: 'error',
  *anyFile({ file }) {
    const paths = file.text.includes('{{') ? findTemplatePaths(getDocument(file)?.raw, []) : [];
    if (paths.length === 0) return;
    const findOffset = createYamlLocator(getTextWithoutBom(file));
    for (const path of paths) {
      const at = findOffset(path) ?? 0;
      const [from] = /^\{\{[\w.$-]+\}\}/.exec(getTextWithoutBom(file).slice(at)) ?? [];
      yield {
        at,
        message: `YAML reads an unquoted {{variable}} as a mapping, so Bruno sees "${MAPPING_AS_KEY}".`,
        remedy: 'Put the value in quotes.',
        fix: from ? { from, to: `"${from}"` } : undefined,
      };
    }
  },
};

function findTemplatePaths(value: unknown, path: ModelPath): ModelPath[] {
  if (Array.isArray(value)) return value.flatMap((item, index) => findTemplatePaths(item, [...path, index]));
  if (!isRecord(value)) return [];
  if (Object.hasOwn(value, MAPPING_AS_KEY)) return [path];
  return Object.entries(value).flatMap(([key, item]) => findTemplatePaths(item, [...path, key]));
}
