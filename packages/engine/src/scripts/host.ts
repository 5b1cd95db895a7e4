import { parseJsonOrText } from '@kennel/bruno-core';
import { parseExactJson } from '@kennel/bruno-format';
import type { ScriptCookie, ScriptHost, VariableScope } from '@kennel/bruno-sandbox';
import type { HttpClient } from '../http/client.ts';
import type { Masker } from '../secrets/masker.ts';
import { DELETED, SESSION_SCOPES, type SessionScope } from '../session/session.ts';
import type { UnmaskedResult } from '../shared/unmasked-result.ts';
import type { WarningCollector } from '../shared/warnings.ts';
import { unescapeTemplates } from '../templates/escapes.ts';
import { mapStrings } from '../templates/expand.ts';
import { flattenScopes } from '../variables/lookup.ts';
import type { RequestVariables } from '../variables/request-variables.ts';
import { sendFromScript } from './send-request.ts';

const MAX_LOGS = 1000;
const MAX_LOG_LENGTH = 1024 * 1024;

const BARE_NAMES: Record<'assertion' | 'post-response', VariableScope[]> = {
  assertion: ['global', 'collection', 'environment', 'folder', 'request', 'oauth2', 'runtime', 'process'],
  'post-response': ['environment', 'runtime'],
};

export interface HostSettings {
  masker: Masker;
  allowSendRequest: boolean;
}

/** The fields of a result that scripts write. */
type ScriptOutput = Pick<UnmaskedResult, 'checks' | 'logs' | 'variablesChanged' | 'nextRequest' | 'stopExecution'>;

export interface HostContext {
  settings: HostSettings;
  variables: RequestVariables;
  http: HttpClient;
  output: ScriptOutput;
  warnings: WarningCollector;
  /** Runs the request at `path` in the same group, for `bru.runRequest`. */
  runNestedRequest(path: string): Promise<UnmaskedResult>;
}

/** Creates the interface through which one sandbox job accesses variables, cookies, the network and the log. */
export function createHost(context: HostContext): ScriptHost {
  const { settings, variables, output, warnings } = context;
  const { scopes, group } = variables;
  const { cookies, tokens, responseTemplates } = group.session;
  const interpolateText = (text: string): string => variables.interpolateForScript(text);
  const unescapeValue = <Value>(value: Value): Value =>
    responseTemplates.hasTemplates ? mapStrings(value, unescapeTemplates) : value;
  // A variable that a script sets to `undefined` exists until that script ends.
  const undefinedNames = new Map<VariableScope, Set<string>>();

  return {
    getVariable(scope, name) {
      if (scope === 'secret') return variables.readExternalSecret(name);
      const value = scopes[scope].get(name);
      group.registerIfSecret(name, value);
      if (scope === 'process' || scope === 'iteration' || !value) return unescapeValue(value);
      if (typeof value === 'string') return interpolateText(value);
      const json = JSON.stringify(value);
      return json.includes('{{') ? parseExactJson(interpolateText(json)) : value;
    },
    hasVariable: (scope, name) => scopes[scope].has(name) || (undefinedNames.get(scope)?.has(name) ?? false),
    getVariables: (scope) => unescapeValue(flattenScopes(scopes, [scope])),
    getExpressionVariables: (use) => unescapeValue(flattenScopes(scopes, BARE_NAMES[use])),
    setVariable(scope, name, value, callSite) {
      // As in Bruno, `undefined` deletes the variable, so that it does not shadow the value of a lower scope.
      changeVariable(
        context,
        scope,
        name,
        value === undefined ? DELETED : variables.escapeResponseTemplates(value, () => callSite),
      );
      if (value === undefined) undefinedNames.getOrInsert(scope, new Set()).add(name);
    },
    deleteVariable(scope, name) {
      undefinedNames.get(scope)?.delete(name);
      changeVariable(context, scope, name, DELETED);
    },
    clearVariables(scope) {
      undefinedNames.delete(scope);
      for (const [name] of scopes[scope].entries()) changeVariable(context, scope, name, DELETED);
    },
    interpolate: (text, callSite) => interpolateText(variables.escapeResponseTemplates(text, () => callSite)),
    resetOauth2Credential(id) {
      tokens.delete(id);
      variables.reloadTokens();
    },

    getCookies: (url, order) =>
      cookies
        .findCookies(interpolateText(url), order)
        .map((cookie) => ({ ...cookie, ...cookie.toJSON(), expires: formatExpiry(cookie.expires) }) as ScriptCookie),
    setCookie: (url, cookie) => cookies.storeFromScript(interpolateText(url), cookie),
    deleteCookies: (url, name) => cookies.delete(interpolateText(url), name),
    clearCookies: () => cookies.clear(),

    sendRequest: (request) => sendFromScript(request, { ...settings, http: context.http, responseTemplates }),
    async runRequest(path) {
      const nested = await context.runNestedRequest(path);
      for (const name of nested.variablesChanged) recordChange(output, name);
      output.logs.push(...nested.logs);
      if (nested.error)
        warnings.addWarning('NESTED_REQUEST_FAILED', `bru.runRequest("${path}") failed: ${nested.error.message}`);
      variables.reloadTokens();
      return toNestedResponse(nested);
    },
    log(level, text) {
      if (output.logs.length < MAX_LOGS) output.logs.push({ level, text: truncateLog(text, settings.masker) });
      else warnings.addWarning('LOGS_TRUNCATED', `Only the first ${MAX_LOGS} log lines are kept.`);
    },
  };
}

function changeVariable(
  { variables: { scopes, group }, output }: HostContext,
  scope: VariableScope,
  name: string,
  value: unknown,
): void {
  if (SESSION_SCOPES.includes(scope as SessionScope)) {
    if (value === DELETED && !scopes[scope].has(name)) return;
    group.changeVariable(scope as SessionScope, name, value);
    recordChange(output, name);
  } else if (value === DELETED) scopes[scope].delete(name);
  else scopes[scope].set(name, value);
}

function recordChange({ variablesChanged }: ScriptOutput, name: string): void {
  if (!variablesChanged.includes(name)) variablesChanged.push(name);
}

/** Masks before truncating, because the masker cannot find a partial secret. */
function truncateLog(text: string, masker: Masker): string {
  return text.length > MAX_LOG_LENGTH ? `${masker.maskString(text).slice(0, MAX_LOG_LENGTH)}…` : text;
}

function formatExpiry(expires: Date | string | null): string | null {
  return expires instanceof Date ? expires.toISOString() : expires;
}

/** The return value of `bru.runRequest`. */
function toNestedResponse({ response, outcome }: UnmaskedResult): unknown {
  const emptyFields = { data: null, responseTime: 0, duration: 0, size: 0 };
  if (outcome === 'skipped')
    return { status: 'skipped', statusText: 'request skipped via pre-request script', ...emptyFields };
  if (!response) return { status: 'error', statusText: null, headers: null, url: null, ...emptyFields };
  const { status, statusText, headers, body = '', parseJson, url, timeMs, size } = response;
  return {
    status,
    statusText,
    headers,
    data: parseJson ? parseJsonOrText(body) : body,
    url,
    responseTime: timeMs,
    duration: timeMs,
    size,
  };
}
