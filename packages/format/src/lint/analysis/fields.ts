// As in Bruno, the parsers do not validate value types, so a list or a number where a string is expected yields no
// field.

import { isRecord } from '@kennel/bruno-core';
import type { Entry } from '../../model/index.ts';
import type { ModelPath } from '../../source/reader.ts';
import { memoize } from '../framework/memoize.ts';
import type { Field, SettingsFile } from '../framework/rule.ts';

export function toTextFields(path: ModelPath, text: unknown): Field[] {
  return typeof text === 'string' && text ? [{ path, text }] : [];
}

export function listEnabledRows<Row extends Entry<unknown>>(
  path: ModelPath,
  rows: Row[] | null | undefined,
): { row: Row; path: ModelPath }[] {
  return (rows ?? []).flatMap((row, index) => (row.enabled ? { row, path: [...path, index] } : []));
}

export function listValueFields(path: ModelPath, rows: Entry<unknown>[] | null | undefined): Field[] {
  return listEnabledRows(path, rows).flatMap(({ row, path }) => toTextFields([...path, 'value'], row.value));
}

/** Returns the string settings of the active auth mode. The last segment of each path is the setting name. */
export function listAuthFields({ model }: SettingsFile): Field[] {
  const auth = model.request?.auth;
  const key = auth?.mode === 'akamai-edgegrid' ? 'akamaiEdgegrid' : String(auth?.mode);
  const settings: unknown = Object(auth)[key];
  if (!isRecord(settings)) return [];
  return Object.entries(settings).flatMap(([name, text]) => toTextFields(['request', 'auth', key, name], text));
}

/** Returns the string fields of the active body mode. */
export function listBodyFields({ model }: SettingsFile): Field[] {
  if (!('type' in model)) return [];
  const { body } = model.request;
  const path = ['request', 'body', body.mode];
  switch (body.mode) {
    case 'formUrlEncoded':
    case 'multipartForm':
      return listValueFields(path, body[body.mode]);
    case 'graphql':
      return Object.entries(body.graphql ?? {}).flatMap(([part, text]) => toTextFields([...path, part], text));
    case 'grpc':
    case 'ws':
      return (body[body.mode] ?? []).flatMap(({ content }, index) => toTextFields([...path, index], content));
    default:
      return toTextFields(path, Object(body)[body.mode]);
  }
}

export const listScriptFields: (file: SettingsFile) => Field[] = memoize(({ model: { request } }) => [
  ...Object.entries(request?.script ?? {}).flatMap(([name, code]) => toTextFields(['request', 'script', name], code)),
  ...toTextFields(['request', 'tests'], request?.tests),
]);

/** Returns the JavaScript expressions of the post-response variables and of the assertions. */
export function listExpressionFields({ model }: SettingsFile): Field[] {
  const assertions = listEnabledRows(['request', 'assertions'], 'type' in model ? model.request.assertions : []);
  return [
    ...listValueFields(['request', 'vars', 'res'], model.request?.vars.res),
    ...assertions.flatMap(({ row, path }) => toTextFields([...path, 'name'], row.name)),
  ];
}

export function listEnabledNames(rows: Entry<unknown>[] | null | undefined): string[] {
  return (rows ?? []).filter(({ enabled }) => enabled).map(({ name }) => name);
}
