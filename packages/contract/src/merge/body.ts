import type { Body, Entry } from '@kennel/bruno-format';
import { addConflict, type MergeContext, mapVersions, type Versions } from './context.ts';
import { mergeJson } from './json.ts';
import { mergeRows } from './rows.ts';
import { isEquivalent, mergeAtomicValue } from './values.ts';

/** Merges the content selected by the body's `mode`. Content for other modes is preserved. */
export function mergeBody(versions: Versions<Body>, context: MergeContext): Body {
  const { base, current, next } = versions;
  const { mode } = next;
  if (mode !== 'none' && mode === current.mode) {
    // If the user changed `mode` before the document did, there is no merge base.
    const bodies = { ...versions, base: base.mode === mode ? base : next };
    const content = mergeContent(mode, bodies, context);
    return isEquivalent(content, current[mode]) ? current : { ...current, [mode]: content };
  }
  if (mode === current.mode || isSameBody(base, next)) return current;
  if (!isSameBody(base, current) || (mode !== 'none' && !isEquivalent(current[mode], undefined))) {
    addConflict(context, mode === 'none' ? 'removed' : 'changed');
    return current;
  }
  return { ...current, ...(base.mode !== 'none' && { [base.mode]: undefined }), ...next };
}

function mergeContent(mode: Exclude<Body['mode'], 'none'>, versions: Versions<Body>, context: MergeContext): unknown {
  if (mode === 'json') {
    const texts = mapVersions(versions, ({ json }) => String(json ?? ''));
    return mergeJson(texts, context);
  }
  if (mode === 'formUrlEncoded' || mode === 'multipartForm') {
    const rows = mapVersions(versions, (body): Entry<unknown>[] => body[mode] ?? []);
    return mergeRows(rows, context);
  }
  // The text is wrapped in an array so that a text with a template is still reported as a conflict.
  const contents = mapVersions(versions, (body) => [body[mode]]);
  return mergeAtomicValue(contents, context)[0];
}

function isSameBody(left: Body, right: Body): boolean {
  return left.mode === right.mode && (left.mode === 'none' || isEquivalent(left[left.mode], right[left.mode]));
}
