import { stripVTControlCharacters } from 'node:util';
import { expect, test } from 'vitest';
import { createTerminalReporter, escapeTerminalText } from '../src/index.ts';
import {
  formatRequestFile,
  MIXED_OUTCOME_FILES,
  runEchoRequest,
  runFiles,
  runWithRunErrors,
  STATUS_OK,
} from './support.ts';

function renderOutput(result, options = {}) {
  let text = '';
  const terminal = createTerminalReporter({
    write: (chunk) => {
      text += chunk;
    },
    color: false,
    progress: false,
    verbose: false,
    root: result.collection.root,
    ...options,
  });
  terminal.onEvent({ type: 'run-start', total: result.summary.total, groups: result.groups.length });
  for (const group of result.groups)
    for (const request of group.results) terminal.onEvent({ type: 'request-end', group, result: request });
  terminal.finish(result);
  return text.replace(/\d+ ms/g, 'N ms').replace(/127\.0\.0\.1:\d+/g, 'HOST');
}

test('prints plain lines', async () => {
  expect(renderOutput(await runFiles(MIXED_OUTCOME_FILES))).toMatchInlineSnapshot(`
    "✓ a-pass  200 OK · N ms · 1/1 checks
        │ logged here
    ✗ b-fail  200 OK · N ms · 1/2 checks
        ✗ is an admin  b-fail.bru:16
          expected { name: 'Ada', role: 'reader' } to deeply equal { role: 'admin', name: 'Ada' }
          expected: {"role":"admin","name":"Ada"}
          actual: {"name":"Ada","role":"reader"}
    ✗ c-error
        The connection to HOST closed before the response was complete (ECONNRESET: socket hang up)
        Check the server's log, and whether it expects https or a client certificate.
        ! The GET request to http://HOST was sent twice: a reused connection closed before the response.
    - d-skip  skipped by its script
    ✓ e-bare  200 OK · N ms
        ! {{nowhere}} is not defined, and was left as written.

    FAIL  requests: 2 passed, 2 failed, 1 skipped · checks: 2 passed, 1 failed · N ms
    "
  `);
});

test('prints group labels and run errors', async () => {
  expect(renderOutput(await runWithRunErrors())).toMatchInlineSnapshot(`
    "✓ [alice] ok/pass  200 OK · N ms · 1/1 checks
    ✗ The block "meta" is not closed.
        at ok/broken.bru:1:1
        End it with a "}" at the start of a line.
    ✗ [alice] No such request: ok/pas.bru
        Did you mean: ok/pass.bru, ok/broken.bru?
    ✗ [bob] There is no environment named "absent".
        Use the name of a .bru file in "environments", without its extension.

    FAIL  requests: 1 passed, 1 failed, 1 unparsable, 1 missing · checks: 1 passed · N ms
    "
  `);
});

test('color adds only escape sequences', async () => {
  const result = await runFiles(MIXED_OUTCOME_FILES);
  const colored = renderOutput(result, { color: true });
  expect(colored).toContain('\x1b[31mFAIL');
  expect(stripVTControlCharacters(colored)).toBe(renderOutput(result));
});

test('updates the progress line, and clears it at the end', async () => {
  const result = await runFiles(MIXED_OUTCOME_FILES);
  const frames = renderOutput(result, { progress: true }).split('\r\x1b[2K').slice(1);
  const footers = frames.map((frame) => frame.slice(frame.lastIndexOf('\n') + 1));
  expect(footers).toEqual(['0/5', '1/5', '2/5, 1 failed', '3/5, 2 failed', '4/5, 2 failed', '5/5, 2 failed', '']);
  expect(frames.map((frame) => frame.slice(0, frame.lastIndexOf('\n') + 1)).join('')).toBe(renderOutput(result));
});

test('lists passing checks when verbose', async () => {
  const result = await runFiles({ 'a.bru': formatRequestFile('A', '/', STATUS_OK) });
  expect(renderOutput(result, { verbose: true })).toBe(
    '✓ a  200 OK · N ms · 1/1 checks\n    ✓ res.status: eq 200\n\nPASS  requests: 1 passed · checks: 1 passed · N ms\n',
  );
});

test('prints why a run ended early or was empty', async () => {
  expect(renderOutput(await runFiles(MIXED_OUTCOME_FILES, { bail: true }))).toMatch(
    /- e-bare {2}skipped after a failure\n! Stopped at b-fail/,
  );
  expect(renderOutput(await runFiles({}))).toContain('NOTHING RAN');
  const controller = new AbortController();
  const onEvent = ({ type }) => type === 'request-end' && controller.abort();
  expect(renderOutput(await runFiles(MIXED_OUTCOME_FILES, { signal: controller.signal, onEvent }))).toContain(
    'CANCELLED',
  );
});

test('escapes terminal controls and CI logging commands from a response', async () => {
  const text = renderOutput(await runEchoRequest('a\x1b[2J\rb\x9b\u202e\n::error::x\n##vso[task.complete]'));
  expect(text).toContain('a\\u001b[2J\\u000db\\u009b\\u202e');
  expect(text).not.toMatch(/[^\P{Cc}\n]|^\s*::|##vso\[/mu);
});

test('escapes a million blank lines without regex backtracking', () => {
  expect(escapeTerminalText('\n'.repeat(1e6), '')).toHaveLength(1e6);
});
