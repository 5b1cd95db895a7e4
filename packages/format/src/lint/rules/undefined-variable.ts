import { getDeclaredNames, getEnvironmentVariableNames, isVariableDefined } from '../analysis/definitions.ts';
import { getRuntimeNames } from '../analysis/runtime-names.ts';
import { listFileTemplates } from '../analysis/templates.ts';
import { memoize } from '../framework/memoize.ts';
import type { Diagnostic, LintContext, Rule, SettingsFile } from '../framework/rule.ts';
import { findLikelyName, formatSuggestion } from '../framework/suggestions.ts';

/** Matches the variables whose values are supplied from outside the collection. */
const EXTERNAL_PREFIX = /^(process\.env\.|\$oauth2\.|\$secrets\.|\?)/;
const MAX_LISTED_NAMES = 8;

export const undefinedVariable: Rule = {
  name: 'undefined-variable',
  severity: 'warning',
  contextual: true,
  *settings(file, context) {
    const { firstFile, names } = getEnvironmentRequirements(context);
    const templates = listUndefinedTemplates(file, context);
    for (const template of templates)
      if (!names.has(template.name)) yield { at: template, ...getDiagnosticFactory(context)(template.name) };
    const at = file === firstFile && templates.find(({ name }) => names.has(name));
    if (!at) return;
    const list = [...names].slice(0, MAX_LISTED_NAMES).map((name) => `{{${name}}}`);
    if (names.size > list.length) list.push(`${names.size - list.length} more`);
    yield {
      at,
      message: `Nothing defines ${new Intl.ListFormat('en').format(list)}, and the collection has no environment.`,
      remedy: 'Add an environment, or give the values when you run.',
    };
  },
};

function listUndefinedTemplates(file: SettingsFile, context: LintContext): ReturnType<typeof listFileTemplates> {
  return listFileTemplates(file).filter(
    ({ name }) => !EXTERNAL_PREFIX.test(name) && !isVariableDefined(name, file, context),
  );
}

/**
 * A collection without environments usually relies on one that is not committed. Its undefined variables have one
 * cause, so they are one finding in `firstFile`. If no environment parses, the parse error is that finding. `names`
 * excludes probable misspellings.
 */
const getEnvironmentRequirements = memoize((context: LintContext) => {
  const names = new Set<string>();
  let firstFile: SettingsFile | undefined;
  if (context.environments.length > 0 || context.globalEnvironments.length > 0) return { firstFile, names };
  for (const { kind, file } of context.subjects) {
    if (kind === 'environment') continue;
    for (const { name } of listUndefinedTemplates(file, context)) {
      if (names.has(name) || /^[\s$]|\s$/.test(name) || findLikelyName(name, getKnownNames(context))) continue;
      names.add(name);
      firstFile ??= file;
    }
  }
  return { firstFile: context.collection.environmentNames().length === 0 ? firstFile : undefined, names };
});

const getKnownNames = memoize((context: LintContext) => [
  ...getEnvironmentVariableNames(context).own,
  ...getDeclaredNames(context),
  ...getRuntimeNames(context.collection).assignments.keys(),
  ...context.dynamicNames.map((name) => `$${name}`),
]);

/** Thousands of requests may use one undefined name, so the diagnostic is cached by name. */
const getDiagnosticFactory = memoize((context: LintContext) => {
  const diagnostics = new Map<string, Omit<Diagnostic, 'at'>>();
  return (name: string): Omit<Diagnostic, 'at'> =>
    diagnostics.getOrInsertComputed(name, () => ({
      message: `Nothing defines {{${name}}}, so it is sent as it is written.`,
      remedy: formatRemedy(name, context),
    }));
});

function formatRemedy(name: string, context: LintContext): string {
  if (name !== name.trim()) return 'Remove the spaces inside the braces.';
  if (getDeclaredNames(context).has(name))
    return 'Another request or folder declares it only for itself. Move it to a common folder, or to the collection.';
  // As in `{{env.host}}`.
  const unqualifiedName = name.slice(name.indexOf('.') + 1);
  if (getEnvironmentVariableNames(context).own.has(unqualifiedName)) return `Did you mean "${unqualifiedName}"?`;
  const scopeLabel = context.environment ? `the environment "${context.environment}"` : 'an environment';
  return formatSuggestion(name, getKnownNames(context), `Define it in ${scopeLabel}, or give it when you run.`);
}
