import { join } from 'node:path';
import { type KennelWarning, toErrorData } from '@kennel/bruno-core';
import { createRequestModel, getFileStats, type Inherited, inherit, type RequestModel } from '@kennel/bruno-format';
import { findSuppliedToken, needsBrowser } from '../auth/oauth2-cache.ts';
import { getLoginCredentials, identifyLogin } from '../auth/oauth2-login.ts';
import { createLogin, type LoginSource } from '../login/create-login.ts';
import type { CallOptions, EnvironmentOptions } from '../options.ts';
import { createAuthContext } from '../pipeline/auth-context.ts';
import { createApproval } from '../policy/approvals.ts';
import type { Login } from '../session/login.ts';
import { Session } from '../session/session.ts';
import type { RequestSource } from '../shared/request.ts';
import { WarningCollector } from '../shared/warnings.ts';
import { mapStrings } from '../templates/expand.ts';
import { GroupVariables } from '../variables/group-variables.ts';
import { RequestVariables } from '../variables/request-variables.ts';
import { type RunContext, withoutSignal } from './context.ts';
import { loadRunEnvironment } from './environment.ts';

export type LoginOptions = EnvironmentOptions & Pick<CallOptions, 'variables' | 'globalVariables'>;

const TOKEN_TIMEOUT_MS = 60_000;

/** Returns the login of the request or folder at `path`. For a folder without one, returns those of its requests. */
export async function findLogins(run: RunContext, path: string): Promise<Login[]> {
  const { collection, call } = run;
  const environment = await loadRunEnvironment(run, call);
  const group = new GroupVariables(run.variableSettings, {
    session: new Session(),
    environment,
    variables: call.variables,
  });
  const resolveSources = (requests: { path: string; model: RequestModel }[]): LoginSource[] =>
    requests.flatMap((request) => resolveLoginSource(run, group, request.path, inherit(collection, request)) ?? []);

  const isFolder = getFileStats(join(collection.root, path))?.isDirectory();
  // A request without its own auth inherits the OAuth 2 settings of its folder.
  const inheritingModel = createRequestModel({});
  const folderRequest = { path: [...path.split(/[\\/]/).filter(Boolean), ''].join('/'), model: inheritingModel };
  let sources = resolveSources([isFolder ? folderRequest : collection.request(path)]);
  if (isFolder && sources.length === 0) sources = resolveSources(collection.list(path, { recursive: true }).requests);
  const logins = sources.map((source) => createLogin(source, run.masker));
  return [...new Map(logins.map((login) => [login.id, login])).values()];
}

/** Calls `requestLogin` for each login that `batches` need and that is missing, expired or revoked. */
export async function requestLogins(
  run: RunContext,
  batches: { variables: GroupVariables; requests: RequestSource[] }[],
): Promise<void> {
  // A login flow continues after the call that starts it, so it must not use the call's abort signal.
  const detachedRun = withoutSignal(run);
  const candidatesByRequests = new Map<RequestSource[], Map<string, [string, Inherited]>>();
  const sources = new Map<string, LoginSource>();
  for (const { variables, requests } of batches) {
    const candidates = candidatesByRequests.getOrInsertComputed(requests, () => groupBySettings(run, requests));
    for (const [path, inherited] of candidates.values()) {
      try {
        const source = resolveLoginSource(detachedRun, variables, path, inherited);
        if (source && source.config.autoFetchToken !== false && !findSuppliedToken(source.config, source.auth))
          sources.set(identifyLogin(source.config, run.collection.root).id, source);
      } catch {
        // The request reports its invalid settings.
      }
    }
  }
  for (const source of sources.values()) {
    const authWithoutSession = { ...source.auth, tokens: source.auth.tokens.copy() };
    const isRequired = await getLoginCredentials(source.config, authWithoutSession).then(
      () => false,
      (error: unknown) => toErrorData(error).code === 'LOGIN_REQUIRED',
    );
    if (isRequired && (await approveLoginHosts(run, source)))
      await run.call.requestLogin?.(createLogin(source, run.masker));
  }
}

/** Returns the path and settings of one request for each distinct combination of browser grant and variables. */
function groupBySettings({ collection }: RunContext, requests: RequestSource[]): Map<string, [string, Inherited]> {
  const candidates = new Map<string, [string, Inherited]>();
  for (const request of requests) {
    try {
      const inherited = inherit(collection, request);
      const { auth, variables } = inherited;
      if (auth.mode === 'oauth2') candidates.set(JSON.stringify([auth.oauth2, variables]), [request.path, inherited]);
    } catch {
      // A folder file of `request` does not parse, so the request will not be sent.
    }
  }
  return candidates;
}

/** Expands the settings in `inherited`, if they describe a browser grant. */
function resolveLoginSource(
  run: RunContext,
  group: GroupVariables,
  path: string,
  { auth: { mode, oauth2 }, variables: inheritedVariables }: Inherited,
): LoginSource | undefined {
  if (mode !== 'oauth2' || !oauth2 || !needsBrowser(oauth2)) return undefined;
  const warnings: KennelWarning[] = [];
  const collector = new WarningCollector(warnings);
  const variables = new RequestVariables(group, inheritedVariables, collector);
  const config = mapStrings(oauth2, (text) => variables.interpolate(text));
  run.masker.addSecret(config.clientSecret);
  for (const { enabled, name, sendIn } of config.additionalParameters?.authorization ?? []) {
    if (enabled && sendIn === 'headers')
      collector.addWarning('AUTH_NOT_APPLIED', `A browser cannot add the header ${name} to the authorization request.`);
  }
  const auth = createAuthContext({ run, source: { path }, variables, warnings: collector }, TOKEN_TIMEOUT_MS);
  return { config, auth, warnings };
}

/**
 * Returns whether the hosts of the login are trusted or approved. The authorization URL receives the user's password,
 * and the token URL receives the code.
 */
async function approveLoginHosts(run: RunContext, { config }: LoginSource): Promise<boolean> {
  const { collection, policy, approvals, call } = run;
  if (!policy.confineSecrets) return true;
  await run.runner.cacheDeclaredHosts(collection);
  const urls = [config.authorizationUrl, config.accessTokenUrl].flatMap((text) => URL.parse(text ?? '') ?? []);
  const untrustedUrls = urls.filter((url) => !run.runner.isHostTrusted(collection, url));
  // The approval prompt displays each hostname.
  if (untrustedUrls.some(({ hostname }) => run.operatorSecrets.containsSecret(hostname))) return false;
  const required = new Map(untrustedUrls.map((url) => [url.host, createApproval('secrets', url)]));
  if (required.size > 0)
    for (const approval of (await call.approve?.([...required.values()])) ?? []) approvals.grantApproval(approval);
  return urls.every((url) => run.runner.isHostTrusted(collection, url));
}
