import { isCredentialName } from '../../rules/credentials.ts';
import { findCalls } from '../analysis/scripts.ts';
import type { Rule } from '../framework/rule.ts';

// Bruno writes a variable to its file after the script, unless the environment declares it as a secret.
export const storedCredential: Rule = {
  name: 'stored-credential',
  severity: 'warning',
  contextual: true,
  *settings(file, { environments, globalEnvironments }) {
    for (const { at, callee, segments, hasEmptyValue } of findCalls(file, /^bru\.set(Env|GlobalEnv|Collection)Var$/)) {
      const [name = ''] = segments;
      if (segments.length > 1 || hasEmptyValue || !isCredentialName(name)) continue;
      if (callee === 'bru.setCollectionVar') {
        const message = `Bruno writes "${name}" in plain text to the collection's file.`;
        yield { at, message, remedy: 'Keep it in memory, with bru.setVar and bru.getVar.' };
        continue;
      }
      const targets = callee === 'bru.setEnvVar' ? environments : globalEnvironments;
      const exposed = targets.filter(({ secretNames }) => !secretNames.includes(name)).map((target) => target.name);
      if (exposed.length === 0) continue;
      yield {
        at,
        message: `Bruno writes "${name}" in plain text to the file of the selected environment.`,
        remedy: `Declare it as a secret in ${exposed.join(', ')}; or use bru.setVar and bru.getVar.`,
      };
    }
  },
};
