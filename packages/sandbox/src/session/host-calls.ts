import { formatWithOptions } from 'node:util';
import type { Job, ScriptHost, ScriptJob } from '../contract.ts';
import type { HostCalls } from '../protocol/calls.ts';
import { getBodyPart, getBodySlice } from './body-parts.ts';
import { getRequestHead } from './realm-options.ts';
import type { SourceRegistry } from './source-registry.ts';

export function createHostCalls(job: Job & Partial<ScriptJob>, host: ScriptHost, sources: SourceRegistry): HostCalls {
  return {
    getVariable: (scope, name) => host.getVariable(scope, name),
    hasVariable: (scope, name) => host.hasVariable(scope, name),
    getVariables: (scope) => host.getVariables(scope),
    setVariable: (scope, name, value, callSite) => host.setVariable(scope, name, value, callSite),
    deleteVariable: (scope, name) => host.deleteVariable(scope, name),
    clearVariables: (scope) => host.clearVariables(scope),
    getExpressionVariables: (use) => host.getExpressionVariables(use),
    interpolate: (text, callSite) => host.interpolate(text, callSite),
    resetOauth2Credential: (id) => host.resetOauth2Credential(id),
    getCookies: (url, order) => host.getCookies(url, order),
    setCookie: (url, cookie) => host.setCookie(url, cookie),
    deleteCookies: (url, name) => host.deleteCookies(url, name),
    clearCookies: () => host.clearCookies(),
    // Output is neither truncated nor wrapped, because the caller can only mask a complete secret.
    log: (level, values) => host.log(level, formatWithOptions(UNTRUNCATED_FORMAT, ...values)),
    findCallSite: (stack, kind) => sources.findCallSite(stack, kind),
    readModule: (name, directory) => sources.readModule(name, directory),
    getRequestHead: () => getRequestHead(job),
    getRequestBody: () => job.readRequestBody?.() ?? job.request.body,
    getResponseText: () => job.response?.text ?? '',
    getResponseBytes: () => job.response?.bytes ?? new Uint8Array(),
    getBodyPart: (path) => getBodyPart(job.response?.body, path),
    getBodySlice: (path, start, end) => getBodySlice(job.response?.body, path, start, end),
    getAssertionResults: () => job.assertionResults ?? [],
  };
}

const UNTRUNCATED_FORMAT = { depth: 8, maxStringLength: null, breakLength: Number.POSITIVE_INFINITY, compact: true };
