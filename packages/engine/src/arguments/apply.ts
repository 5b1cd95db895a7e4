import { findNearestNames, isRecord } from '@kennel/bruno-core';
import type { RequestArguments } from '../options.ts';
import type { InheritedRequest, InterpolatedRequest } from '../shared/request.ts';
import { escapeTemplates } from '../templates/escapes.ts';
import { mapStrings } from '../templates/expand.ts';
import type { RequestVariables } from '../variables/request-variables.ts';
import { createArgumentError } from './encode.ts';
import { type InterpolateRequest, interpolateWithArguments } from './interpolate.ts';
import { containsTemplateSyntax, mergeDeep, parseJsonTemplate, stringifyJsonTemplate } from './json-template.ts';
import { listPathParamNames, splitUrl } from './templates.ts';
import { escapeArgumentVariables, listTemplateNames } from './variables.ts';

/** Stores `value` in a new request variable, and returns the template that refers to it. */
type BindValue = (value: unknown) => string;

export interface BoundArguments {
  /** The request, with template placeholders that reference the arguments. */
  request: InheritedRequest;
  /** Wraps the interpolation stage, to encode each argument for its position. */
  encodeArguments(request: InheritedRequest, interpolateRequest: InterpolateRequest): InterpolatedRequest;
}

/** Writes `args` into `request` before its scripts run. A nested request receives only `args.vars`. */
export function applyArguments(
  request: InheritedRequest,
  args: RequestArguments,
  variables: RequestVariables,
  isNested: boolean,
): BoundArguments {
  const { scopes, group } = variables;
  // Maps each variable name to its argument value.
  const boundValues = new Map<string, string>();
  for (const [name, value] of Object.entries(escapeArgumentVariables(args))) {
    if (scopes.folder.has(name) || scopes.request.has(name)) scopes.request.set(name, value);
    for (const template of listTemplateNames(name)) boundValues.set(template, String(args.vars?.[name]));
  }
  const encodeArguments: BoundArguments['encodeArguments'] = (scripted, interpolateRequest) =>
    interpolateWithArguments(scripted, variables, boundValues, interpolateRequest);
  if (isNested) return { request, encodeArguments };

  // A script may copy an argument to another field, so templates in the value are escaped for all fields.
  group.session.responseTemplates.recordTemplates(JSON.stringify(args));
  const bindValue: BindValue = (value) => {
    const name = `$argument.${boundValues.size}`;
    boundValues.set(name, String(value));
    scopes.request.set(name, escapeTemplates(String(value)));
    return `{{${name}}}`;
  };
  const pathParams = buildPathParams(request, args.params ?? {}, bindValue);
  const url = args.query ? buildUrl(request.url, args.query, bindValue) : request.url;
  const body = args.body === undefined ? request.body : buildBody(request, args.body, bindValue);
  return { request: { ...request, pathParams, url, body }, encodeArguments };
}

function buildPathParams(
  { url, pathParams }: InheritedRequest,
  params: NonNullable<RequestArguments['params']>,
  bindValue: BindValue,
): InheritedRequest['pathParams'] {
  const knownNames = listPathParamNames(url);
  const boundParams = Object.entries(params).map(([name, value]) => {
    if (!knownNames.includes(name))
      throw createArgumentError(`The URL has no path parameter "${name}".`, findNearestNames(name, knownNames));
    return { name, value: bindValue(value), type: 'path', enabled: true };
  });
  return [...pathParams.filter(({ name }) => !Object.hasOwn(params, name)), ...boundParams];
}

function buildUrl(url: string, query: NonNullable<RequestArguments['query']>, bindValue: BindValue): string {
  const { base, pairs } = splitUrl(url);
  const entries = replaceEntries(pairs, query, (name, value) => ({
    name,
    value: '',
    text: `${bindValue(name)}=${bindValue(value)}`,
  }));
  return entries.length ? `${base}?${entries.map(({ text }) => text).join('&')}` : base;
}

function buildBody({ body, bodyMode }: InheritedRequest, given: unknown, bindValue: BindValue): unknown {
  const mergeJson = (saved: unknown): string => {
    const safe = mapStrings(given, (text) => (containsTemplateSyntax(text) ? bindValue(text) : text));
    return stringifyJsonTemplate(mergeDeep(parseJsonTemplate(String(saved)), safe));
  };
  switch (bodyMode) {
    case 'json':
      return mergeJson(body);
    case 'graphql':
      if (!isRecord(given)) throw createArgumentError('"body" must be an object of GraphQL variables.');
      return { ...Object(body), variables: mergeJson(Object(body).variables) };
    case 'text':
    case 'xml':
    case 'sparql':
      if (typeof given !== 'string') throw createArgumentError('"body" must be a string.');
      return escapeTemplates(given);
    case 'formUrlEncoded':
    case 'multipartForm':
      if (!isRecord(given) || Object.values(given).flat().some(isRecord))
        throw createArgumentError('"body" must be an object of form fields, each a text or a list of texts.');
      for (const { name, type } of body as { name: string; type?: string }[]) {
        if (type === 'file' && given[name])
          throw createArgumentError(`"${name}" is a file, which no argument can choose.`);
      }
      // The part type is always text, so that an argument cannot specify a file path to upload.
      return replaceEntries(body as { name: string }[], given, (name, value) => ({
        name,
        value: escapeTemplates(String(value)),
        type: 'text',
        enabled: true,
      }));
    default:
      throw createArgumentError('This request takes no "body".');
  }
}

/**
 * Each entry of `given` replaces the first `saved` entry of its name, or is appended. A list repeats the name, and
 * `null` removes it.
 */
function replaceEntries<Entry extends { name: string }>(
  saved: Entry[],
  given: Record<string, unknown>,
  createEntry: (name: string, value: unknown) => Entry,
): Entry[] {
  const pending = new Map(Object.entries(given));
  const takeEntries = (name: string): Entry[] => {
    const values = [pending.get(name) ?? []].flat();
    pending.delete(name);
    return values.map((value) => createEntry(name, value));
  };
  const retained = saved.flatMap((savedEntry) =>
    Object.hasOwn(given, savedEntry.name) ? takeEntries(savedEntry.name) : savedEntry,
  );
  return [...retained, ...[...pending.keys()].flatMap(takeEntries)];
}
