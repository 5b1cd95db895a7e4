import type { EnvironmentVariable } from '@kennel/bruno-format';
import type { ConvertedDocument } from '@kennel/bruno-format/openapi';
import type { MergeConflict } from '../../merge/index.ts';
import type { Plan, PlanContext } from './plan.ts';

/** Declares the variables that the edits of `plan` introduce, and updates server URLs whose base path changed. */
export function planEnvironments(plan: Plan, { converted, variables }: PlanContext): void {
  const missing = listMissingVariables(plan, converted.after).filter(
    ({ name }) => variables.listValues(name).length === 0,
  );
  plan.report.variables = missing.map(({ name }) => name);
  if (variables.environments.length === 0 && missing.length > 0) {
    const environments = converted.after.environments.map(({ name, variables: generated = [] }) => ({
      name,
      variables: generated.filter((variable) => plan.report.variables.includes(variable.name)),
    }));
    const addition = plan.edits.find((edit) => edit.type === 'add');
    if (addition) addition.environments = environments;
    else plan.edits.push({ type: 'add', folder: '', environments });
  }

  const movedServers = pairServers(converted.before, converted.after);
  for (const file of variables.environments) {
    const conflicts: MergeConflict[] = [];
    const current = file.model.variables ?? [];
    const updated = current.map((variable) => {
      const url = variable.name === 'baseUrl' ? movedServers.get(String(variable.value)) : undefined;
      if (url === undefined) return variable;
      // The environment's credentials are sent to this host, so a sync never changes it.
      if (URL.parse(url)?.origin === URL.parse(String(variable.value))?.origin) return { ...variable, value: url };
      conflicts.push({ field: 'variable baseUrl', change: 'changed' });
      return variable;
    });
    const isChanged = missing.length > 0 || updated.some((variable, index) => variable !== current[index]);
    const model = isChanged ? { ...file.model, variables: [...updated, ...missing] } : file.model;
    plan.addUpdate({ kind: 'environment', file }, { model, conflicts });
  }
}

function listMissingVariables({ edits }: Plan, { environments }: ConvertedDocument): EnvironmentVariable[] {
  const newNames = new Set(
    edits.flatMap((edit) => {
      if (edit.type === 'add') return [...listTemplateNames(edit.items)];
      return edit.type === 'update'
        ? [...listTemplateNames(edit.model).difference(listTemplateNames(edit.file.model))]
        : [];
    }),
  );
  return environments[0]?.variables?.filter(({ name }) => newNames.has(name)) ?? [];
}

function listTemplateNames(model: unknown): Set<string | undefined> {
  return new Set(Array.from(JSON.stringify(model).matchAll(/\{\{(\w+)\}\}/g), ([, name]) => name));
}

/** Maps each server URL removed from `before` to a URL of `after`, by environment name or else by index. */
function pairServers(before: ConvertedDocument, after: ConvertedDocument): Map<string, string> {
  const listServers = ({ environments }: ConvertedDocument) =>
    environments.map(({ name, variables }) => ({ name, url: String(variables?.[0]?.value) }));
  const [oldServers, newServers] = [listServers(before), listServers(after)];
  const added = newServers.filter(({ url }) => !oldServers.some((server) => server.url === url));
  const removed = oldServers.filter(({ url }) => !newServers.some((server) => server.url === url));
  return new Map(
    removed.flatMap(({ name, url }, index) => {
      const successor =
        added.find((server) => server.name === name) ?? (added.length === removed.length ? added[index] : undefined);
      return successor?.url ? [[url, successor.url] as const] : [];
    }),
  );
}
