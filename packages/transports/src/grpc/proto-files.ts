import protobuf from 'protobufjs';
import api from 'protobufjs/google/protobuf/api.json' with { type: 'json' };
import descriptor from 'protobufjs/google/protobuf/descriptor.json' with { type: 'json' };
import sourceContext from 'protobufjs/google/protobuf/source_context.json' with { type: 'json' };
import type from 'protobufjs/google/protobuf/type.json' with { type: 'json' };
import { TransportError } from '../common/errors.ts';
import { collectMethods, type GrpcMethod } from './methods.ts';

interface ProtoSource {
  path: string;
  text: string;
}

/** Finds and reads a file or one of its imports. `path` is the same for the same file. Throws if access is denied. */
export type ProtoFileReader = (name: string, importer?: string) => ProtoSource;

/** The well-known files that protobufjs does not have built in. */
const WELL_KNOWN_FILES = new Map<string, protobuf.INamespace>([
  ['google/protobuf/api.proto', api],
  ['google/protobuf/descriptor.proto', descriptor],
  ['google/protobuf/source_context.proto', sourceContext],
  ['google/protobuf/type.proto', type],
]);

export function loadProtoMethods(name: string, readFile: ProtoFileReader): GrpcMethod[] {
  const root = new protobuf.Root();
  const loadedFiles = new Set<unknown>();
  const sources: ProtoSource[] = [];

  const loadFile = (file: string, importer?: string): void => {
    const source = WELL_KNOWN_FILES.get(file) ?? protobuf.common.get(file) ?? readFile(file, importer);
    const identity = 'text' in source ? source.path : source;
    if (loadedFiles.has(identity)) return;
    loadedFiles.add(identity);
    if (!('text' in source)) {
      root.addJSON(source.nested ?? {});
      return;
    }
    sources.push(source);
    const { imports = [] } = withProtoErrors(source.path, () =>
      protobuf.parse(source.text, root, { keepCase: true, alternateCommentMode: true }),
    );
    for (const imported of imports) loadFile(imported, source.path);
  };

  loadFile(name);
  withProtoErrors(
    name,
    () => root.resolveAll(),
    () => locateUnknownType(root, sources),
  );
  return collectMethods(root);
}

/** protobufjs records no positions, so this returns the first line that declares a field or method with the type. */
function locateUnknownType(root: protobuf.Root, sources: ProtoSource[]): { file: string; line: number } | undefined {
  const [typeName] = listUnknownTypes(root);
  if (!typeName) return undefined;
  const pattern = new RegExp(`(?<![\\w.])${RegExp.escape(typeName)}(?:\\s*[)>]|\\s+\\w+\\s*=)`);
  for (const { path, text } of sources) {
    const index = text.search(pattern);
    if (index >= 0) return { file: path, line: text.slice(0, index).split('\n').length };
  }
  return undefined;
}

function listUnknownTypes(namespace: protobuf.NamespaceBase): string[] {
  const fields = namespace instanceof protobuf.Type ? namespace.fieldsArray : [];
  const methods = namespace instanceof protobuf.Service ? namespace.methodsArray : [];
  return [
    ...fields.map((field) => field.type),
    ...methods.flatMap((method) => [method.requestType, method.responseType]),
  ]
    .filter(
      (name) => !Object.hasOwn(protobuf.types.basic, name) && !namespace.lookup(name, [protobuf.Type, protobuf.Enum]),
    )
    .concat(namespace.nestedArray.filter((item) => item instanceof protobuf.Namespace).flatMap(listUnknownTypes));
}

function withProtoErrors<Result>(
  file: string,
  parse: () => Result,
  locateError?: () => { file: string; line: number } | undefined,
): Result {
  try {
    return parse();
  } catch (cause) {
    const { message } = cause as Error;
    const line = Number(/line (\d+)\)$/.exec(message)?.[1]);
    throw new TransportError('INVALID_PROTO', `${file} is not a valid proto file: ${message}`, {
      place: line ? { file, line } : locateError?.(),
      cause,
    });
  }
}
