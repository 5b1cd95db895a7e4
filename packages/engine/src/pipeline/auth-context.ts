import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { AuthContext } from '../auth/scheme.ts';
import { HttpClient } from '../http/client.ts';
import type { SendHop } from '../http/hop.ts';
import { lookUpVariable } from '../variables/lookup.ts';
import { Scope } from '../variables/scope.ts';
import type { RequestContext } from './context.ts';

const MAX_TOKEN_REDIRECTS = 5;

/** Shorter than the timeout of the token store's lock, which a refresh holds. */
const UNCANCELLABLE_TIMEOUT_MS = 30_000;

/** `timeoutMs` applies to token requests. */
export function createAuthContext(
  {
    run,
    source,
    variables,
    warnings,
  }: Pick<RequestContext, 'run' | 'variables' | 'warnings'> & { source: { path: string } },
  timeoutMs: number | undefined,
): AuthContext {
  const { scopes, group } = variables;
  const { session } = group;
  const { root } = run.collection;
  const createSender =
    (signal: AbortSignal | undefined, hopTimeoutMs: number | undefined): SendHop =>
    async (hop) => {
      const http = new HttpClient({ settings: { ...run.httpSettings, signal }, session, variables, warnings });
      const options = { redirects: { limit: MAX_TOKEN_REDIRECTS }, timeoutMs: hopTimeoutMs, isSafe: true };
      const { response } = await http.sendWithoutSession(hop, options);
      session.responseTemplates.recordTemplates(response.body.toString());
      return response;
    };
  return {
    sendRequest: createSender(run.httpSettings.signal, timeoutMs),
    sendWithoutCancellation: createSender(undefined, UNCANCELLABLE_TIMEOUT_MS),
    tokens: session.tokens,
    refreshChains: run.refreshChains,
    logins: run.logins,
    source: { root, path: join(root, source.path), environment: group.environment.name },
    getSecret(name) {
      // The `oauth2` scope has variables of the same names, with the values that a server issued.
      const value = lookUpVariable({ ...scopes, oauth2: new Scope() }, name);
      return typeof value === 'string' && value ? value : undefined;
    },
    registerSecret: (value) => run.masker.addSecret(value),
    readFile: (path) => readFileSync(run.findFile(path).path),
    getProcessEnv: (name) => scopes.process.get(name) as string | undefined,
    warnings,
  };
}
