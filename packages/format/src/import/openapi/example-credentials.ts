import { isRecord } from '@kennel/bruno-core';
import { flattenSchema, type OpenApiDocument } from '@kennel/bruno-openapi';
import { createValuePattern } from '../../fields/secrets.ts';
import { isCredentialName, MASK } from '../../rules/credentials.ts';
import { findBodyCredentials, findUrlCredentials, getSchemePrefix, isLiteralCredential } from '../../rules/literals.ts';
import { DISTINCTIVE_VALUE } from '../common/secrets.ts';

const EXAMPLE_KEYS = new Set(['example', 'examples', 'x-example', 'default']);
/** Keys whose value maps names, not keywords, to definitions. */
const NAME_MAPS = new Set(['properties', 'headers', 'responses', 'schemas', 'variables']);
const TEXT_KEYS = new Set(['description', 'summary', 'url']);

const credentialSets = new WeakMap<OpenApiDocument, Set<string>>();

/** Returns the literal credentials in the examples, defaults and URLs of `document`, excluding `enum` members. */
export function findExampleCredentials(document: OpenApiDocument): Set<string> {
  return credentialSets.getOrInsertComputed(document, () => {
    const credentials = new Set<string>();
    const constants = new Set<unknown>();

    function visitExample(value: unknown, name: string): void {
      if (typeof value === 'string') {
        if (isCredentialName(name) && isLiteralCredential(value))
          credentials.add(value.slice(getSchemePrefix(value).length));
        for (const span of [...findUrlCredentials(value), ...findBodyCredentials(value)]) credentials.add(span.value);
      } else if (Array.isArray(value)) for (const item of value) visitExample(item, name);
      else if (isRecord(value)) for (const [key, child] of Object.entries(value)) visitExample(child, key);
    }

    visitDefinitions(document.content, (node, inheritedName) => {
      const name = typeof node.in === 'string' && typeof node.name === 'string' ? node.name : inheritedName;
      for (const constant of [node.enum ?? [], node.const].flat()) constants.add(constant);
      const target =
        typeof node.$ref === 'string' && isCredentialName(name) ? flattenSchema(document, node) : undefined;
      const namedExamples = isRecord(node.examples)
        ? Object.values(node.examples).map((item) => Object(item).value)
        : node.examples;
      visitExample(
        [node.example, node['x-example'], node.default, namedExamples, target?.examples, target?.default],
        name,
      );
      // `url` is a field of a Server Object, and `value` is a field of a reusable Example Object.
      visitExample([node.url, node.value], '');
      return name;
    });
    return credentials.difference(constants);
  });
}

/** Returns the content of `document` with its credentials masked in examples, defaults, descriptions and URLs. */
export function maskExampleCredentials(document: OpenApiDocument): Record<string, unknown> {
  const credentials = findExampleCredentials(document);
  if (credentials.size === 0) return document.content;
  const distinctivePattern = createValuePattern([...credentials].filter((value) => DISTINCTIVE_VALUE.test(value)));

  function maskText(text: string): string {
    const scheme = getSchemePrefix(text);
    if (credentials.has(text.slice(scheme.length))) return scheme + MASK;
    const spans = [...findUrlCredentials(text), ...findBodyCredentials(text)].filter(({ value }) =>
      credentials.has(value),
    );
    return spans.reduce((masked, { value }) => masked.replaceAll(value, MASK), text).replace(distinctivePattern, MASK);
  }
  const maskValue = (value: unknown): unknown =>
    JSON.parse(JSON.stringify(value), (_, child) => (typeof child === 'string' ? maskText(child) : child));

  const content = structuredClone(document.content);
  visitDefinitions(content, (node) => {
    for (const [key, value] of Object.entries(node)) {
      if (TEXT_KEYS.has(key) && typeof value === 'string') node[key] = maskText(value);
      else if (EXAMPLE_KEYS.has(key) || key === 'value') node[key] = maskValue(value);
    }
    return '';
  });
  return content;
}

/** Calls `visit` on each non-example object with its property or header name, or the name `visit` returned. */
function visitDefinitions(
  node: unknown,
  visit: (node: Record<string, unknown>, name: string) => string,
  name = '',
): void {
  if (Array.isArray(node)) for (const item of node) visitDefinitions(item, visit, name);
  if (!isRecord(node)) return;
  const ownName = visit(node, name);
  for (const [key, child] of Object.entries(node)) {
    if (typeof child !== 'object' || EXAMPLE_KEYS.has(key) || key === 'value') continue;
    if (!NAME_MAPS.has(key) || !isRecord(child)) visitDefinitions(child, visit, ownName);
    else
      for (const [childName, definition] of Object.entries(child))
        visitDefinitions(definition, visit, key === 'schemas' ? '' : childName);
  }
}
