import type { GrpcMethod } from '@kennel/bruno-transports/grpc';
import protobuf from 'protobufjs';
import { createDescription } from '../description.ts';
import { createRequestModel, type SchemaOperation } from '../model.ts';
import { createSampleMessage } from './sample-message.ts';

type NamedType = protobuf.Type | protobuf.Enum;

export function convertMethod(method: GrpcMethod): SchemaOperation {
  const { path, comment, requestType, responseType, requestStream, responseStream } = method;
  const [, service = '', name = ''] = path.split('/');
  const methodType = getMethodType(method);
  const signature = `rpc ${name}(${formatParameter(requestType, requestStream)}) returns (${formatParameter(responseType, responseStream)})`;
  const summary = {
    key: path.slice(1),
    method: methodType,
    path,
    operationId: name,
    summary: comment ?? signature,
    description: comment,
    tags: [service],
    deprecated: false,
  };
  return {
    ...summary,
    createRequest: (protoPath) =>
      createRequestModel('grpc-request', name, {
        method: path,
        methodType,
        protoPath,
        body: {
          mode: 'grpc',
          grpc: [{ name: 'message 1', content: JSON.stringify(createSampleMessage(requestType), null, 2) }],
        },
        docs: comment ?? '',
      }),
    describe: () =>
      createDescription<NamedType>(
        summary,
        signature,
        { inputTypes: [requestType], outputTypes: [responseType], formatType, listReferencedTypes },
        { method: path, methodType, message: createSampleMessage(requestType) },
      ),
  };
}

function getMethodType({ requestStream, responseStream }: GrpcMethod): string {
  if (requestStream) return responseStream ? 'bidi-streaming' : 'client-streaming';
  return responseStream ? 'server-streaming' : 'unary';
}

function formatParameter({ name }: protobuf.Type, isStream: boolean): string {
  return isStream ? `stream ${name}` : name;
}

function formatType(type: NamedType): string {
  if (type instanceof protobuf.Enum) return `enum ${type.name} { ${Object.keys(type.values).join(', ')} }`;
  const members = Map.groupBy(type.fieldsArray, (field) => field.partOf ?? field)
    .entries()
    .map(([member, fields]) => {
      const text = fields.map(formatField).join(' ');
      return fields.length > 1 ? `oneof ${member.name} { ${text} }` : text;
    });
  return `message ${type.name} { ${[...members].join(' ')} }`;
}

function formatField(field: protobuf.FieldBase): string {
  const type = field.resolvedType?.name ?? field.type;
  if (field instanceof protobuf.MapField) return `map<${field.keyType}, ${type}> ${field.name};`;
  return `${field.repeated ? 'repeated ' : ''}${type} ${field.name};`;
}

function listReferencedTypes(type: NamedType): NamedType[] {
  return type instanceof protobuf.Type ? type.fieldsArray.flatMap(({ resolvedType }) => resolvedType ?? []) : [];
}
