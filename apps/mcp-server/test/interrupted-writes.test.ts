import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { findCollections, openCollection } from '@kennel/bruno-format';
import { createBruCollection, createTemporaryDirectory, startServer } from '@kennel/test-kit';
import { describe, expect, test } from 'vitest';
import { createRpcRequest, toJsonLines } from './support/clients.ts';
import { BIN, startKennel } from './support/kennel.ts';

/** Runs `statement` in the server before its `count`th rename. After a handled signal, the rename proceeds. */
function injectBeforeRename(count: number, statement: string) {
  const code = `import fs from 'node:fs'; const rename = fs.renameSync; let count = 0;
    fs.renameSync = (...paths) => { if (++count === ${count}) { ${statement} } rename(...paths); };`;
  return { NODE_OPTIONS: `--import=data:text/javascript,${encodeURIComponent(code)}` };
}

const sendSignal = (signal: string) => `process.kill(process.pid, '${signal}');`;

function pipeToolCall(roots: string[], name: string, input: object, env: Record<string, string>) {
  const { child, finished } = startKennel(roots, { env });
  child.stdin.end(toJsonLines(createRpcRequest(1, 'tools/call', { name, arguments: input })));
  return finished;
}

async function listRequestPaths(root: string) {
  const { requests } = (await openCollection(root)).list();
  expect(existsSync(join(root, '.kennel-transaction'))).toBe(false);
  return requests.map(({ path }) => path);
}

const listFiles = (root: string) => readdirSync(root, { recursive: true }).sort();
const requests = ['a', 'b', 'c'].map((name) => ({ name, url: 'localhost' }));
const COMPLETE_SUITE = ['s/old.bru', 's/a.bru', 's/b.bru', 's/c.bru'];

async function interruptSuite(count: number, statement: string, suiteName = 's') {
  const root = createBruCollection({ 's/old': { url: 'localhost' } });
  const env = injectBeforeRename(count, statement);
  return { root, ...(await pipeToolCall([root], 'create_test_suite', { suiteName, requests }, env)) };
}

async function interruptMove(count: number) {
  const [source, target] = [createBruCollection({ r: { url: 'localhost' } }), createBruCollection({})];
  const input = { filePath: join(source, 'r.bru'), targetCollectionPath: target };
  await pipeToolCall([source, target], 'move_request', input, injectBeforeRename(count, sendSignal('SIGKILL')));
  return { source, target };
}

describe.runIf(process.platform !== 'win32')('a write of several files', () => {
  // A single test, so that the stale locks of the killed servers expire concurrently.
  test('is atomic for the next reader after SIGKILL', async () => {
    const kill = sendSignal('SIGKILL');
    const [uncommitted, halfPublished] = [await interruptSuite(1, kill), await interruptSuite(3, kill)];
    const newDirectory = await interruptSuite(2, kill, 'new');
    // The renames of a move are: the source's journal, the target's journal, the new file, the removal.
    const moves = [await interruptMove(2), await interruptMove(3), await interruptMove(4)];
    expect([uncommitted.code, halfPublished.code]).toEqual([null, null]);
    expect(existsSync(join(newDirectory.root, 'new'))).toBe(false);

    const [aborted, sourceFirst, targetFirst] = moves;
    const readInOrder = async (...roots: string[]) => [
      await listRequestPaths(roots[0]),
      await listRequestPaths(roots[1]),
    ];
    expect(
      await Promise.all([
        listRequestPaths(uncommitted.root),
        listRequestPaths(halfPublished.root),
        listRequestPaths(newDirectory.root),
        readInOrder(aborted.source, aborted.target),
        readInOrder(sourceFirst.source, sourceFirst.target),
        readInOrder(targetFirst.target, targetFirst.source),
      ]),
    ).toEqual([
      ['s/old.bru'],
      COMPLETE_SUITE,
      ['s/old.bru', 'new/a.bru', 'new/b.bru', 'new/c.bru'],
      [['r.bru'], []],
      [[], ['r.bru']],
      [['r.bru'], []],
    ]);
  }, 60_000);

  test('is complete on disk after SIGTERM between two renames', async () => {
    const { root } = await interruptSuite(3, sendSignal('SIGTERM'));
    expect(listFiles(root)).toEqual(['bruno.json', 's', ...COMPLETE_SUITE.toSorted()]);
  });

  test('is rolled back when a rename fails', async () => {
    const { root, stdout } = await interruptSuite(4, "throw Object.assign(new Error(), { code: 'EIO' });");
    expect(stdout).toContain('Cannot write s/c.bru (EIO)');
    expect(listFiles(root)).toEqual(['bruno.json', 's', 's/old.bru']);
  });

  test('leaves no collection when an import is stopped before its last rename', async () => {
    const parent = createTemporaryDirectory();
    const input = { source: 'curl http://localhost/ping', outputPath: parent };
    const { code } = await pipeToolCall(
      [parent],
      'import_collection',
      input,
      injectBeforeRename(3, sendSignal('SIGKILL')),
    );
    expect([code, await findCollections(parent)]).toEqual([null, []]);
    expect(listFiles(parent).join()).toMatch(/ping.*\.yml/);
  });
});

describe.runIf(process.platform !== 'win32')('a report that does not fit on the disk leaves its path unchanged', () => {
  const EARLIER_REPORT = '[]';

  /** With SIGXFSZ ignored, a file size limit simulates a full disk. */
  async function runWithSizeLimit(args: string[], input?: string) {
    const { url } = await startServer();
    const root = createBruCollection({
      'r.json': EARLIER_REPORT,
      ping: { url: `${url}/${'x'.repeat(3000)}`, 'script:pre-request': 'bru.runner.skipRequest();' },
    });
    const node = [process.execPath, '--import', 'data:text/javascript,process.on("SIGXFSZ", () => {})'];
    const result = spawnSync('sh', ['-c', 'ulimit -f 1; exec "$@"', '-', ...node, BIN, ...args], { cwd: root, input });
    expect(readFileSync(join(root, 'r.json'), 'utf8')).toBe(EARLIER_REPORT);
    expect(listFiles(root)).toEqual(['bruno.json', 'ping.bru', 'r.json']);
    return `${result.stdout}${result.stderr}`;
  }

  test('from the command', async () => {
    expect(await runWithSizeLimit(['run', '--reporter-json', 'r.json', '--reporter-html', 'r.html'])).toContain(
      'EFBIG',
    );
  });

  test('from the server', async () => {
    const params = { name: 'run_collection', arguments: { report: { json: 'r.json', html: 'r.html' } } };
    expect(await runWithSizeLimit(['.'], toJsonLines(createRpcRequest(1, 'tools/call', params)))).toContain('EFBIG');
  });
});
