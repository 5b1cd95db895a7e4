import type { Auth, Header, Scripts, Variables } from '../../model/index.ts';
import { AUTH_RULES } from './auth.ts';
import { applyDataType, toEntries, toParams, toVariable } from './entries.ts';
import type { OAuth2Parameters } from './oauth2.ts';
import { type BlockRule, createPairsRule, createTextRule } from './rule.ts';

export interface CommonBlockData {
  meta?: { name?: string; type?: string; seq?: string | number; tags?: unknown };
  headers?: Header[];
  auth?: Partial<Auth>;
  oauth2Parameters?: OAuth2Parameters;
  vars?: Variables;
  script?: Scripts;
  tests?: string;
  docs?: string;
}

export const HEADERS_RULE = createPairsRule('headers', toEntries);

export const PARAM_RULES = {
  'params:query': createPairsRule('params', (pairs) => toParams(pairs, 'query')),
  'params:path': createPairsRule('params', (pairs) => toParams(pairs, 'path')),
};

/** The blocks that are valid in request, folder and collection files. */
export const COMMON_RULES: Record<string, BlockRule> = {
  headers: HEADERS_RULE,
  query: PARAM_RULES['params:query'],
  'vars:pre-request': createPairsRule('vars.req', (pairs) => pairs.map((pair) => applyDataType(toVariable(pair)))),
  'vars:post-response': createPairsRule('vars.res', (pairs) => pairs.map(toVariable)),
  'script:pre-request': createTextRule('script.req'),
  'script:post-response': createTextRule('script.res'),
  tests: createTextRule('tests'),
  docs: createTextRule('docs'),
  ...AUTH_RULES,
};
