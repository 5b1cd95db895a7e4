import { readFileSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { findNearestNames, KennelError, toErrorData } from '@kennel/bruno-core';
import { type GrpcMethod, loadProtoMethods } from '@kennel/bruno-transports/grpc';
import type { Message } from '../../shared/request.ts';
import type { ProtocolSettings } from '../protocol.ts';

/** A method, and its validated and encoded request messages. */
export interface CallPlan {
  method: GrpcMethod;
  messages: (Message & { data: unknown; bytes: Buffer })[];
}

const LISTED_METHODS = 50;
const EMPTY: Message = { name: 'message 1', content: '{}' };

export function planCall(methods: GrpcMethod[], path: string, storedMessages: Message[]): CallPlan {
  const method = methods.find((candidate) => candidate.path === path);
  if (!method) {
    const paths = methods.map((candidate) => candidate.path);
    throw new KennelError('METHOD_NOT_FOUND', `There is no gRPC method ${path}`, {
      remedy: 'Write the method as /package.Service/Method.',
      candidates: [...new Set([...findNearestNames(path, paths), ...paths])].slice(0, LISTED_METHODS),
    });
  }
  // As in the Bruno app, a method without a request stream receives only the first message.
  const messages = method.requestStream ? storedMessages : [storedMessages[0] ?? EMPTY];
  return { method, messages: messages.map((message) => encodeMessage(method, message)) };
}

function encodeMessage(method: GrpcMethod, message: Message): CallPlan['messages'][number] {
  try {
    const data: unknown = JSON.parse(message.content);
    return { ...message, data, bytes: method.encode(data) };
  } catch (cause) {
    const { message: causeMessage, candidates } = toErrorData(cause);
    // A `SyntaxError` message quotes part of the content, and the masker cannot find a partial secret.
    const reason = cause instanceof SyntaxError ? 'It is not JSON once its templates are filled in' : causeMessage;
    throw new KennelError('INVALID_MESSAGE', `"${message.name}" cannot be sent. ${reason}`, { candidates, cause });
  }
}

/** Resolves each import against the collection's import paths, and then against the directory of the importing file. */
export function loadFileMethods(
  protoPath: string,
  { collection, findFile }: Pick<ProtocolSettings, 'collection' | 'findFile'>,
): GrpcMethod[] {
  const importPaths = (collection.config.protobuf?.importPaths ?? [])
    .filter(({ enabled, path }) => enabled !== false && path)
    .map(({ path }) => resolve(collection.root, toPosixPath(path)));

  return loadProtoMethods(toPosixPath(protoPath), (name, importer) => {
    const candidatePaths = importer
      ? [...importPaths, dirname(importer)].map((directory) => resolve(directory, name))
      : [name];
    let firstError: unknown;
    for (const candidatePath of candidatePaths) {
      try {
        const { path } = findFile(candidatePath);
        return { path, text: readFileSync(path, 'utf8') };
      } catch (error) {
        if (!importer || toErrorData(error).code !== 'FILE_NOT_FOUND') firstError ??= error;
      }
    }
    throw (
      firstError ??
      new KennelError('FILE_NOT_FOUND', `${importer} imports "${name}", which is in none of the import paths`, {
        remedy: "Add its folder to the collection's protobuf import paths.",
      })
    );
  });
}

/** The Bruno app on Windows saves paths with backslashes. */
function toPosixPath(path: string): string {
  return path.replaceAll('\\', '/');
}
