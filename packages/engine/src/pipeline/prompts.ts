import type { InheritedRequest } from '../shared/request.ts';
import { findScopePrompts } from '../variables/lookup.ts';
import { findPrompts } from '../variables/scope.ts';
import type { RequestContext } from './context.ts';

/** Returns whether `request` or a variable has a `{{?prompt}}`, and if so adds a warning that names each. */
export function reportPrompts(
  request: InheritedRequest,
  { variables, warnings }: Pick<RequestContext, 'variables' | 'warnings'>,
): boolean {
  const { url, headers, disabledHeaders, body, pathParams, auth } = request;
  const scripts = Object.values(request.scripts).map((levels) => levels.map(({ code }) => code));
  const parts = [url, headers, disabledHeaders, body, pathParams, auth.mode !== 'none' && auth, scripts];
  const prompts = findPrompts(parts).concat(findScopePrompts(variables.scopes));
  if (prompts.length === 0) return false;
  const names = Array.from(new Set(prompts), (name) => `{{?${name}}}`);
  warnings.addWarning('PROMPT_REQUIRED', `Skipped, because only the Bruno app can ask for ${names.join(', ')}.`);
  return true;
}
