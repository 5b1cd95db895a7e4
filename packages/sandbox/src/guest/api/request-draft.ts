/** The mutable copy of the request that records the script's changes. */
import type { RequestHead } from '../../protocol/messages.ts';
import { encodeValue, isBytes } from '../../protocol/serialization.ts';
import { callHost } from '../runtime/bridge.ts';
import { findCallSite, getOriginalRequest, report } from '../runtime/job.ts';
import { toBuffer } from '../runtime/library-loader.ts';
import { isObject, memoize, toPlainValue } from '../runtime/values.ts';
import { needsSerialization, serializeBody, setContentType } from './body-objects.ts';

let head: RequestHead | undefined;
/** `initial` is the encoded body at its first read. It detects in-place mutation, which developer mode permits. */
let body: { value: unknown; initial?: string } | undefined;

/** A form or a stream. It is serialized when the script ends, since the script can append to it until then. */
let unserializedBody: object | undefined;

export function getRequestDraft(): RequestHead {
  head ??= toPlainValue(getOriginalRequest());
  return head;
}

export const getOriginalBody = memoize(() => {
  const value = callHost('getRequestBody');
  return isBytes(value) ? toBuffer(value) : value;
});

export function getCurrentBody(): unknown {
  if (unserializedBody) return unserializedBody;
  if (!body) {
    const value = getOriginalBody();
    if (!isObject(value) || isBytes(value)) return value;
    body = { value, initial: encodeValue(value) };
  }
  return body.value;
}

export function replaceBody(value: unknown): void {
  unserializedBody = needsSerialization(value) ? value : undefined;
  if (unserializedBody) return;
  body = { value: isBytes(value) ? Uint8Array.from(value) : toPlainValue(value) };
  recordCallSite('body', body.value);
}

export function hasUnserializedBody(): boolean {
  return unserializedBody !== undefined;
}

export async function serializeRequestBody(): Promise<void> {
  const source = unserializedBody as object;
  unserializedBody = undefined;
  const { bytes, contentType } = await serializeBody(source);
  body = { value: bytes };
  if (contentType) setContentType(getRequestDraft().headers, contentType);
}

export function setHeader(name: string, value: unknown): void {
  const plain = toPlainValue(value);
  getRequestDraft().headers[name] = plain;
  recordCallSite(`header:${name.toLowerCase()}`, [name, plain]);
}

export function deleteHeader(name: string): void {
  const { headers, deletedHeaders } = getRequestDraft();
  delete headers[name];
  if (!deletedHeaders.includes(name)) deletedHeaders.push(name);
}

/** Call sites accumulate for each `field`, since a later call often writes back the value of an earlier one. */
export function recordCallSite(field: string, value: unknown): void {
  const site = findCallSite(value);
  if (!site) return;
  report.callSites ??= {};
  const earlier = report.callSites[field];
  if (!earlier?.includes(site)) report.callSites[field] = earlier ? `${earlier}\n${site}` : site;
}

export function reportRequestChanges(): void {
  const fields: [string, unknown][] = Object.entries(head ?? {}).filter(
    ([name, value]) => encodeValue(value) !== encodeValue(getOriginalRequest()[name as keyof RequestHead]),
  );
  if (body && (body.initial === undefined || body.initial !== encodeValue(body.value))) {
    if (body.value === undefined) report.removesBody = true;
    else fields.push(['body', body.value]);
  }
  if (fields.length > 0) report.request = Object.fromEntries(fields);
}
