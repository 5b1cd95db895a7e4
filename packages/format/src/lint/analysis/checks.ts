import type { RequestFile } from '../../model/collection.ts';
import type { LintContext } from '../framework/rule.ts';

const CHECK_KEYWORD = /\b(test|expect|assert|throw|require)\b/;

/** Whether `file` has an enabled assertion, or its own or an inherited script may check the response. */
export function hasChecks(file: RequestFile, context: LintContext): boolean {
  const { assertions, script } = file.model.request;
  if (assertions.some(({ enabled }) => enabled) || CHECK_KEYWORD.test(Object.values(script).join('\n'))) return true;
  const scripts = context.getInherited(file)?.scripts;
  return !scripts || [...scripts['post-response'], ...scripts.tests].some(({ code }) => CHECK_KEYWORD.test(code));
}
