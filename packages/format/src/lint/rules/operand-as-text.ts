import { parseAssertion } from '../../rules/assertions.ts';
import { listValueFields } from '../analysis/fields.ts';
import type { Rule } from '../framework/rule.ts';

const API_EXPRESSION = /^(res\.(body|status|headers)\b|res\(|req\.(body|headers)\b|(bru|req|res)\.get\w+\()/;

export const operandAsText: Rule = {
  name: 'operand-as-text',
  severity: 'warning',
  request: ({ model }) =>
    listValueFields(['request', 'assertions'], model.request.assertions)
      .filter(({ text }) => API_EXPRESSION.test(parseAssertion(text).operand.trim()))
      .map(({ path }) => ({
        at: path,
        message: 'Bruno does not evaluate this operand, but compares with its text.',
        // biome-ignore lint/suspicious/noTemplateCurlyInString: shows the syntax of an operand.
        remedy: 'Use a {{variable}} or a test. ${...} evaluates an expression, but gives a string.',
      })),
};
