import type { Inherited } from '@kennel/bruno-format';
import type { WarningCollector } from '../shared/warnings.ts';
import { type ExpandOptions, expandTemplate, mapStrings } from '../templates/expand.ts';
import type { GroupVariables } from './group-variables.ts';
import { lookUpVariable, type Scopes } from './lookup.ts';

/** Excludes nested JSON such as `{{"a":1}}`. */
const VARIABLE_NAME = /^\s*[\w$][^"{\n]*$/;

export interface Interpolator {
  /** Expands a template that will be sent or compared, and adds a warning for each undefined variable. */
  interpolate(template: string, options?: Omit<ExpandOptions, 'onUnresolved'>): string;
}

/** Resolves variables and expands templates against the scopes of one request. */
export class RequestVariables implements Interpolator {
  readonly group: GroupVariables;
  readonly scopes: Scopes;
  readonly #warnings: WarningCollector;

  constructor(group: GroupVariables, inherited: Inherited['variables'], warnings: WarningCollector) {
    this.group = group;
    this.scopes = group.createRequestScopes(inherited);
    this.#warnings = warnings;
  }

  interpolate(template: string, options?: Omit<ExpandOptions, 'onUnresolved'>): string {
    if (!template.includes('{{')) return template;
    return expandTemplate(template, (name) => lookUpVariable(this.scopes, name), {
      escapeJson: options?.escapeJson,
      onUnresolved: (name) => this.#reportUnresolvedVariable(name),
      onValue: (name, value) => {
        this.group.registerIfSecret(name, value);
        if (value === '' && this.group.environment.secretNames.has(name)) {
          this.#warnings.addWarning(
            'SECRET_EMPTY',
            `The secret "${name}" has no value. Give it in the run's variables, as BRUNO_SECRET_${name}, or with --secrets-file.`,
          );
        }
        return options?.onValue?.(name, value) ?? value;
      },
    });
  }

  /** Ignores the data row and adds no warnings, because a script may test whether a variable is defined. */
  interpolateForScript(template: string): string {
    return expandTemplate(template, (name) => lookUpVariable(this.scopes, name, false), {
      onUnresolved: (name) => this.group.environment.externalSecrets.assertSecretAvailable(name),
      onValue: (name, value) => {
        this.group.registerIfSecret(name, value);
        return value;
      },
    });
  }

  /** For `bru.getSecretVar`. Throws if `name` belongs to a secret that was not fetched. */
  readExternalSecret(name: string): unknown {
    const { externalSecrets } = this.group.environment;
    if (!externalSecrets.has(name)) externalSecrets.assertSecretAvailable(name);
    return externalSecrets.get(name);
  }

  /** Escapes the templates in `value` that occurred in a response and do not occur in the text from `getSource`. */
  escapeResponseTemplates<Value>(value: Value, getSource: () => string): Value {
    const { responseTemplates } = this.group.session;
    if (!responseTemplates.hasTemplates) return value;
    const source = getSource();
    return mapStrings(value, (text) =>
      responseTemplates.escapeRecordedTemplates(text, source, (placeholder) => {
        if (lookUpVariable(this.scopes, placeholder.slice(2, -2)) === undefined) return;
        this.#warnings.addWarning(
          'BRU_DIFFERENCE',
          `${placeholder} came in a response, so it stays text. bru run would expand it.`,
        );
      }),
    );
  }

  /** Must be called after the session's OAuth 2 tokens change. */
  reloadTokens(): void {
    this.scopes.oauth2 = this.group.createTokenScope();
  }

  #reportUnresolvedVariable(name: string): void {
    this.group.environment.externalSecrets.rejectUnresolvedName(name);
    if (!VARIABLE_NAME.test(name)) return;
    this.#warnings.addWarning(
      'VARIABLE_UNDEFINED',
      `{{${name}}} is not defined, and was left as written.${this.#formatHint(name)}`,
    );
  }

  #formatHint(name: string): string {
    const { process: _, ...scopes } = this.scopes;
    const [similarName] =
      Object.values(scopes)
        .flatMap((scope) => scope.entries())
        .find(([definedName]) => definedName.toLowerCase() === name.trim().toLowerCase()) ?? [];
    if (similarName) return ` There is {{${similarName}}}: letter case and spaces count.`;
    const environments = this.group.suggestEnvironments();
    return environments.length ? ` No environment is chosen, and the collection has: ${environments.join(', ')}.` : '';
  }
}
