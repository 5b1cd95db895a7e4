import type { YamlNode } from '../../yml/node.ts';
import type { NoteCollector } from '../common/imported.ts';
import { prependScript } from '../common/scripts.ts';
import { MEMBERS, VARIABLE_MEMBERS } from '../postman/members.ts';
import type { ScriptApi } from '../postman/script-api.ts';
import { translateScript } from '../postman/translate-script.ts';
import { formatVariableName } from './environments.ts';
import type { TemplateConverter, WorkspaceContext } from './templates.ts';

export interface ScriptContext extends WorkspaceContext {
  notes: NoteCollector;
  /** The variables whose object values were flattened to dotted names. */
  objectNames: Set<string>;
  /** Receives the name of each helper that a translated script declares. */
  helperNames: Set<string>;
}

/** Each environment of the collection includes the base environment, which Insomnia exposes under these names. */
const BASE_SCOPE = /^pm\.(baseEnvironment|collectionVariables)\./;

const INSOMNIA_MEMBERS = new Map<string, string>([
  ...MEMBERS,
  ...['baseEnvironment', 'collectionVariables'].flatMap((scope) =>
    ['get', 'set', 'has', 'unset', 'replaceIn'].map((member): [string, string] => [
      `pm.${scope}.${member}`,
      MEMBERS.get(`pm.environment.${member}`) as string,
    ]),
  ),
  ['pm.variables.get', 'getInsomniaVar'],
  ['pm.response.body', 'getResponseText()'],
  ['pm.info.iteration', 'getIterationNumber()'],
]);
for (const member of ['clear', 'toObject']) INSOMNIA_MEMBERS.delete(`pm.collectionVariables.${member}`);

/** Translates the scripts of `node`. A pre-request script precedes the code that computes template tags. */
export function convertScripts(node: YamlNode, templates: TemplateConverter, context: ScriptContext): void {
  for (const [phase, key] of [
    ['req', 'preRequest'],
    ['res', 'afterResponse'],
  ] as const) {
    const source = (node.get(`${key}Script`).toText() || node.get('scripts').get(key).toText()).trim();
    if (!source) continue;
    const { code, declaredNames } = translateScript(source, createScriptApi(templates, context), context.notes);
    for (const name of declaredNames) context.helperNames.add(name);
    prependScript(templates.scripts, phase, code);
  }
}

function createScriptApi(templates: TemplateConverter, context: ScriptContext): ScriptApi {
  return {
    roots: new Map(['insomnia', 'pm', '$'].map((name) => [name, 'pm'])),
    members: INSOMNIA_MEMBERS,
    implicitGlobals: ['_'],
    exitsOnSkip: false,
    convertArgument(path, value) {
      if (path.endsWith('.replaceIn')) return templates.convertText(value);
      if (path.endsWith('.setNextRequest')) return context.chain.getRequestName(value) ?? value;
      if (!VARIABLE_MEMBERS.has(path) && !BASE_SCOPE.test(path)) return value;
      const name = formatVariableName([value]);
      return context.objectNames.has(name) ? undefined : context.resolveName(name);
    },
  };
}
