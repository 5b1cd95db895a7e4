import type { Calls } from '../../protocol/calls.ts';
import type { NativeBindings } from '../../protocol/messages.ts';
import { decodeReply, encodeValue, type Reply } from '../../protocol/serialization.ts';

/** Injected as a parameter of the wrapper function that the build generates for the guest. */
declare const natives: NativeBindings;

export const native: NativeBindings = natives;
export const isSafeMode: boolean = natives.isSafeMode;

export function callHost<Name extends keyof Calls>(
  name: Name,
  ...args: Parameters<Calls[Name]>
): ReturnType<Calls[Name]> {
  const { value, error } = decodeReply(native.callHost(encodeValue([name, ...args])));
  if (error) throw toError(error);
  return value as ReturnType<Calls[Name]>;
}

export function toError({ name, message, code }: NonNullable<Reply['error']>): Error {
  return Object.assign(new Error(message), name !== 'Error' && { name }, code !== undefined && { code });
}
