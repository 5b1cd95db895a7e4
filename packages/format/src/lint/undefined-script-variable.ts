import { isVariableDefined } from './analysis/definitions.ts';
import { getRuntimeNames } from './analysis/runtime-names.ts';
import { findCalls } from './analysis/scripts.ts';
import type { Rule } from './framework/rule.ts';
import { undefinedVariable } from './rules/undefined-variable.ts';

/** Applies only to a variable that an edit removed, because a script may read an optional variable by design. */
export const undefinedScriptVariable: Rule = {
  name: undefinedVariable.name,
  severity: undefinedVariable.severity,
  *settings(file, context) {
    for (const { at, callee, segments } of findCalls(file, /^bru\.get\w*Var$/)) {
      const [name = ''] = segments;
      // `bru.getVar` reads only the runtime scope.
      const isDefined =
        callee === 'bru.getVar'
          ? getRuntimeNames(context.collection).maySet(name)
          : isVariableDefined(name, file, context);
      if (segments.length > 1 || isDefined) continue;
      yield {
        at,
        message: `Nothing defines "${name}", so ${callee} returns undefined.`,
        remedy: 'Define the variable again, or change the script.',
      };
    }
  },
};
