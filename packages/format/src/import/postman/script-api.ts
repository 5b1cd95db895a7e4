import { MEMBERS, VARIABLE_MEMBERS } from './members.ts';
import { IMPLICIT_GLOBALS } from './script-helpers.ts';
import { normalizeTemplates, normalizeVariableName } from './variable-names.ts';

/** Describes Postman's script API, or an API that is modeled on it. */
export interface ScriptApi {
  /** Maps each global of the API to the first segment of its paths in `members`. */
  roots: Map<string, string>;
  members: Map<string, string>;
  /** A subset of the keys of `IMPLICIT_GLOBALS`. */
  implicitGlobals: string[];
  /** The globals that a script assigns, and that Bruno may not preserve for another script. */
  sharedGlobals?: Set<string>;
  /** Whether `skipRequest` also terminates the script. */
  exitsOnSkip: boolean;
  /** Converts the string literal that is the first argument of `path`. Returns undefined if it has no equivalent. */
  convertArgument(path: string, value: string): string | null | undefined;
}

const ROOTS = new Map(['pm', 'postman', 'request', 'responseCookies', 'Backbone', '$'].map((name) => [name, name]));
const ITEM_ID = /^[\da-f-]{36,}$/i;

export function createPostmanApi(requestNames: Set<unknown>, sharedGlobals: Set<string>): ScriptApi {
  return {
    roots: ROOTS,
    members: MEMBERS,
    implicitGlobals: Object.keys(IMPLICIT_GLOBALS),
    sharedGlobals,
    exitsOnSkip: true,
    convertArgument(path, value) {
      if (VARIABLE_MEMBERS.has(path)) return normalizeVariableName(value);
      if (path === 'pm.require') return getPackageName(value);
      // An unknown name, such as 'null', ends the iteration in Postman, and is ignored by Bruno.
      if (path.endsWith('.setNextRequest'))
        return requestNames.has(value) ? value.trim() : ITEM_ID.test(value) ? undefined : null;
      return path.endsWith('.replaceIn') ? normalizeTemplates(value) : value;
    },
  };
}

/** Returns undefined for a package of a Postman team or of JSR, which cannot be installed from npm. */
function getPackageName(specifier: string): string | undefined {
  return /^(@|jsr:)/.test(specifier) ? undefined : specifier.replace(/^npm:(.[^@]*).*/, '$1');
}
