import { isRecord } from '@kennel/bruno-core';
import { addConflict, enterField, type MergeContext, mapVersions, type Versions } from './context.ts';

type Properties = Record<string, unknown>;

/** Compares without regard to property order, line ends, or how a dialect represents an absent value. */
export function isEquivalent(left: unknown, right: unknown): boolean {
  if (typeof left !== 'object' && typeof right !== 'object') return normalizeScalar(left) === normalizeScalar(right);
  const [leftObject, rightObject] = [left || {}, right || {}] as [Properties, Properties];
  if (typeof leftObject !== 'object' || typeof rightObject !== 'object') return false;
  return Object.keys({ ...leftObject, ...rightObject }).every((key) => isEquivalent(leftObject[key], rightObject[key]));
}

function normalizeScalar(value: unknown): string {
  return String(value ?? '')
    .replaceAll('\r\n', '\n')
    .trim();
}

/** Merges a value atomically. Conflicts are reported only if `context` is defined. */
export function mergeAtomicValue<Value>({ base, current, next }: Versions<Value>, context?: MergeContext): Value {
  if (isEquivalent(base, next) || isEquivalent(current, next)) return current;
  if (isEquivalent(base, current)) return next;
  if (context && !replacesSample(base, current)) addConflict(context);
  return current;
}

/** Whether `current` replaces the sample `base` with a variable, which does not conflict with a new sample. */
export function replacesSample(base: unknown, current: unknown): boolean {
  const hasTemplate = (value: unknown) => typeof value === 'string' && value.includes('{{');
  return hasTemplate(current) && !hasTemplate(base);
}

/** Merges objects by property, and other values atomically. */
export function mergeProperties<Value>(versions: Versions<Value>, context: MergeContext): Value {
  if (isEquivalent(versions.base, versions.next)) return versions.current;
  if (!Object.values(versions).every(isRecord)) return mergeAtomicValue(versions, context);
  const objects = versions as Versions<Properties>;
  const entries = Object.keys({ ...objects.current, ...objects.next }).map((key) => {
    const members = mapVersions(objects, (object) => object[key]);
    return [key, mergeProperties(members, enterField(context, key))];
  });
  return Object.fromEntries(entries.filter(([, value]) => value !== undefined));
}

export function mergeSet({ base, current, next }: Versions<string[]>): string[] {
  if (isEquivalent(base, next)) return current;
  const kept = current.filter((member) => next.includes(member) || !base.includes(member));
  return [...new Set([...kept, ...next.filter((member) => !base.includes(member))])];
}
