import type { RequestDetails, Scripts } from '../model/index.ts';
import type { ScriptSlot, SharedChanges, SharedFields } from './types.ts';
import { omitEmptyFields, toText } from './values.ts';

type ScriptOwner = Pick<RequestDetails, 'script' | 'tests'>;

const KEYS: Record<ScriptSlot, keyof Scripts | 'tests'> = {
  'pre-request': 'req',
  'post-response': 'res',
  tests: 'tests',
  'before-call-start': 'beforeCallStart',
  'before-message-send': 'beforeMessageSend',
  'after-message-receive': 'afterMessageReceive',
  'after-call-end': 'afterCallEnd',
};
const SLOTS = Object.keys(KEYS) as ScriptSlot[];

export function toScriptFields({ script, tests }: Partial<ScriptOwner>): NonNullable<SharedFields['scripts']> {
  const code = { ...script, tests };
  return omitEmptyFields(Object.fromEntries(SLOTS.map((slot) => [slot, toText(code[KEYS[slot]])])));
}

export function applyScriptChanges(owner: ScriptOwner, { scripts, scriptMode }: SharedChanges): ScriptOwner {
  const code = { ...owner.script, tests: owner.tests };
  for (const slot of SLOTS) {
    const input = scripts === null ? null : scripts?.[slot];
    if (input === undefined) continue;
    const previous = scriptMode === 'append' && input !== null ? toText(code[KEYS[slot]]).trimEnd() : '';
    code[KEYS[slot]] = [previous, input].filter(Boolean).join(getSeparator(previous, input ?? ''));
  }
  const { tests, ...script } = code;
  return { script, tests };
}

/**
 * Without a semicolon, JavaScript parses a line that starts with a bracket as a continuation of the previous statement.
 */
function getSeparator(previous: string, added: string): string {
  return /^\s*[([`]/.test(added) && !previous.endsWith(';') ? '\n\n;' : '\n\n';
}
