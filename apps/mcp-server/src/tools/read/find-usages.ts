import { KennelError } from '@kennel/bruno-core';
import * as format from '@kennel/bruno-format';
import * as v from 'valibot';
import { getOperatorSecrets, maskKnownSecrets } from '../../context/secrets.ts';
import { defineTool, type Tool } from '../../mcp/tool.ts';
import { MAX_RESULT_CHARS, measureJson, takeWithinBudget } from '../../results/size-limit.ts';
import { formatUsage } from '../../results/usages.ts';
import { collectionPath, defineOptionalString } from '../../schema/fields.ts';
import { formatListingErrors } from './listing.ts';

const PAGE_SIZE = 100;
const PAGING_CHARS = 200;
const RESULT_KEYS: Record<format.UsageRole, string> = {
  definition: 'definitions',
  write: 'writes',
  computed: 'computed',
  read: 'reads',
  match: 'matches',
};

export const findUsages: Tool = defineTool({
  name: 'find_usages',
  toolset: 'read',
  description:
    'List the definitions, writes and reads of a variable, or the matches of literal text, by file and line: in templates, scripts, assertions, environments and inherited settings.',
  input: v.strictObject({
    collectionPath,
    variable: defineOptionalString('Without braces'),
    text: defineOptionalString(),
    cursor: defineOptionalString(),
  }),
  output: v.looseObject({ total: v.number(), nextCursor: defineOptionalString() }),
  async run({ collectionPath, variable, text, cursor = '0' }, { context }) {
    if ((variable === undefined) === (text === undefined))
      throw new KennelError('INVALID_ARGUMENTS', 'Exactly one of "variable" and "text" is required.');
    if (!/^\d+$/.test(cursor))
      throw new KennelError('INVALID_ARGUMENTS', '"cursor" is not a nextCursor of find_usages.');
    const location = await context.collections.openCollection(collectionPath);
    const query =
      variable === undefined ? { text: text ?? '' } : { variable: variable.replace(/^\{\{(.*)\}\}$/, '$1') };
    const { usages, unreadable } = await format.findUsages(location.collection, query, {
      secrets: getOperatorSecrets(context),
    });

    const errors = formatListingErrors(location, { broken: unreadable });
    const start = Number(cursor);
    const page = usages.slice(start, start + PAGE_SIZE);
    const lines = takeWithinBudget(page.map(formatUsage), MAX_RESULT_CHARS - measureJson(errors) - PAGING_CHARS);
    const end = start + lines.length;
    return maskKnownSecrets(context, location.collection, {
      total: usages.length,
      nextCursor: end < usages.length ? String(end) : undefined,
      ...Object.groupBy(lines, (_, index) => RESULT_KEYS[(page[index] as format.Usage).role]),
      ...errors,
    });
  },
});
