import type { RequestFile } from '../../model/collection.ts';
import { listBodyFields } from '../analysis/fields.ts';
import { findTemplates, type Template } from '../analysis/templates.ts';
import { memoize } from '../framework/memoize.ts';
import type { Rule } from '../framework/rule.ts';

const JSON_STRING = /"[^"\\\n]*(?:\\.[^"\\\n]*)*"/g;

const findTemplatesInStrings = memoize((file: RequestFile): Template[] => {
  const [field] = file.model.request.body.mode === 'json' ? listBodyFields(file) : [];
  if (!field?.text.includes('{{')) return [];
  return [...field.text.matchAll(JSON_STRING)].flatMap(({ 0: text, index: start }) =>
    findTemplates({ ...field, text }).map(({ name, index }) => ({ name, field, index: start + index })),
  );
});

export const unescapedJsonValue: Rule = {
  name: 'unescaped-json-value',
  severity: 'warning',
  contextual: true,
  *request(file, { environments, getInherited }) {
    for (const template of findTemplatesInStrings(file)) {
      const { name } = template;
      const { collection, folder, request } = getInherited(file)?.variables ?? {};
      const localValue = request?.[name] ?? folder?.[name];
      const values =
        localValue === undefined
          ? [collection, ...environments.map((environment) => environment.variables)].map((scope) => scope?.[name])
          : [localValue];
      if (!values.some(needsJsonEscaping)) continue;
      yield {
        at: template,
        message: `{{${name}}} holds a quote, backslash or line break, which Bruno does not escape for JSON.`,
        remedy: 'Escape the value, or build the body in a script with req.setBody.',
      };
    }
  },
};

function needsJsonEscaping(value: unknown): boolean {
  if (typeof value !== 'string') return false;
  try {
    JSON.parse(`"${value}"`);
    return false;
  } catch {
    return true;
  }
}
