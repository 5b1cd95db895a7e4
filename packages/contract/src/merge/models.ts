import type { RequestModel, SharedModel, Variable } from '@kennel/bruno-format';
import { mergeAuth } from './auth.ts';
import { mergeBody } from './body.ts';
import {
  enterField,
  type GetHint,
  type MergeConflict,
  type MergeContext,
  type MergeHints,
  mapVersions,
  type Versions,
} from './context.ts';
import { mergeRows } from './rows.ts';
import { mergeUrl } from './url.ts';
import { isEquivalent, mergeAtomicValue, mergeProperties, mergeSet } from './values.ts';

export interface MergeResult<Model> {
  /** The same object as `current` if nothing changed. */
  model: Model;
  /** The fields that both the user and `next` changed. The values of `current` are preserved. */
  conflicts: MergeConflict[];
}

/** The fields common to request, folder and collection models. */
type Scope = Partial<NonNullable<SharedModel['request']>>;

/**
 * Three-way merge: applies the changes from `base` to `next` to `current`, preserving user edits. Does not mutate its
 * arguments.
 */
export function mergeRequest(versions: Versions<RequestModel>, hints: MergeHints = {}): MergeResult<RequestModel> {
  const context: MergeContext = { field: '', conflicts: [] };
  const requests = mapVersions(versions, ({ request }) => request);
  const { url, params, previousNames } = mergeUrl(versions, context, hints.query);
  const getVariableHint: GetHint = (name) =>
    previousNames.has(name)
      ? { previousName: previousNames.get(name), requirement: 'required' }
      : hints.variable?.(name);
  const request = {
    ...requests.current,
    ...mergeScope(requests, context, { ...hints, variable: getVariableHint }),
    method: mergeAtomicValue(selectProperty(requests, 'method'), enterField(context, 'method')),
    url,
    params,
    body: mergeBody(selectProperty(requests, 'body'), { ...enterField(context, 'body'), getHint: hints.body }),
    assertions: mergeRows(selectRows(requests, 'assertions'), enterField(context, 'assertion')),
    docs: mergeAtomicValue(selectProperty(requests, 'docs')),
  } as RequestModel['request'];
  request.vars = { ...request.vars, req: restoreUsedVariables(request, requests.current.vars.req) };
  const model = {
    ...versions.current,
    name: mergeAtomicValue(selectProperty(versions, 'name')),
    seq: mergeAtomicValue(selectProperty(versions, 'seq')),
    tags: mergeSet(selectRows(versions, 'tags')),
    settings: mergeProperties(selectProperty(versions, 'settings'), enterField(context, 'setting')),
    request,
  };
  return createResult(versions.current, model, context);
}

/** Merges the settings of a folder or a collection, with the semantics of `mergeRequest`. */
export function mergeSharedSettings<Model extends SharedModel>(versions: Versions<Model>): MergeResult<Model> {
  const context: MergeContext = { field: '', conflicts: [] };
  const scopes = mapVersions(versions, ({ request }): Scope => request ?? {});
  const model = {
    ...versions.current,
    meta: mergeProperties(selectProperty(versions, 'meta'), { field: '', conflicts: [] }),
    request: { ...scopes.current, ...mergeScope(scopes, context, {}) },
    docs: mergeAtomicValue(selectProperty(versions, 'docs')),
  };
  return createResult(versions.current, model, context);
}

function mergeScope(versions: Versions<Scope>, context: MergeContext, hints: MergeHints): Scope {
  const variables = mapVersions(versions, ({ vars }) => vars ?? {});
  const variableContext = enterField(context, 'variable');
  const headerContext = { ...enterField(context, 'header'), getHint: hints.header };
  return {
    headers: mergeRows(selectRows(versions, 'headers'), headerContext, (name) => name.toLowerCase()),
    auth: mergeAuth(
      mapVersions(versions, ({ auth }) => auth ?? {}),
      enterField(context, 'auth'),
    ),
    vars: {
      req: mergeRows(selectRows(variables, 'req'), { ...variableContext, getHint: hints.variable }),
      res: mergeRows(selectRows(variables, 'res'), variableContext),
    },
    script: mergeProperties(
      mapVersions(versions, ({ script }) => script ?? {}),
      enterField(context, 'script'),
    ),
    tests: mergeAtomicValue(selectProperty(versions, 'tests'), enterField(context, 'tests')),
  };
}

/** Restores variables that `next` removed or renamed but that a conflicting field still references. */
function restoreUsedVariables(request: RequestModel['request'], previous: Variable[] = []): Variable[] {
  const { req: merged = [] } = request.vars;
  const removed = previous.filter(({ name }) => !merged.some((variable) => variable.name === name));
  return [...merged, ...removed.filter(({ name }) => JSON.stringify(request).includes(`{{${name}}}`))];
}

function createResult<Model>(current: Model, merged: Model, { conflicts }: MergeContext): MergeResult<Model> {
  return { model: isEquivalent(current, merged) ? current : merged, conflicts };
}

function selectProperty<Parent, Key extends keyof Parent>(versions: Versions<Parent>, key: Key): Versions<Parent[Key]> {
  return mapVersions(versions, (parent) => parent[key]);
}

function selectRows<Parent, Key extends keyof Parent>(versions: Versions<Parent>, key: Key) {
  return mapVersions(versions, (parent) => parent[key] ?? []) as Versions<NonNullable<Parent[Key]>>;
}
