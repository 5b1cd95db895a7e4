import type { Collection } from '../../model/collection.ts';
import { memoize } from '../framework/memoize.ts';
import type { SettingsFile } from '../framework/rule.ts';
import { listSettingsFiles } from '../framework/subjects.ts';
import { listAllScripts } from './modules.ts';
import { analyzeScript, matchesSegments } from './scripts.ts';

interface Assignment {
  /** The name of the function, such as `bru.setEnvVar`. A post-response variable has the effect of `bru.setVar`. */
  setter: string;
  /** Undefined for a module. */
  file: SettingsFile | undefined;
}

/** The variables that any script or post-response variable of the collection may set. */
export interface RuntimeNames {
  /** The assignments whose variable name is a constant. */
  assignments: Map<string, Assignment[]>;
  /** Whether a script computes a variable name that may equal `name`. */
  mayCompute(name: string): boolean;
  maySet(name: string): boolean;
}

const SETTER = /\bset\w*Var\b/;

export const getRuntimeNames: (collection: Collection) => RuntimeNames = memoize((collection) => {
  const assignments = new Map<string, Assignment[]>();
  for (const file of listSettingsFiles(collection)) {
    for (const { name } of file.model.request?.vars.res ?? [])
      assignments.getOrInsert(name, []).push({ setter: 'bru.setVar', file });
  }
  const scripts = listAllScripts(collection);
  const partialNames = new Map<string, string[]>();
  let computesNames = false;

  for (const { field, file } of scripts) {
    for (const { callee, segments } of SETTER.test(field.text) ? analyzeScript(field).calls : []) {
      if (!SETTER.test(callee)) continue;
      if (segments.length === 1) assignments.getOrInsert(segments[0] ?? '', []).push({ setter: callee, file });
      else if (segments.some(Boolean)) partialNames.set(segments.join('*'), segments);
      else computesNames = true;
    }
  }

  // If a variable name is fully computed, any word in any script is a possible name.
  const words = new Set(computesNames ? scripts.flatMap(({ field }) => field.text.match(/[\w-]+/g) ?? []) : []);
  const patterns = [...partialNames.values()];
  const mayCompute = (name: string): boolean => words.has(name) || patterns.some((item) => matchesSegments(name, item));
  return { assignments, mayCompute, maySet: (name) => assignments.has(name) || mayCompute(name) };
});
