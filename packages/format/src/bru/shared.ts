import type { SharedModel } from '../model/index.ts';
import { normalizeTags } from '../rules/tags.ts';
import type { Reader } from '../source/reader.ts';
import { COMMON_RULES, type CommonBlockData } from './blocks/common.ts';
import { toRecord } from './blocks/entries.ts';
import { attachParameters } from './blocks/oauth2.ts';
import { applyGrammar, buildBlockData, createPairsRule } from './blocks/rule.ts';
import { createBlockLocator } from './locate.ts';
import { scanBlocks } from './syntax/blocks.ts';

export const RULES = applyGrammar('shared', {
  meta: createPairsRule('meta', toRecord),
  auth: createPairsRule('auth', (pairs) => ({ mode: toRecord(pairs).mode || 'none' })),
  ...COMMON_RULES,
});

/** Parses `folder.bru` and `collection.bru`. */
export const sharedReader: Reader<SharedModel> = {
  read(text) {
    const data = buildBlockData<CommonBlockData>(text, scanBlocks(text, RULES), RULES);
    const { headers = [], auth = {}, script = {}, vars = {}, tests = '', docs = '', meta } = data;
    attachParameters(auth.oauth2, data.oauth2Parameters);
    return { request: { headers, auth, script, vars, tests }, settings: {}, docs, ...(meta && { meta: toMeta(meta) }) };
  },
  createLocator: (text) => createBlockLocator(text, RULES),
};

function toMeta(meta: NonNullable<CommonBlockData['meta']>): SharedModel['meta'] {
  const seq = Number(meta.seq);
  const tags = normalizeTags(meta.tags);
  return {
    name: meta.name,
    ...(meta.seq !== undefined && { seq: Number.isNaN(seq) ? 1 : seq }),
    ...(tags.length > 0 && { tags }),
  };
}
