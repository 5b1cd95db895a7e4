// The server imports this module at the first tool call, so that it responds to `initialize` sooner.
import { setFlagsFromString } from 'node:v8';
import { createRunner, type Runner, type RunnerOptions } from '@kennel/bruno-engine';

export { compareResponses, Session, scopeToFolder } from '@kennel/bruno-engine';

export function createTunedRunner(options: RunnerOptions): Runner {
  // With V8's default budget the first script triggers optimization of the QuickJS module, which takes longer than most
  // runs and delays process exit. The flag is set after the imports, because a changed flag invalidates Node's code cache.
  setFlagsFromString('--wasm-tiering-budget=300000000');
  return createRunner(options);
}
