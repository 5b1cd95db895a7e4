import { findCalls } from '../analysis/scripts.ts';
import type { Rule } from '../framework/rule.ts';

const PARSED_BODY = ['res.getBody()', 'res.body'];

export const bodyParsedTwice: Rule = {
  name: 'body-parsed-twice',
  severity: 'warning',
  settings: (file) =>
    findCalls(file, /^JSON\.parse$/)
      .filter(({ argument = '', isGuarded }) => PARSED_BODY.includes(argument) && !isGuarded)
      .map(({ at, argument }) => ({
        at,
        message: `Bruno has already parsed a JSON body, so JSON.parse(${argument}) throws.`,
        remedy: `Use ${argument} as it is.`,
      })),
};
