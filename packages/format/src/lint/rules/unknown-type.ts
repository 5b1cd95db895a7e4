import { AUTH_RULES } from '../../bru/blocks/auth.ts';
import { isEndpoint } from '../../bru/request.ts';
import type { YamlNode } from '../../yml/node.ts';
import { createYamlLocator } from '../../yml/positions.ts';
import { getItemType } from '../../yml/request.ts';
import { getBlocks, getDocument } from '../analysis/syntax.ts';
import { getTextWithoutBom } from '../framework/position.ts';
import type { Diagnostic, Rule } from '../framework/rule.ts';
import { formatSuggestion } from '../framework/suggestions.ts';

const AUTH_BLOCKS = Object.keys(AUTH_RULES).map((block) => block.split(':')[1] ?? '');
const AUTH = ['none', 'inherit', ...new Set(AUTH_BLOCKS)];
const TEXT_BODIES = ['none', 'json', 'text', 'xml', 'sparql', 'file'];
const BRU_BODIES = [...TEXT_BODIES, 'formUrlEncoded', 'multipartForm', 'graphql', 'grpc', 'ws'];
const YML_BODIES = [...TEXT_BODIES, 'form-urlencoded', 'multipart-form'];
const SCRIPTS = ['before-request', 'after-response', 'tests'];

/** Bruno treats an unknown body, auth or script type as absent. */
export const unknownType: Rule = {
  name: 'unknown-type',
  severity: 'error',
  *settings(file) {
    for (const block of getBlocks(file).filter((candidate) => isEndpoint(candidate) || candidate.name === 'auth')) {
      for (const { key, value, valueStart } of block.pairs) {
        if (key === 'body') yield* checkTypeName('body', value, BRU_BODIES, () => valueStart);
        if (key === 'auth' || key === 'mode') yield* checkTypeName('auth', value, AUTH, () => valueStart);
      }
    }

    const document = getDocument(file);
    if (!document) return;
    const protocol = 'type' in file.model ? getItemType(document).toText() : undefined;
    const [section, runtime] = [document.get(protocol ?? 'request'), document.get(protocol ? 'runtime' : 'request')];
    const checkNodeType = (kind: string, node: YamlNode, known: string[]): Diagnostic[] =>
      checkTypeName(
        kind,
        node.get('type').raw,
        known,
        () => createYamlLocator(getTextWithoutBom(file))(node.get('type').path) ?? 0,
      );
    yield* checkNodeType('auth', section.get('auth'), AUTH);
    if (protocol === 'http') yield* checkNodeType('body', section.get('body'), YML_BODIES);
    if (protocol !== 'grpc')
      yield* runtime
        .get('scripts')
        .listElements()
        .flatMap((row) => checkNodeType('script', row, SCRIPTS));
  },
};

function checkTypeName(kind: string, type: unknown, known: string[], getOffset: () => number): Diagnostic[] {
  if (typeof type !== 'string' || !type || known.includes(type)) return [];
  const remedy = formatSuggestion(type, known, `Use one of ${known.join(', ')}.`);
  return [{ at: getOffset(), message: `Bruno does not know this type of ${kind}, and continues without it.`, remedy }];
}
