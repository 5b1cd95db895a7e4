import { AUTH_RULES } from '../../bru/blocks/auth.ts';
import { toSnakeCase } from '../../bru/blocks/oauth2.ts';
import { isEndpoint } from '../../bru/request.ts';
import type { Block } from '../../bru/syntax/tree.ts';
import { toConfig } from '../../yml/config.ts';
import { toEnvironment } from '../../yml/environment.ts';
import type { YamlNode } from '../../yml/node.ts';
import { createYamlLocator } from '../../yml/positions.ts';
import { toItem } from '../../yml/request.ts';
import { toFolder, toRoot } from '../../yml/shared.ts';
import { getBlocks, getDocument } from '../analysis/syntax.ts';
import { findUnreadKeys } from '../analysis/unread-keys.ts';
import { getTextWithoutBom } from '../framework/position.ts';
import type { Diagnostic, Rule, Subject } from '../framework/rule.ts';
import { formatSuggestion } from '../framework/suggestions.ts';

const YML_READERS: Record<Subject['kind'], (document: YamlNode) => unknown> = {
  request: toItem,
  folder: toFolder,
  root: (document) => [toRoot(document), toConfig(document)],
  environment: toEnvironment,
};

/** Matches exempt keys: Bruno-generated, documentation-only, unused by the protocol, or checked by another rule. */
const ALLOWED_YML_PATHS =
  /^(bundled|extensions|examples|settings\.encodeUrl|info\.(type|summary|authors))(\.|$)|(^|\.)(description|variable\.scope|selector\.method|docs\.type)$|scripts\.\d+\.code$/;

const BRU_KEYS = new Map([
  ['meta', ['name', 'type', 'seq', 'tags']],
  ['auth', ['mode']],
  ['grpc', ['url', 'method', 'body', 'auth', 'methodType', 'protoPath']],
  [
    'settings',
    [
      'encodeUrl',
      'timeout',
      'followRedirects',
      'maxRedirects',
      'forwardAuthorizationHeader',
      'keepAliveInterval',
      'omitHeaders',
    ],
  ],
]);

export const ignoredKey: Rule = {
  name: 'ignored-key',
  severity: 'warning',
  *anyFile({ kind, file }) {
    const document = getDocument(file);
    const keys = document ? findUnreadKeys(document, YML_READERS[kind]) : [];
    const ignoredKeys = keys.filter(
      ({ path, value }) => value !== null && value !== '' && !ALLOWED_YML_PATHS.test(path.join('.')),
    );
    if (ignoredKeys.length === 0) return;
    const findOffset = createYamlLocator(getTextWithoutBom(file));
    for (const { path, known } of ignoredKeys) {
      const key = String(path.at(-1));
      yield createDiagnostic(Math.max(getTextWithoutBom(file).lastIndexOf(key, findOffset(path) ?? 0), 0), key, known);
    }
  },
  *settings(file) {
    for (const block of getBlocks(file)) {
      const known = getKnownKeys(block);
      for (const { key, value, start } of known ? block.pairs : []) {
        if (value && !key.startsWith('~') && !known?.includes(key)) yield createDiagnostic(start, key, known ?? []);
      }
    }
  },
};

/** Returns undefined if `block` accepts any key. */
function getKnownKeys(block: Block): string[] | undefined {
  const { name } = block;
  if (BRU_KEYS.has(name)) return BRU_KEYS.get(name);
  if (isEndpoint(block)) return ['url', 'method', 'body', 'auth'];
  const settings = AUTH_RULES[name]?.read(block, '');
  if (!settings || Array.isArray(settings)) return undefined;
  const names = Object.keys(settings);
  if (!name.startsWith('auth:oauth')) return names;
  return names.length > 0 ? [...names.map(toSnakeCase), 'token_secret'] : undefined;
}

function createDiagnostic(offset: number, key: string, known: string[]): Diagnostic {
  const fallback = `Move or remove it. The keys here are ${known.join(', ')}.`;
  return { at: offset, message: `Bruno ignores "${key}" here.`, remedy: formatSuggestion(key, known, fallback) };
}
