import { type Inherited, inherit } from '@kennel/bruno-format';
import { hasExplicitScheme } from '@usebruno/common/utils';
import type { Approval } from '../options.ts';
import { createApproval, formatApprovalKey, formatRequestKey } from '../policy/approvals.ts';
import { type RequestSource, selectActiveAuth } from '../shared/request.ts';
import { expandTemplate } from '../templates/expand.ts';
import type { GroupVariables } from '../variables/group-variables.ts';
import { lookUpVariable } from '../variables/lookup.ts';
import type { RunContext } from './context.ts';

/** Requests that will run with one set of variables. */
export interface RequestBatch {
  variables: GroupVariables;
  requests: RequestSource[];
}

/** Requests with the same `urlPrefix` and `variables`, which therefore have the same host. */
interface RequestTarget {
  urlPrefix: string;
  variables: Inherited['variables'];
  contents: unknown[];
}

const URL_PREFIX = /^(\w+:\/\/)?[^/?#]*/;

/** Requests the host approvals and then the logins that `batches` need. It runs no script. */
export async function runPreflight(run: RunContext, batches: RequestBatch[]): Promise<void> {
  await requestHostApprovals(run, batches);
  if (run.call.requestLogin && !run.call.dryRun) await (await import('./logins.ts')).requestLogins(run, batches);
}

/** Calls `approve` with the blocked hosts that `batches` name. It sends no request. */
async function requestHostApprovals(run: RunContext, batches: RequestBatch[]): Promise<void> {
  if (!run.call.approve || run.call.dryRun) return;
  const targetsByRequests = new Map<RequestSource[], RequestTarget[]>();
  const reached = new Map<string, Approval>();
  const needed: Approval[] = [];

  for (const { variables: group, requests } of batches) {
    if (!targetsByRequests.has(requests)) {
      targetsByRequests.set(requests, groupByTarget(run, requests));
      needed.push(
        ...requests.flatMap(
          (request) => run.approvals.getRequiredApproval(formatRequestKey(run.collection.root, request)) ?? [],
        ),
      );
    }
    for (const { urlPrefix: start, variables, contents } of targetsByRequests.get(requests) ?? []) {
      const scopes = group.createRequestScopes(variables);
      const expandInScopes = (template: string): string =>
        expandTemplate(template, (name) => lookUpVariable(scopes, name));
      const text = expandInScopes(start);
      const url = URL.parse(hasExplicitScheme(text) ? text.replace(/^grpc/i, 'http') : `http://${text}`);
      if (!url?.hostname || url.host.includes('{{')) continue;
      if (run.confinement.isRestricted(url)) {
        // A DNS query for this host would disclose the secret.
        if (run.operatorSecrets.containsSecret(text)) continue;
        if (run.operatorSecrets.containsSecret(expandInScopes(JSON.stringify(contents))))
          needed.push(createApproval('secrets', url));
      }
      const approval = createApproval('private', url);
      reached.set(formatApprovalKey(approval), approval);
    }
  }

  needed.push(...(await Promise.all([...reached.values()].map((host) => filterBlockedHost(run, host)))).flat());
  const pending = new Map(
    needed
      .filter((candidate) => !run.approvals.isGranted(candidate))
      .map((candidate) => [formatApprovalKey(candidate), candidate]),
  );
  if (pending.size === 0) return;
  for (const approval of await run.call.approve([...pending.values()])) run.approvals.grantApproval(approval);
}

function groupByTarget({ collection }: RunContext, requests: RequestSource[]): RequestTarget[] {
  const targets = new Map<string, RequestTarget>();
  for (const source of requests) {
    let inherited: Inherited;
    try {
      inherited = inherit(collection, source);
    } catch {
      // A folder file of `source` does not parse, so the request will not be sent.
      continue;
    }
    const { auth, headers, variables } = inherited;
    const { url, params, body } = source.model.request;
    const tokenUrls = auth.mode === 'oauth2' ? [auth.oauth2?.accessTokenUrl, auth.oauth2?.refreshTokenUrl] : [];
    for (const target of [url, ...tokenUrls].filter(Boolean)) {
      const urlPrefix = URL_PREFIX.exec(String(target))?.[0] ?? '';
      const key = JSON.stringify([urlPrefix, variables.folder, variables.request]);
      const entry = targets.get(key) ?? { urlPrefix, variables, contents: [] };
      entry.contents.push(target, params, headers, body, selectActiveAuth(auth));
      targets.set(key, entry);
    }
  }
  return [...targets.values()];
}

function filterBlockedHost({ guard }: RunContext, approval: Approval): Promise<Approval[]> {
  return guard.pinHost(approval.host, approval.port).then(
    () => [],
    (error: unknown) => (Object(error).approvable ? [approval] : []),
  );
}
