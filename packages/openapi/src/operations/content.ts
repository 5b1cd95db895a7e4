import { asObject, asString, type JsonObject } from '../json.ts';
import type { MediaType, Parameter, ParameterLocation, Schema, Serialization } from '../model.ts';
import { type Located, listResolvedMembers, type ReadContext } from './context.ts';

export function readContent(context: ReadContext, parent: Located): MediaType[] {
  return listResolvedMembers(context, parent, 'content').map(([mediaType, definition]) => ({
    mediaType,
    pointer: definition.pointer,
    schema: definition.node.schema as Schema | undefined,
    examples: readExamples(context, definition),
    encoding: new Map(
      Object.entries(asObject(definition.node.encoding)).map(([name, encoding]) => [
        name,
        { ...readSerialization(asObject(encoding), 'form'), contentType: asString(asObject(encoding).contentType) },
      ]),
    ),
  }));
}

/** Reads a parameter or a response header. */
export function readParameter(
  context: ReadContext,
  definition: Located,
  name: string,
  location: ParameterLocation,
): Parameter {
  const { node, pointer } = definition;
  const [media] = readContent(context, definition);
  return {
    name,
    in: location,
    pointer,
    description: asString(node.description),
    required: location === 'path' || node.required === true,
    deprecated: node.deprecated === true,
    ...readSerialization(node, location === 'path' || location === 'header' ? 'simple' : 'form'),
    schema: (node.schema as Schema | undefined) ?? media?.schema ?? true,
    mediaType: media?.mediaType,
    examples: [...readExamples(context, definition), ...(media?.examples ?? [])],
  };
}

function readSerialization(node: JsonObject, defaultStyle: string): Serialization {
  const style = asString(node.style) ?? defaultStyle;
  const explode = typeof node.explode === 'boolean' ? node.explode : style === 'form' || style === 'cookie';
  return { style, explode, allowReserved: node.allowReserved === true };
}

function readExamples(context: ReadContext, parent: Located): unknown[] {
  const named = listResolvedMembers(context, parent, 'examples').map(([, { node }]) => node.dataValue ?? node.value);
  return [parent.node.example, ...named].filter((value) => value !== undefined);
}
