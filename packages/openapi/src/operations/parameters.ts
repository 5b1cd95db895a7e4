import { asString } from '../json.ts';
import type { Parameter, ParameterLocation } from '../model.ts';
import { readParameter } from './content.ts';
import { type Located, listResolvedMembers, type ReadContext } from './context.ts';
import { TEMPLATE_EXPRESSION } from './servers.ts';

const LOCATIONS = ['path', 'query', 'querystring', 'header', 'cookie'];

/** Merges the parameters of `pathItem` and `operation`, and reconciles the path parameters with `path`. */
export function readParameters(context: ReadContext, path: string, pathItem: Located, operation: Located): Parameter[] {
  const reportInvalidDefinition = (message: string, pointer: string) =>
    context.reportWarning('INVALID_DEFINITION', message, pointer);
  const pathNames = new Set(Array.from(path.matchAll(TEMPLATE_EXPRESSION), ([, name = '']) => name));
  const parameters = new Map<string, Parameter>();

  const definitions = [pathItem, operation].flatMap((parent) => listResolvedMembers(context, parent, 'parameters'));
  for (const [, definition] of definitions) {
    const name = asString(definition.node.name);
    const location = definition.node.in as ParameterLocation;
    if (!name || !LOCATIONS.includes(location)) {
      reportInvalidDefinition(
        `A parameter needs "name", and "in" with one of ${LOCATIONS.join(', ')}`,
        definition.pointer,
      );
    } else if (location === 'path' && !pathNames.has(name)) {
      reportInvalidDefinition(`The path parameter "${name}" does not occur in ${path}`, definition.pointer);
    } else {
      const key = `${location} ${location === 'header' ? name.toLowerCase() : name}`;
      parameters.set(key, readParameter(context, definition, name, location));
    }
  }

  for (const name of pathNames) {
    if (parameters.has(`path ${name}`)) continue;
    reportInvalidDefinition(`The path parameter "${name}" of ${path} is not defined`, operation.pointer);
    const definition = { node: { schema: { type: 'string' } }, pointer: operation.pointer };
    parameters.set(`path ${name}`, readParameter(context, definition, name, 'path'));
  }
  return [...parameters.values()];
}
