import type {
  AssertionOutcome,
  Job,
  Sandbox,
  SandboxOptions,
  ScriptFailure,
  ScriptHost,
  ScriptOutcome,
} from '../contract.ts';
import type { GuestReport, GuestTest, Task } from '../protocol/messages.ts';
import type { Runner } from '../protocol/realm.ts';
import { createNestingFailure } from './failures.ts';
import { NestedSemaphore } from './semaphore.ts';
import { Session, type SessionResult } from './session.ts';
import { SourceRegistry } from './source-registry.ts';

async function loadRunner({ mode, thread, processEnv }: SandboxOptions): Promise<Runner> {
  if (mode === 'developer') return new (await import('../runners/developer.ts')).DeveloperRunner(processEnv ?? {});
  if (thread === 'worker') return new (await import('../runners/worker.ts')).WorkerRunner();
  if (thread === 'auto') return new (await import('../runners/auto.ts')).AutoRunner();
  return (await import('../runners/inline.ts')).inlineRunner;
}

/** Creates a sandbox without the fast path: every job runs in a realm. */
export async function createSessionSandbox(options: SandboxOptions): Promise<Sandbox> {
  const runner = await loadRunner(options);
  const semaphore = new NestedSemaphore(runner.capacity);
  const activeSessions = new Set<Session>();
  let closed = false;

  async function runTask(
    job: Job,
    task: Task,
    host: ScriptHost,
    sources: SourceRegistry,
  ): Promise<SessionResult & { session: Session }> {
    const session = new Session({
      job,
      host,
      sources,
      runner,
      semaphore,
      onRelease: () => activeSessions.delete(session),
    });
    activeSessions.add(session);
    if (closed) session.abortJob();
    if (semaphore.exceedsMaxDepth()) session.failJob(createNestingFailure());
    return { session, ...(await session.startTask(task)) };
  }

  /** Returns the result of each evaluated expression, and the `error` for those that a termination left unevaluated. */
  async function evaluateExpressions<T>(
    job: Job,
    task: Task,
    host: ScriptHost,
  ): Promise<{ results: T[]; error: string }> {
    const { session, failure } = await runTask(job, task, host, new SourceRegistry(job.collection, options));
    return { results: session.records as T[], error: failure?.message ?? 'The expression was not evaluated.' };
  }

  return {
    async runScripts(job, host) {
      const sources = new SourceRegistry(job.collection, options);
      const scripts = job.scripts.map((script) => sources.addScript(script));
      const { session, report, failure } = await runTask(job, { kind: 'scripts', scripts }, host, sources);
      const tests = (session.records as GuestTest[]).map(({ stack, ...test }) => {
        const place = sources.findLocation(stack);
        return place ? { ...test, place } : test;
      });
      const outcome: ScriptOutcome = { tests, ...pickEffects(report) };
      if (failure) outcome.failure = failure;
      else if (report?.handlesFailure)
        outcome.onFail = async (error) => logFailure(host, await session.resumeAfterFailure(error));
      return outcome;
    },

    async checkAssertions(job, checks, host) {
      const { results, error } = await evaluateExpressions<AssertionOutcome>(job, { kind: 'assertions', checks }, host);
      return checks.map((_, index) => results[index] ?? { status: 'fail', error });
    },

    async assignVariables(job, assignments, host) {
      const { results, error } = await evaluateExpressions<{ error?: string }>(
        job,
        { kind: 'assignments', assignments },
        host,
      );
      return assignments.flatMap(({ name }, index) => {
        const result = results[index] ?? { error };
        return result.error === undefined ? [] : [{ name, error: result.error }];
      });
    },

    warmUp() {
      if (!closed) runner.warmUp();
    },

    async close() {
      closed = true;
      for (const session of activeSessions) session.abortJob();
      semaphore.close();
      await runner.close();
    },
  };
}

const EFFECT_FIELDS = [
  'request',
  'callSites',
  'responseBody',
  'nextRequest',
  'skipRequest',
  'stopExecution',
  'hasExpectOutsideTest',
  'assertsTrackedValue',
  'extensionsUsed',
];

/** Copies only `EFFECT_FIELDS`, because a script that modifies its globals can add any field to `report`. */
function pickEffects(report: GuestReport = {}): Partial<ScriptOutcome> {
  const effects = Object.fromEntries(Object.entries(report).filter(([name]) => EFFECT_FIELDS.includes(name)));
  return report.removesBody ? { ...effects, request: { ...report.request, body: undefined } } : effects;
}

function logFailure(host: ScriptHost, failure: ScriptFailure | undefined): void {
  if (failure) host.log('error', `Error executing onFail handler: ${failure.message}`);
}
