import { assignOnFastPath, passesFastPath } from './assertions/fast-path.ts';
import type { AssertionOutcome, Sandbox, SandboxOptions } from './contract.ts';

/**
 * Creates the sandbox for one run. The engine is loaded by the first script, or the first expression that requires it.
 *
 * @example
 * const sandbox = createSandbox({ mode: 'safe', thread: 'worker' });
 * const { tests, failure } = await sandbox.runScripts(job, host);
 * await sandbox.close();
 */
export function createSandbox(options: SandboxOptions): Sandbox {
  let loading: Promise<Sandbox> | undefined;
  const loadSessions = (): Promise<Sandbox> => {
    loading ??= import('./session/session-sandbox.ts').then(({ createSessionSandbox }) =>
      createSessionSandbox(options),
    );
    return loading;
  };

  return {
    async runScripts(job, host) {
      if (job.scripts.every(({ code }) => /^[\s;]*$/.test(code))) return { tests: [] };
      return (await loadSessions()).runScripts(job, host);
    },

    async checkAssertions(job, checks, host) {
      const passed = checks.map((check) => !job.tracked && passesFastPath(check, job.response));
      const undecided = checks.filter((_, index) => !passed[index]);
      const outcomes = undecided.length > 0 ? await (await loadSessions()).checkAssertions(job, undecided, host) : [];
      return passed.map((pass) => (pass ? { status: 'pass' } : (outcomes.shift() as AssertionOutcome)));
    },

    async assignVariables(job, assignments, host) {
      if (assignOnFastPath(assignments, job.response, host)) return [];
      return (await loadSessions()).assignVariables(job, assignments, host);
    },

    warmUp() {
      // The rejection is ignored here, because the first script reports the load failure and its cause.
      loadSessions()
        .then((loaded) => loaded.warmUp())
        .catch(() => {});
    },

    async close() {
      await (await loading)?.close();
    },
  };
}
