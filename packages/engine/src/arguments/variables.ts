import type { RequestArguments } from '../options.ts';
import { escapeTemplates } from '../templates/escapes.ts';
import { mapStrings } from '../templates/expand.ts';

const PROCESS_PREFIX = 'process.env.';
const PASSED_PREFIX = 'MCP_VAR_';

/** Returns the `process.env` name of the argument `variable`. */
function toProcessEnvName(variable: string): string {
  return PASSED_PREFIX + variable.toUpperCase().replace(/[^A-Z\d]/g, '_');
}

export function listTemplateNames(variable: string): string[] {
  return [variable, PROCESS_PREFIX + toProcessEnvName(variable)];
}

/** Returns the key in `vars` that supplies `template`. */
export function toArgumentName(template: string): string {
  return template.replace(new RegExp(`^${PROCESS_PREFIX}${PASSED_PREFIX}`), '');
}

/** Returns `vars` with the templates in their values escaped. */
export function escapeArgumentVariables({ vars = {} }: RequestArguments = {}): Record<string, unknown> {
  return Object.fromEntries(Object.entries(vars).map(([name, value]) => [name, mapStrings(value, escapeTemplates)]));
}

export function toProcessEnvEntries(given: RequestArguments | undefined): [string, string][] {
  return Object.entries(escapeArgumentVariables(given)).map(([name, value]) => [toProcessEnvName(name), String(value)]);
}
