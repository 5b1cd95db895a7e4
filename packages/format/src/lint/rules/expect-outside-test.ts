import { findCalls } from '../analysis/scripts.ts';
import type { Rule } from '../framework/rule.ts';

export const expectOutsideTest: Rule = {
  name: 'expect-outside-test',
  severity: 'warning',
  *settings(file) {
    const call = findCalls(file, /^expect$/).find(({ inFunction }) => !inFunction);
    if (!call) return;
    yield {
      at: call.at,
      message: 'Outside test(), expect is not counted when it passes, and ends the script when it fails.',
      remedy: 'Wrap it: test("name", () => { ... }).',
    };
  },
};
