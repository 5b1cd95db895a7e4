import { serializeParameter } from '@kennel/bruno-openapi';
import type { Param, Variable } from '../../model/index.ts';
import type { OperationValues } from './sample-operation.ts';
import { encodeUrlText, formatLine, renderReferences } from './templates.ts';

export interface ConvertedPath {
  /** The URL path, including any query string in the operation's path. */
  path: string;
  params: Param[];
  variables: Variable[];
}

/**
 * Bruno substitutes only whole `:name` segments, so a partial-segment parameter becomes a request variable. Its name
 * is added to `variableNames`, the set of variable names that the request uses.
 */
export function convertPath(
  template: string,
  { parameters }: OperationValues,
  variableNames: Set<string>,
): ConvertedPath {
  const params = new Map<string, Param>();
  const variables = new Map<string, Variable>();
  const paramNames = new Set<string>();

  function convertExpression(parameterName: string, isWholeSegment: boolean): string {
    const known = (isWholeSegment ? params : variables).get(parameterName);
    const name = known?.name ?? reserveName(parameterName, isWholeSegment ? paramNames : variableNames);
    if (!known) {
      const entry = parameters.find(({ parameter }) => parameter.in === 'path' && parameter.name === parameterName);
      const value = renderReferences((entry && serializeParameter(entry.parameter, entry.value)[0]?.value) ?? '');
      const row = { name, value, enabled: true, ...describeRow(entry?.parameter.description) };
      if (isWholeSegment) params.set(parameterName, { ...row, type: 'path' });
      else variables.set(parameterName, { ...row, local: false });
    }
    return isWholeSegment ? `:${name}` : `{{${name}}}`;
  }

  const [withoutFragment = ''] = template.split('#');
  const parts = withoutFragment.split(/\{([^{}]+)\}/);
  const converted = parts.map((part, index) => {
    if (index % 2 === 0) return encodeUrlText(part);
    const [before = '', after = ''] = [parts[index - 1], parts[index + 1]];
    const endsSegment = after.startsWith('/') || (after === '' && index === parts.length - 2);
    return convertExpression(part, before.endsWith('/') && endsSegment);
  });
  return { path: converted.join(''), params: [...params.values()], variables: [...variables.values()] };
}

/** Adds a valid variable name for `parameterName` to `usedNames`, and returns it. */
export function reserveName(parameterName: string, usedNames: Set<string>): string {
  let name = parameterName.replace(/\W/g, '_');
  while (usedNames.has(name)) name += 'Param';
  usedNames.add(name);
  return name;
}

export function describeRow(description: string | undefined): { description?: string } {
  const line = formatLine(description ?? '');
  return line ? { description: line } : {};
}

/** A server URL without a scheme, such as `//example.com`, uses HTTPS. */
export function formatBaseUrl(url: string): string {
  return encodeUrlText(url.replace(/^\/\//, 'https://'));
}
