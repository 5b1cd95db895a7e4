import { isEndpoint } from '../../bru/request.ts';
import { getBlocks } from '../analysis/syntax.ts';
import type { Rule } from '../framework/rule.ts';

export const severalRequests: Rule = {
  name: 'several-requests',
  severity: 'error',
  *request(file) {
    const endpoints = getBlocks(file).filter(isEndpoint);
    const [, second] = endpoints;
    if (!second) return;
    yield {
      at: second.start,
      message: `The file holds ${endpoints.length} requests, which Bruno merges into one.`,
      remedy: 'Give each request its own file.',
    };
  },
};
