import type { Auth } from '@kennel/bruno-format';
import { addConflict, type MergeContext, mapVersions, type Versions } from './context.ts';
import { isEquivalent, mergeProperties } from './values.ts';

/** Merges auth settings by field if the mode is unchanged. A new mode replaces only an unedited auth. */
export function mergeAuth<Value extends Partial<Auth>>(versions: Versions<Value>, context: MergeContext): Value {
  const { base, current, next } = versions;
  const settings = mapVersions(versions, (auth): object => Reflect.get(auth, auth.mode ?? '') ?? {});
  if (base.mode === next.mode && isEquivalent(settings.base, settings.next)) return current;
  if (current.mode === next.mode) {
    if (base.mode !== next.mode) return current;
    return { ...current, [String(next.mode)]: mergeProperties(settings, context) };
  }
  // The file parser adds default values for the settings that `base` omits.
  const isUnedited = Object.entries(settings.base).every(([key, value]) =>
    isEquivalent(value, Reflect.get(settings.current, key)),
  );
  if (current.mode === base.mode && isUnedited) return { ...current, [String(base.mode)]: undefined, ...next };
  addConflict(context);
  return current;
}
