import { type Auth, inherit, type RequestFile, type RequestModel, type SharedModel } from '@kennel/bruno-format';
import type { ConvertedDocument } from '@kennel/bruno-format/openapi';
import { mergeRequest, mergeSharedSettings } from '../../merge/index.ts';
import { createMergeHints } from '../diff/hints.ts';
import type { MatchedRequest } from './match-requests.ts';
import type { Plan, PlanContext } from './plan.ts';

/** Merges each of `matches`. A request with no previous definition receives only its missing required fields. */
export function planRequestUpdates(plan: Plan, context: PlanContext, matches: MatchedRequest[]): void {
  const { collection, comparer, converted } = context;
  const [baseModels, nextModels] = [indexModels(converted.before), indexModels(converted.after)];
  for (const { file, before, after } of matches) {
    const generated = after && nextModels.get(after);
    const previous = before && baseModels.get(before);
    if (!generated || (!previous && expectsRejection(file))) continue;

    // A request-level header would override the header that the user set on a folder or the collection.
    const ownNames = new Set(file.model.request.headers.map(({ name }) => name.toLowerCase()));
    const inheritedNames = new Set(inherit(collection, file).headers.map(({ name }) => name.toLowerCase()));
    const headers = generated.request.headers.filter(({ name }) => {
      const key = name.toLowerCase();
      return ownNames.has(key) || !inheritedNames.has(key) || key === 'content-type';
    });
    // Scripts reference a request by `name`, so the name is preserved.
    const next = { ...generated, name: (previous ?? generated).name, request: { ...generated.request, headers } };
    const hasBase = context.hasStoredCopy && previous;
    const hints = createMergeHints(comparer, hasBase ? before : undefined, after);
    plan.addUpdate(
      { kind: 'request', file },
      mergeRequest({ base: previous ?? next, current: file.model, next }, hints),
    );
  }
}

/** Merges the auth and docs of the collection, or of the Bruno folder that contains the document's requests. */
export function planSharedUpdate(plan: Plan, { collection, folder, converted }: PlanContext): void {
  const file = collection.shared(folder);
  if (!file) return;
  const toModel = ({ root }: ConvertedDocument): SharedModel => {
    const { request, docs = '' } = root ?? {};
    // In shared settings, `none`, `inherit` and an undefined mode all inherit the parent's auth.
    const isUnset = (auth?: Partial<Auth>) => ['none', 'inherit'].includes(auth?.mode ?? 'none');
    const keepsMode = request && isUnset(request.auth) && isUnset(file.model.request?.auth);
    return { docs, request: keepsMode ? { ...request, auth: file.model.request?.auth ?? {} } : (request ?? null) };
  };
  const versions = { base: toModel(converted.before), current: file.model, next: toModel(converted.after) };
  plan.addUpdate({ kind: folder === '' ? 'root' : 'folder', file }, mergeSharedSettings(versions));
}

function indexModels({ requests }: ConvertedDocument): Map<unknown, RequestModel> {
  return new Map(requests.map(({ operation, model }) => [operation, model]));
}

/** Whether the request expects an error response, in which case it may omit a required field intentionally. */
function expectsRejection({ model }: RequestFile): boolean {
  return (
    model.tags.includes('negative') ||
    model.request.assertions.some(({ name, value }) => name === 'res.status' && /\b4\d\d\b/.test(value))
  );
}
