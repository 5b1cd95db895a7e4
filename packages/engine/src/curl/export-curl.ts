import { relative } from 'node:path';
import { type CurlRequest, formatCurlCommand, KennelError, toErrorData } from '@kennel/bruno-core';
import { isCredentialName } from '@kennel/bruno-format';
import { findUnresolvedVariables } from '../arguments/templates.ts';
import { authorizeRequest } from '../pipeline/authorize.ts';
import type { RequestContext } from '../pipeline/context.ts';
import { inheritRequest } from '../pipeline/inherit.ts';
import { interpolateRequest } from '../pipeline/interpolate.ts';
import { createEmptyResult, createRequestContext } from '../pipeline/run-request.ts';
import { createCall, resolveRedirectRules } from '../pipeline/send.ts';
import { HTTP_PROTOCOL } from '../protocols/http.ts';
import type { RunContext } from '../run/context.ts';
import { registerHeaders } from '../secrets/headers.ts';
import { maskError } from '../secrets/mask-result.ts';
import { Session } from '../session/session.ts';
import type { InheritedRequest, RequestSource } from '../shared/request.ts';
import { loadEnvironment } from '../variables/environment.ts';
import { GroupVariables } from '../variables/group-variables.ts';
import { lookUpVariable } from '../variables/lookup.ts';
import { convertAuth, selectStaticAuth } from './auth.ts';
import { convertBody } from './body.ts';
import { convertRedirects } from './redirects.ts';
import { ShellVariables } from './shell-variables.ts';

/** Matches `$secrets.` and `$oauth2.` names too, but no dynamic variable or prompt. */
const STORED_VARIABLE = /\{\{((?:\$(?:secrets|oauth2)\.|[\p{L}\p{N}_])[^{}"\n]*)\}\}/gu;

export interface CurlExport {
  /** The command in POSIX shell syntax. It contains no secret. */
  command: string;
  /** The description of each shell variable that `command` requires, by name. */
  variables: Record<string, string>;
  /** The differences between `command` and a run of the request, and the warnings of its stages. */
  notes: string[];
}

/** Runs the stages that precede sending, except scripts. `run.call.dryRun` must be true. */
export async function exportCurl(run: RunContext, source: RequestSource): Promise<CurlExport> {
  const result = createEmptyResult(source, run.startTime);
  if (result.kind === 'grpc' || result.kind === 'websocket')
    throw new KennelError('UNSUPPORTED_PROTOCOL', `A ${result.kind} request cannot be exported as a curl command`);
  const group = new GroupVariables(run.variableSettings, {
    session: run.call.session?.copy() ?? new Session(),
    environment: await loadEnvironment(run.collection, run.call),
    variables: run.call.variables,
  });
  try {
    return await convertRequest(createRequestContext(run, group, source, result));
  } catch (error) {
    if (!(error instanceof KennelError)) throw error;
    const { code, message, remedy } = maskError(run.masker, toErrorData(error));
    throw new KennelError(code, message, { remedy });
  }
}

async function convertRequest(context: RequestContext): Promise<CurlExport> {
  const { run, source, variables, http, result } = context;
  const shell = new ShellVariables(run.masker, variables.scopes);
  const { request: inherited } = await inheritRequest(HTTP_PROTOCOL, context);
  for (const name of listUnsetSecrets(inherited, context))
    variables.scopes.runtime.set(name, shell.createPlaceholder(name));
  const request = interpolateRequest(inherited, HTTP_PROTOCOL, undefined, context);
  const call = await createCall(request, HTTP_PROTOCOL, context);
  await authorizeRequest({ ...request, auth: selectStaticAuth(request.auth) }, call, context);

  const hop = http.copyWithCookies(call.hop);
  registerHeaders(run.masker, hop.headers.toObject());
  const auth = convertAuth(request.auth, hop, shell);
  const body = convertBody(request, hop, run, shell);
  const headers = hop.headers.toList();
  const curlRequest: CurlRequest = {
    method: hop.method,
    url: shell.replaceSecrets(hop.url.href, 'url'),
    headers: headers.map(([name, value]) => [run.masker.maskString(name), shell.replaceFieldSecrets(name, value)]),
    body,
    options: auth.options,
  };
  const redirects = convertRedirects(resolveRedirectRules(request, source).limit, curlRequest);
  const notes = [
    ...generateDifferenceNotes(inherited, headers, run.collection.root),
    ...[auth, redirects].flatMap(({ note }) => note ?? []),
    ...result.warningDetails.filter(({ code }) => code !== 'BRU_DIFFERENCE').map(({ message }) => message),
  ];
  return {
    command: formatCurlCommand({ ...curlRequest, maxRedirects: redirects.maxRedirects }),
    variables: Object.fromEntries(shell.descriptions),
    notes: notes.map((note) => run.masker.maskString(note)),
  };
}

/**
 * Returns the declared secrets that have no value, and the undefined variables that are external secrets or have a
 * credential's name.
 */
function listUnsetSecrets(request: InheritedRequest, { variables: { scopes, group } }: RequestContext): string[] {
  const { secretNames, externalSecrets } = group.environment;
  return [
    ...[...secretNames].filter((name) => (lookUpVariable(scopes, name) ?? '') === ''),
    ...findUnresolvedVariables(request, scopes, STORED_VARIABLE).filter(
      (name) => isCredentialName(name) || externalSecrets.findUnavailability(name),
    ),
  ];
}

function* generateDifferenceNotes(
  { scripts }: InheritedRequest,
  headers: [string, string][],
  root: string,
): Generator<string> {
  for (const { file } of scripts['pre-request'])
    yield `The pre-request script in ${relative(root, file)} was not run, so the command omits its changes.`;
  for (const [name, value] of headers)
    if (/[\x80-\xff]/.test(value) && !/[\u0100-\uffff]/.test(value))
      yield `curl sends the ${name} header in UTF-8, where a run sends it in Latin-1.`;
}
