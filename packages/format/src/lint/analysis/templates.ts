import { memoize } from '../framework/memoize.ts';
import type { Field, SettingsFile } from '../framework/rule.ts';
import { listAuthFields, listBodyFields, listEnabledRows, listValueFields, toTextFields } from './fields.ts';

export interface Template {
  name: string;
  field: Field;
  index: number;
}

// Braces that enclose a quote or a line end belong to another syntax, such as GraphQL or JSON.
const TEMPLATE = /\{\{([^{}"\n]{1,200})\}\}/g;

export function findTemplates(field: Field): Template[] {
  if (!field.text.includes('{{')) return [];
  return Array.from(field.text.matchAll(TEMPLATE), ({ 1: name = '', index }) => ({ name, field, index }));
}

/** `{{user.id}}` may refer to a variable of that name, or to a property of `user`. */
export function listTemplateNames({ name }: Pick<Template, 'name'>): string[] {
  return [name, ...name.split(/[.[]/, 1)];
}

/** Returns the first occurrence of each `{{name}}` in the fields that Bruno interpolates. */
export const listFileTemplates: (file: SettingsFile) => Template[] = memoize((file) => {
  const firstUses = new Map<string, Template>();
  for (const template of listInterpolatedFields(file).flatMap(findTemplates)) {
    firstUses.getOrInsert(template.name, template);
  }
  return [...firstUses.values()];
});

function listInterpolatedFields(file: SettingsFile): Field[] {
  const { model } = file;
  const shared = [
    ...listValueFields(['request', 'headers'], model.request?.headers),
    ...listAuthFields(file),
    ...listValueFields(['request', 'vars', 'req'], model.request?.vars.req),
  ];
  if (!('type' in model)) return shared;
  const { url, params, assertions } = model.request;
  const pathParams = listEnabledRows(['request', 'params'], params).filter(({ row }) => row.type === 'path');
  return [
    ...toTextFields(['request', 'url'], url),
    ...pathParams.flatMap(({ row, path }) => toTextFields([...path, 'value'], row.value)),
    ...shared,
    ...listBodyFields(file),
    ...listValueFields(['request', 'assertions'], assertions),
  ];
}
