import { describe, expect, it } from 'vitest';
import { createSandbox } from '../src/index.ts';
import { createJob, createMemoryHost, MODES, setUpSandbox } from './harness.ts';

describe.each(MODES)('limits ($name)', ({ name, options, safe }) => {
  const { runScript, evaluateScript } = setUpSandbox(options);

  it.each([
    'while (true) {}',
    "test('t', () => { for (;;) try { for (;;); } catch {} })",
    'for (;;) await null',
    'await bru.sleep(1); for (;;) bru.getVar("a")',
    "/(a+)+$/.test('a'.repeat(60) + 'b')",
    'for (;;) Array.prototype.indexOf.call({ length: 2 ** 53 }, 1)',
  ])('times out %s, keeps its earlier effects, and runs the next script', async (code) => {
    const before = "await test('before', () => {}); bru.setVar('a', 1);";
    const { failure, tests, host } = await runScript(before + code, { limits: { computeMs: 400 } });
    expect(failure).toMatchObject({
      code: 'SCRIPT_TIMEOUT',
      message: 'The script was stopped after 400 ms of computing.',
    });
    expect(tests).toEqual([{ description: 'before', status: 'pass' }]);
    expect(host.variables.runtime).toEqual({ a: 1 });
    expect(await evaluateScript('return 1')).toBe(1);
  });

  it.each(
    safe
      ? [
          'all = []; for (;;) all.push(new Uint8Array(1e6))',
          "test('t', () => { const all = []; for (;;) all.push(new Array(1000).fill(0)); })",
          'new Uint8Array(1e9)',
          "let text = 'x'; for (;;) text += text",
        ]
      : ['const all = []; for (;;) all.push(new Array(1e6).fill(0.5))'],
  )('enforces the memory limit on %s', async (code) => {
    expect((await runScript(code)).failure.code).toBe('SCRIPT_MEMORY');
    expect(await evaluateScript('return 1')).toBe(1);
  });

  it.each([
    ['const f = () => f() + 1; f()', 'Maximum call stack size exceeded'],
    ["JSON.parse('['.repeat(1e5))", expect.any(String)],
    ["await Promise.reject(new Error('no'))", 'no'],
    ['nothing', safe ? "'nothing' is not defined" : 'nothing is not defined'],
    ["throw 'text'", 'text'],
    ['throw null', 'null'],
  ])('fails on %s', async (code, message) => {
    expect((await runScript(code)).failure).toMatchObject({ code: 'SCRIPT_ERROR', message });
    expect(await evaluateScript('return 1')).toBe(1);
  });

  it('handles an unhandled rejection in a script without tests as Bruno does, and logs it', async () => {
    const { failure, host } = await runScript("Promise.reject(new Error('lost')); Promise.reject(1).catch(() => {})");
    expect([failure?.message, host.logs]).toEqual(
      safe ? [undefined, ['error: Unhandled rejection: lost']] : ['lost', []],
    );
  });

  it('fails a script that awaits a promise that never settles', async () => {
    const limits = { computeMs: 20_000, totalMs: safe ? undefined : 500 };
    const { failure } = await runScript('await new Promise(() => {})', { limits });
    expect(failure.message).toMatch(safe ? 'never settles' : 'did not finish within 500 ms');
  });

  it('does not count the time in which its thread is not running towards computeMs', async () => {
    const getVariable = () => Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 800);
    const host = createMemoryHost({}, { getVariable });
    const code = "await bru.sleep(1); bru.getVar('a'); for (let i = 0; i < 1e5; i++);";
    expect((await runScript(code, { host, limits: { computeMs: 400 } })).failure).toBeUndefined();
  });

  it('counts sleep time towards totalMs but not computeMs', async () => {
    expect((await runScript('await bru.sleep(600)', { limits: { computeMs: 400 } })).failure).toBeUndefined();
    expect((await runScript('await bru.sleep(1e9)', { limits: { computeMs: 400, totalMs: 50 } })).failure.code).toBe(
      'SCRIPT_TIMEOUT',
    );
  });

  it.each(['await bru.sleep(1e9)', ...(name === 'inline' ? [] : ['for (;;);'])])('aborts %s', async (code) => {
    const controller = new AbortController();
    const host = createMemoryHost({}, { log: () => void setImmediate(() => controller.abort()) });
    const fields = { host, signal: controller.signal, limits: { computeMs: 1e9 } };
    expect((await runScript(`console.log(); ${code}`, fields)).failure.code).toBe('ABORTED');
    expect((await runScript("bru.setVar('a', 1)", fields)).failure.code).toBe('ABORTED');
    expect(host.variables).toEqual({});
    expect(await evaluateScript('return 1')).toBe(1);
  });

  it('aborts its scripts on close', async () => {
    const closingSandbox = createSandbox(options);
    const host = createMemoryHost({}, { log: () => void setImmediate(() => closingSandbox.close()) });
    expect((await closingSandbox.runScripts(createJob('console.log(); await bru.sleep(1e9)'), host)).failure.code).toBe(
      'ABORTED',
    );
  });

  it('isolates concurrent and nested jobs', async () => {
    const runRequest = async (path) => evaluateScript(`mine = 'inner'; await bru.sleep(1); return ${path} * 2`);
    const runNestedJob = (n) =>
      evaluateScript(`mine = ${n}; return [await bru.runRequest('${n}'), mine]`, {
        host: createMemoryHost({}, { runRequest }),
      });
    const numbers = Array.from({ length: safe ? 100 : 10 }, (_, n) => n);
    expect(await Promise.all(numbers.map(runNestedJob))).toEqual(numbers.map((n) => [n * 2, n]));
  });

  it('propagates a host error to the script', async () => {
    const getVariable = () => {
      throw Object.assign(new Error('refused'), { code: 'NO' });
    };
    const code = "try { bru.getVar('a') } catch (error) { return [error.message, error.code] }";
    expect(await evaluateScript(code, { host: createMemoryHost({}, { getVariable }) })).toEqual(['refused', 'NO']);
  });
});

describe('safe mode', () => {
  const { runScript, evaluateScript } = setUpSandbox(MODES[0].options);

  it.each([
    'Array.prototype.indexOf.call({ length: 2 ** 53 }, 1)',
    "new Array(2 ** 32 - 1).join('')",
    "'a'.repeat(3e6).indexOf('a'.repeat(1e6) + 'b')",
    'const [a, b] = [new Uint8Array(5e7), new Uint8Array(5e7)]; for (;;) a.set(b)',
    'const bytes = new Uint8Array(1e8); for (;;) bytes.fill(1)',
    'let p = {}; for (let i = 0; i < 60; i++) p = new Proxy(p, { isExtensible: Reflect.isExtensible }); Object.isExtensible(p)',
    'throw { toString: () => Array.prototype.indexOf.call({ length: 2 ** 53 }, 1), get name() { return String(this) } }',
  ])('times out the slow built-in call %s', async (code) => {
    expect((await runScript(code, { limits: { computeMs: 100 } })).failure.code).toBe('SCRIPT_TIMEOUT');
    expect(await evaluateScript('return 1')).toBe(1);
  });

  it('reports the line of an infinite loop', async () => {
    const findLocation = async (code) => (await runScript(code, { limits: { computeMs: 400 } })).failure.place;
    expect(await findLocation('let n = 0;\n\n[1].forEach(() => { for (;;) n++; });')).toEqual({
      file: 'level-0.bru',
      line: 12,
    });
    expect(await findLocation('for (;;);')).toEqual({ file: 'level-0.bru', line: 10 });
  });

  it('fails a test that can never finish', async () => {
    const { tests } = await runScript("test('t', () => new Promise(() => {}))");
    expect(tests).toEqual([{ description: 't', status: 'fail', error: 'The test never finished.' }]);
  });

  it('limits the depth of a recursive runRequest', async () => {
    const runRecursively = () =>
      evaluateScript("return bru.runRequest('self')", { host: createMemoryHost({}, { runRequest: runRecursively }) });
    expect(await runRecursively()).toBe('threw: bru.runRequest is nested more than 32 deep.');
  });
});

describe('termination of a worker or process', () => {
  it('fails the script in a killed worker, and no other run', async () => {
    const workers = [];
    const collectWorker = (worker) => workers.push(worker);
    process.on('worker', collectWorker);
    // More than `MAX_IDLE_THREADS`, so that the last sandbox starts a new thread.
    const sandboxes = Array.from({ length: 5 }, () => createSandbox(MODES[1].options));
    const replies = [];
    const outcomes = [];
    for (const sandbox of sandboxes) {
      await new Promise((resolveStarted) => {
        const runRequest = () => new Promise((reply) => resolveStarted(replies.push(reply)));
        outcomes.push(sandbox.runScripts(createJob("await bru.runRequest('a')"), createMemoryHost({}, { runRequest })));
      });
    }
    process.off('worker', collectWorker);
    await workers.at(-1).terminate();
    for (const reply of replies) reply();

    const codes = (await Promise.all(outcomes)).map(({ failure }) => failure?.code);
    expect(codes).toEqual([undefined, undefined, undefined, undefined, 'SCRIPT_CRASH']);
    expect((await sandboxes[4].runScripts(createJob('1'), createMemoryHost())).failure).toBeUndefined();
    await Promise.all(sandboxes.map((sandbox) => sandbox.close()));
  });

  const { runScript, evaluateScript } = setUpSandbox(MODES[2].options);

  it('fails only the script that exits its process', async () => {
    const [exited, other] = await Promise.all([
      runScript('process.exit(3)'),
      evaluateScript('await bru.sleep(200); return 1'),
    ]);
    expect(exited.failure).toMatchObject({ code: 'SCRIPT_CRASH', message: expect.stringContaining('code 3') });
    expect(other).toBe(1);
  });
});
