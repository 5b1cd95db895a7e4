import { isRecord } from '@kennel/bruno-core';
import { isCredentialName, MASK, maskLiteralCredential, maskUrlCredentials } from '../rules/credentials.ts';
import { findBodyCredentials } from '../rules/literals.ts';
import { maskValues, type Secrets } from './secrets.ts';

/** The rows of these fields contain expressions, not literal values. */
const EXPRESSION_FIELDS = ['assert', 'postResponse'];
const BODY_FIELDS = ['content', 'variables'];
/** The auth settings that are credentials although `isCredentialName` does not match them. */
const AUTH_SECRETS = ['value', 'verifier'];

/**
 * Returns `fields` with each literal credential and each value of `secrets` replaced by `[secret]`. Templates are not
 * masked.
 */
export function maskCredentials<Fields>(fields: Fields, secrets: Secrets = new Map()): Fields {
  return maskValues(
    maskLiterals(fields, () => {}),
    secrets.values(),
  ) as Fields;
}

/** Returns the literal credentials that `maskCredentials` would mask in `fields`. */
export function findLiteralCredentials(fields: unknown): string[] {
  const found: string[] = [];
  maskLiterals(fields, (value, masked) => found.push(...extractMaskedValues(value, masked)));
  return found;
}

/** Returns the substring of `value` that each mask in `masked` replaces. */
export function extractMaskedValues(value: string, masked: string): string[] {
  const [start = '', ...separators] = masked.split(MASK);
  let offset = start.length;
  return separators.map((text, index) => {
    const end = index === separators.length - 1 ? value.length - text.length : value.indexOf(text, offset + 1);
    const maskedValue = value.slice(offset, end);
    offset = end + text.length;
    return maskedValue;
  });
}

function maskLiterals(fields: unknown, onMasked: (value: string, masked: string) => void): unknown {
  function maskValue(value: unknown, isCredential: boolean): unknown {
    if (value === undefined || value === null) return value;
    if (typeof value === 'object' && !isCredential) return visitNode(value, true);
    if (typeof value === 'boolean' || (typeof value !== 'string' && !isCredential)) return value;
    const text = typeof value === 'string' ? value : JSON.stringify(value);
    const masked = isCredential ? maskLiteralCredential(text) : maskUrlCredentials(text);
    if (masked === text) return value;
    onMasked(text, masked);
    return masked;
  }

  function maskBody(text: string): string {
    const spans = findBodyCredentials(text);
    const masked = [0, ...spans.map(({ end }) => end)]
      .map((from, index) => text.slice(from, spans[index]?.start))
      .join(MASK);
    if (spans.length > 0) onMasked(text, masked);
    return masked;
  }

  /** `byKey` is true if the keys of `node` are the names of its values, as in an auth config. */
  function visitNode(node: unknown, byKey: boolean, secretKeys: string[] = []): unknown {
    if (Array.isArray(node)) return node.map((item) => visitNode(item, byKey));
    if (!isRecord(node)) return node;
    if (typeof node.name === 'string' && node.value !== undefined) {
      return node.type === 'file' ? node : { ...node, value: maskValue(node.value, isCredentialName(node.name)) };
    }
    const entries = Object.entries(node).map(([key, value]) => {
      if (key === 'url') return [key, maskValue(value, false)];
      if (!byKey && BODY_FIELDS.includes(key) && typeof value === 'string') return [key, maskBody(value)];
      if (byKey) return [key, maskValue(value, isCredentialName(key) || secretKeys.includes(key))];
      return [key, EXPRESSION_FIELDS.includes(key) ? value : visitNode(value, key === 'config', AUTH_SECRETS)];
    });
    return Object.fromEntries(entries);
  }

  return visitNode(fields, false);
}
