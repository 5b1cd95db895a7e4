import type { RequestDetails, WebSocketMessage } from '../model/index.ts';
import type { Message, RequestChanges, RequestFields } from './types.ts';
import { omitEmptyFields, toText } from './values.ts';

function getMessageTitle(title: string | undefined, index: number): string {
  return title || `message ${index + 1}`;
}

export function toGrpcFields({ method, protoPath, methodType, body }: RequestDetails): RequestFields['grpc'] {
  const messages = body.grpc?.map(({ name, content }, index) => ({
    title: getMessageTitle(name, index),
    content: toText(content),
  }));
  return omitEmptyFields({ method, protoPath: protoPath ?? '', methodType, messages });
}

export function toWebsocketFields({ body }: RequestDetails): RequestFields['websocket'] {
  const messages = body.ws?.map(({ name, content, type, selected = true }, index) => ({
    title: getMessageTitle(name, index),
    content: toText(content),
    type: type || 'text',
    selected,
  }));
  return omitEmptyFields({ messages });
}

export function applyGrpcChanges(request: RequestDetails, input: RequestChanges['grpc']): Partial<RequestDetails> {
  const { messages, ...call } = input ?? { method: null, protoPath: null, methodType: null, messages: null };
  const grpc = messages?.map(({ title, content }, index) => ({ name: getMessageTitle(title, index), content })) ?? [];
  const texts = Object.entries(call).flatMap(([name, value]) => (value === undefined ? [] : [[name, value ?? '']]));
  return { ...Object.fromEntries(texts), ...(messages !== undefined && { body: { ...request.body, grpc } }) };
}

export function applyWebsocketChanges(
  { body }: RequestDetails,
  input: RequestChanges['websocket'],
): Partial<RequestDetails> {
  if (input && input.messages === undefined) return {};
  return { body: { ...body, ws: input?.messages?.map(toFrame) ?? [] } };
}

function toFrame({ title, content, type = 'text', selected = true }: Message, index: number): WebSocketMessage {
  return { name: getMessageTitle(title, index), content, type, selected };
}
