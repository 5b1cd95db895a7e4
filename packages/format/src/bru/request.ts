import type {
  Assertion,
  AuthMode,
  Body,
  BodyMode,
  Header,
  OtherItem,
  Param,
  RequestDetails,
  RequestModel,
  RequestSettings,
  RequestType,
} from '../model/index.ts';
import type { Reader } from '../source/reader.ts';
import { HTTP_BODY_RULES, MESSAGE_RULES } from './blocks/body.ts';
import { COMMON_RULES, type CommonBlockData, PARAM_RULES } from './blocks/common.ts';
import { toEntries, toRecord } from './blocks/entries.ts';
import { attachParameters } from './blocks/oauth2.ts';
import { type BlockRule, type BlockRules, buildBlockData, createPairsRule, createTextRule } from './blocks/rule.ts';
import { readSettings } from './blocks/settings.ts';
import { type ExampleData, readExample, toExample } from './example.ts';
import { createBlockLocator } from './locate.ts';
import { scanBlocks } from './syntax/blocks.ts';
import type { Block, Pair } from './syntax/tree.ts';

interface Endpoint extends Pick<RequestDetails, 'method' | 'url' | 'methodType' | 'protoPath'> {
  auth?: AuthMode;
  body?: BodyMode;
}

interface RequestData extends CommonBlockData, Partial<Record<'http' | 'grpc' | 'ws', Endpoint>> {
  metadata?: Header[];
  params?: Param[];
  body?: Body;
  assertions?: Assertion[];
  settings?: RequestSettings;
  app?: RequestModel['app'];
  examples?: ExampleData[];
}

const METHODS = ['get', 'post', 'put', 'delete', 'patch', 'options', 'head', 'connect', 'trace'];

const TYPES = new Map<unknown, RequestType>([
  ['graphql', 'graphql-request'],
  ['grpc', 'grpc-request'],
  ['ws', 'ws-request'],
]);

export const RULES: BlockRules = new Map(
  Object.entries<BlockRule>({
    meta: createPairsRule('meta', readMeta),
    ...Object.fromEntries(
      METHODS.map((method) => [method, createPairsRule('http', (pairs) => ({ method, ...toRecord(pairs) }))]),
    ),
    http: createPairsRule('http', toRecord),
    grpc: createPairsRule('grpc', toRecord),
    ws: createPairsRule('ws', toRecord),
    metadata: createPairsRule('metadata', toEntries),
    ...PARAM_RULES,
    ...COMMON_RULES,
    ...HTTP_BODY_RULES,
    ...MESSAGE_RULES,
    body: { ...createTextRule('body.json'), implies: { http: { body: 'json' } } },
    assert: { ...createPairsRule('assertions', toEntries), shape: 'assertions' },
    'script:grpc:before-call-start': createTextRule('script.beforeCallStart'),
    'script:grpc:before-message-send': createTextRule('script.beforeMessageSend'),
    'script:grpc:after-message-receive': createTextRule('script.afterMessageReceive'),
    'script:grpc:after-call-end': createTextRule('script.afterCallEnd'),
    settings: createPairsRule('settings', readSettings),
    app: createPairsRule('app', readApp),
    example: {
      shape: 'text',
      target: ['examples'],
      read: ({ content }, text) => [readExample(text.slice(content.start, content.end))],
    },
  }),
);

export const itemReader: Reader<RequestModel | OtherItem> = {
  read: (text) => toModel(buildBlockData(text, scanBlocks(text, RULES), RULES)),
  createLocator: (text) => createBlockLocator(text, RULES),
};

/** Whether the block is the method or protocol block, which defines the URL. */
export function isEndpoint({ name }: Block): boolean {
  return ['http', 'grpc', 'ws'].includes(RULES.get(name)?.target.join('.') ?? '');
}

function readMeta(pairs: Pair[]): object {
  const { name, seq, type, tags } = toRecord(pairs);
  return { name, seq: seq || 1, type: type || 'http', tags };
}

function readApp(pairs: Pair[]): object {
  const { code, enabled } = toRecord(pairs);
  return { code: code || null, enabled: enabled === 'true' };
}

function toModel(data: RequestData): RequestModel | OtherItem {
  const { name, type: metaType, tags, seq } = data.meta ?? {};
  if (metaType === 'app') return { type: 'app', name, seq: Number(seq) };
  const type = TYPES.get(metaType) ?? 'http-request';
  return {
    type,
    name,
    seq: Number(seq),
    settings: data.settings ?? {},
    app: data.app ?? null,
    tags: Array.isArray(tags) ? tags : [],
    request: toDetails(data, type),
    examples: data.examples?.map((example) => toExample(example, data.http?.method)) ?? [],
  };
}

function toDetails(data: RequestData, type: RequestType): RequestDetails {
  const protocol = type === 'grpc-request' ? 'grpc' : type === 'ws-request' ? 'ws' : 'http';
  const endpoint = data[protocol] ?? {};
  attachParameters(data.auth?.oauth2, data.oauth2Parameters);

  const details: RequestDetails = {
    method: protocol === 'grpc' ? (endpoint.method ?? '') : String(data.http?.method ?? '').toUpperCase(),
    url: endpoint.url ?? data.http?.url,
    headers: (protocol === 'grpc' ? data.metadata : data.headers) ?? [],
    auth: { mode: endpoint.auth ?? 'none', ...data.auth },
    body:
      protocol === 'http'
        ? Object.assign(data.body ?? {}, { mode: endpoint.body ?? 'none' })
        : (data.body ?? { mode: protocol, [protocol]: [{ name: 'message 1', content: '{}' }] }),
    script: data.script ?? {},
    vars: data.vars ?? {},
    assertions: data.assertions ?? [],
    tests: data.tests ?? '',
    docs: data.docs ?? '',
  };
  if (protocol === 'http') details.params = data.params ?? [];
  if (protocol === 'grpc' && endpoint.methodType) details.methodType = endpoint.methodType;
  if (protocol === 'grpc' && endpoint.protoPath) details.protoPath = endpoint.protoPath;
  return details;
}
