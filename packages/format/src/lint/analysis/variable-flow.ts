import type { Collection, RequestFile, SharedFile } from '../../model/collection.ts';
import { inherit } from '../../rules/inherit.ts';
import { memoize } from '../framework/memoize.ts';
import type { SettingsFile } from '../framework/rule.ts';
import { listAuthFields, listEnabledNames, toTextFields } from './fields.ts';
import { type Call, findCalls } from './scripts.ts';
import { findTemplates, listFileTemplates, listTemplateNames } from './templates.ts';

const GETTER = /\.get(Env|GlobalEnv|Collection)?Var$/;
const SETTER = /\.set(Env|GlobalEnv|Collection)?Var$/;

/** Returns the variables that the post-response variables and scripts in `file` itself may set to a value. */
export const listWrittenVariables: (file: SettingsFile) => string[] = memoize((file) => [
  ...listEnabledNames(file.model.request?.vars.res),
  ...findCalls(file, SETTER)
    .filter(({ hasEmptyValue }) => !hasEmptyValue)
    .flatMap(getConstantName),
]);

/**
 * Returns the variables that must be set before `file` runs: those that its own or inherited templates and scripts
 * read. For `{{user.id}}`, it returns both `user.id` and `user`. Throws if a folder file of `file` does not parse.
 */
export function listRequiredVariables(collection: Collection, file: RequestFile): string[] {
  const { headers, authFrom } = inherit(collection, file);
  const ancestors = listAncestorFiles(collection, file.path);
  const levels = [...ancestors, file];
  const inheritedFields = [
    ...headers.flatMap(({ value }) => toTextFields([], value)),
    ...ancestors.filter(({ path }) => path === authFrom).flatMap(listAuthFields),
  ];
  const ownTemplates = listFileTemplates(file);
  const reads = new Set([
    ...[...ownTemplates, ...inheritedFields.flatMap(findTemplates)].flatMap(listTemplateNames),
    ...levels.flatMap((level) => findCalls(level, GETTER)).flatMap(getConstantName),
  ]);

  // A login request inherits auth that references its own token, so that read is excluded. A refresh request references
  // the token in its own fields.
  const sent = ownTemplates.filter(({ field }) => field.path[1] !== 'assertions').flatMap(listTemplateNames);
  const ownOutputs = new Set(listWrittenVariables(file)).difference(new Set(sent));
  const preRequestWrites = levels
    .flatMap((level) => findCalls(level, SETTER))
    .filter(({ at }) => at.field.path.at(-1) === 'req')
    .flatMap(getConstantName);
  return [...reads.difference(ownOutputs).difference(new Set(preRequestWrites))];
}

function listAncestorFiles(collection: Collection, path: string): SharedFile[] {
  const names = path.split('/');
  return names.flatMap((_, depth) => collection.shared(names.slice(0, depth).join('/')) ?? []);
}

function getConstantName({ segments }: Call): string[] {
  return segments.length === 1 ? segments : [];
}
