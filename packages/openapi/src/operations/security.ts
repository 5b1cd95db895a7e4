import { appendPointer, asArray, asObject, asString } from '../json.ts';
import type { SecurityRequirement, SecurityScheme } from '../model.ts';
import { type Located, listResolvedMembers, type ReadContext } from './context.ts';

export function readSecuritySchemes(context: ReadContext): Map<string, SecurityScheme> {
  const components = { node: asObject(context.content.components), pointer: '/components' };
  const definitions = listResolvedMembers(context, components, 'securitySchemes');
  return new Map(definitions.map(([name, definition]) => [name, readSecurityScheme(name, definition)]));
}

function readSecurityScheme(name: string, { node, pointer }: Located): SecurityScheme {
  const type = asString(node.type) ?? '';
  return {
    name,
    type,
    pointer,
    description: asString(node.description),
    httpScheme: asString(node.scheme)?.toLowerCase(),
    apiKey: type === 'apiKey' ? { name: asString(node.name) ?? name, in: asString(node.in) ?? 'header' } : undefined,
    flows: Object.entries(asObject(node.flows)).map(([flowType, flow]) => {
      const { authorizationUrl, tokenUrl, refreshUrl, scopes } = asObject(flow);
      return {
        type: flowType,
        authorizationUrl: asString(authorizationUrl),
        tokenUrl: asString(tokenUrl),
        refreshUrl: asString(refreshUrl),
        scopes: Object.keys(asObject(scopes)),
      };
    }),
  };
}

/** Returns undefined if `parent` has no `security` field. Omits an alternative that names an undefined scheme. */
export function readSecurity(
  { reportWarning }: ReadContext,
  parent: Located,
  schemes: Map<string, SecurityScheme>,
): SecurityRequirement[] | undefined {
  if (!Array.isArray(parent.node.security)) return undefined;
  return parent.node.security.flatMap((alternative, index) => {
    const requirement: SecurityRequirement = [];
    for (const [name, scopes] of Object.entries(asObject(alternative))) {
      const scheme = schemes.get(name);
      if (!scheme) {
        const pointer = appendPointer(parent.pointer, 'security', index, name);
        reportWarning('INVALID_DEFINITION', `The security scheme "${name}" is not defined`, pointer);
        return [];
      }
      requirement.push({ scheme, scopes: asArray(scopes).map(String) });
    }
    return [requirement];
  });
}
