import { isEndpoint } from '../../bru/request.ts';
import { getBlocks } from '../analysis/syntax.ts';
import type { Rule } from '../framework/rule.ts';

// Bruno retains the blocks of previously selected modes, so only a missing `body` or `auth` line is reported.
export const unselectedBlock: Rule = {
  name: 'unselected-block',
  severity: 'warning',
  *request(file) {
    const blocks = getBlocks(file);
    const endpoint = blocks.find(isEndpoint);
    for (const key of ['body', 'auth'] as const) {
      const block = blocks.find(({ name }) => name.startsWith(`${key}:`));
      const isSelected = endpoint?.pairs.some((pair) => pair.key === key) || file.model.request[key].mode !== 'none';
      if (!endpoint || !block || isSelected) continue;
      const type = block.name.split(':')[1] ?? '';
      const mode = { 'form-urlencoded': 'formUrlEncoded', 'multipart-form': 'multipartForm' }[type] ?? type;
      yield {
        at: block.start,
        message: `"${block.name}" is not sent, because no "${key}" line chooses it.`,
        remedy: `Add "${key}: ${mode}" to the "${endpoint.name}" block.`,
      };
    }
  },
};
