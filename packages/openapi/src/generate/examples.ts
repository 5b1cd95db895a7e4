import { isRecord } from '@kennel/bruno-core';
import { mapValues } from '../json.ts';

const RESERVED_HOST = /(^|\.)(example(\.(com|net|org))?|test|invalid)$/i;
const URL_HOST = /^([a-z][a-z\d+.-]*:\/\/)(?:[^/?#@\s]*@)?([\w.-]+|\[[\da-f:.]+\])/i;
const EMAIL_HOST = /^([\w.+-]+@)([\w.-]+\.[a-z]{2,})$/i;

/** Replaces the hosts of URLs and email addresses in `example` with a reserved domain, to prevent real traffic. */
export function replaceHosts(example: unknown): unknown {
  if (Array.isArray(example)) return example.map(replaceHosts);
  if (isRecord(example)) return mapValues(example, replaceHosts);
  if (typeof example !== 'string') return example;
  const replaceHost = (_: string, prefix: string, host: string) =>
    prefix + (RESERVED_HOST.test(host) ? host : 'example.com');
  return example.replace(URL_HOST, replaceHost).replace(EMAIL_HOST, replaceHost);
}
