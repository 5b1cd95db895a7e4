import type { OtherItem, RequestDetails, RequestModel } from '../model/index.ts';
import type { TextParseError } from '../source/reader.ts';
import { toAuth } from './auth.ts';
import { toGraphqlBody, toGrpcMessages, toWebSocketMessages } from './body.ts';
import { readDescription, toAssertions, toEntry, toHeaders, toPostResponseVariables, toVariables } from './entries.ts';
import { toExample, toHttpMessage } from './http.ts';
import type { YamlNode } from './node.ts';
import { GRPC_SCRIPTS, HTTP_SCRIPTS, toScripts } from './scripts.ts';
import { toGraphqlSettings, toHttpSettings, toWebSocketSettings } from './settings.ts';

/** Each protocol name is also the key of the section that defines the request. */
const PROTOCOLS = ['http', 'graphql', 'grpc', 'websocket'] as const;
type Protocol = (typeof PROTOCOLS)[number];

export function getItemType(document: YamlNode): YamlNode {
  return document.get('info').has('type') ? document.get('info').get('type') : document.get('type');
}

export function toItem(document: YamlNode): RequestModel | OtherItem {
  const info = document.get('info');
  const type = getItemType(document).raw;
  if (type === 'script') return { type: 'js', name: 'Script', seq: 1 };
  if (type === 'app')
    return { type, name: info.get('name').getValueOrDefault('App'), seq: info.get('seq').getNumberOrDefault(1) };
  const protocol = PROTOCOLS.find((known) => known === type);
  if (!protocol) throw createUnknownTypeError(document);

  return {
    seq: info.get('seq').getValueOrDefault<number>(1),
    name: info.get('name').toText('Untitled Request'),
    tags: info.get('tags').getValueOrDefault<string[]>([]),
    ...readDescription(info),
    examples: [],
    ...toProtocolParts(document, protocol),
  };
}

function toProtocolParts(
  document: YamlNode,
  protocol: Protocol,
): Pick<RequestModel, 'type' | 'request' | 'settings' | 'app'> & { examples?: RequestModel['examples'] } {
  const [section, settings, app] = [document.get(protocol), document.get('settings'), document.get('app')];
  const common = toCommonDetails(document, protocol);
  switch (protocol) {
    case 'http':
      return {
        type: 'http-request',
        request: Object.assign(common, toHttpMessage(section)),
        settings: toHttpSettings(settings),
        app: app.raw
          ? { enabled: app.get('enabled').raw === true, code: app.get('code').getValueOrDefault(null) }
          : null,
        examples: document.get('examples').listRows().map(toExample),
      };
    case 'graphql': {
      const request = Object.assign(common, toHttpMessage(section, { method: 'POST', readBody: toGraphqlBody }));
      return { type: 'graphql-request', request, settings: toGraphqlSettings(settings) };
    }
    case 'grpc':
      return { type: 'grpc-request', request: Object.assign(common, toGrpcCall(section)), settings: {} };
    case 'websocket':
      return {
        type: 'ws-request',
        request: Object.assign(common, toWebSocketDetails(section)),
        settings: toWebSocketSettings(settings),
      };
  }
}

function toCommonDetails(document: YamlNode, protocol: Protocol): Omit<RequestDetails, 'headers' | 'body'> {
  const runtime = document.get('runtime');
  const hasActions = protocol === 'http' || protocol === 'graphql';
  return {
    auth: toAuth(findAuthNode(document, protocol)),
    ...toScripts(runtime.get('scripts'), protocol === 'grpc' ? GRPC_SCRIPTS : HTTP_SCRIPTS),
    vars: {
      req: toVariables(runtime.get('variables')),
      res: hasActions ? toPostResponseVariables(runtime.get('actions')) : [],
    },
    assertions: protocol === 'websocket' ? [] : toAssertions(runtime.get('assertions')),
    docs: document.get('docs').getValueOrDefault(null),
  };
}

/** A preview release of Bruno 3 stored the auth under `runtime`. */
function findAuthNode(document: YamlNode, protocol: Protocol): YamlNode {
  const [section, legacyAuth] = [document.get(protocol), document.get('runtime').get('auth')];
  if (section.get('auth').raw || !legacyAuth.raw || !document.get('info').has('type')) return section.get('auth');
  return section.isMissing ? section.throwTypeError('a mapping') : legacyAuth;
}

function toGrpcCall(section: YamlNode): Pick<RequestDetails, 'headers' | 'body'> & Partial<RequestDetails> {
  const metadata = section.get('metadata').listRows();
  return {
    url: section.get('url').toText(),
    method: section.get('method').toText(),
    methodType: section.get('methodType').getValueOrDefault(''),
    protoPath: section.get('protoFilePath').getValueOrDefault(null),
    headers: metadata.map((row) => toEntry(row)),
    body: { mode: 'grpc', grpc: toGrpcMessages(section.get('message')) },
  };
}

function toWebSocketDetails(section: YamlNode): Pick<RequestDetails, 'url' | 'headers' | 'body'> {
  return {
    url: section.get('url').toText(),
    headers: toHeaders(section.get('headers')),
    body: { mode: 'ws', ws: toWebSocketMessages(section.get('message')) },
  };
}

/**
 * Distinguishes a malformed request (`PARSE_ERROR`) from an unrelated YAML file, such as a CI workflow
 * (`NOT_A_REQUEST`).
 */
function createUnknownTypeError(document: YamlNode): TextParseError {
  const info = document.get('info');
  const resemblesRequest = info.has('seq') || PROTOCOLS.some((key) => document.get(key).has('url'));
  return (info.has('type') ? info.get('type') : info).createError(
    info.has('type') ? '"info.type" is not a kind of request.' : 'The file has no "info.type".',
    `Under "info", set "type" to one of ${PROTOCOLS.join(', ')}.`,
    resemblesRequest ? 'PARSE_ERROR' : 'NOT_A_REQUEST',
  );
}
