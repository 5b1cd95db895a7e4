import type { NoteCollector } from '../common/imported.ts';
import { IMPLICIT_GLOBALS } from './script-helpers.ts';

/** Comments that the translation inserts where a script may behave differently. */
export const MARKERS = {
  syntaxError: '/* syntax error */',
  computedRequest: '/* computed request */',
  evaluatedCode: '/* untranslated code */',
  sharedGlobal: '/* global of another script */',
  nestedSkip: '/* the script continues */',
};

const MESSAGES = {
  [MARKERS.syntaxError]: 'A script has a syntax error, and was not translated.',
  [MARKERS.computedRequest]: 'A script request is computed. It throws if its auth is not basic or bearer.',
  [MARKERS.evaluatedCode]: 'Code that a script evaluates was not translated, and throws if it uses the source API.',
  [MARKERS.nestedSkip]: 'skipRequest inside a function does not terminate the script.',
  [MARKERS.sharedGlobal]:
    'A script reads a global that another script assigns. Bruno shares globals only within one phase of a request.',
  "require('xml2js')": 'A script parses XML, which needs the developer sandbox.',
  "require('cheerio')": 'A script parses HTML, which needs the developer sandbox.',
  'var responseHeaders = new Proxy': 'responseHeaders ignores the letter case of a name, unlike in Postman.',
  [IMPLICIT_GLOBALS._ as string]: 'A script uses lodash, for which bru needs the developer sandbox.',
};

/** Returns the expression that replaces the API member `name`. */
export function formatFailure(name: string): string {
  return `failUntranslated('${name}')`;
}

/** Registers a note for each marker in the translated `code`, and for each of its `untranslatedNames`. */
export function addScriptNotes(code: string, untranslatedNames: string[], notes: NoteCollector): void {
  for (const name of untranslatedNames)
    notes.addMarker(formatFailure(name), `${name} was not translated, and throws when it is reached.`);
  for (const [marker, message] of Object.entries(MESSAGES)) if (code.includes(marker)) notes.addMarker(marker, message);
}
