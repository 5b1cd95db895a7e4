import { execFile } from 'node:child_process';
import { existsSync, readdirSync, readFileSync, statSync, symlinkSync } from 'node:fs';
import { join, relative } from 'node:path';
import { promisify } from 'node:util';
import { createTemporaryDirectory, startServer } from '@kennel/test-kit';
import { CHROMIUM_PATH, launchBrowser, openOfflinePage } from '@kennel/test-kit/browser';
import { describe, expect, onTestFinished, test } from 'vitest';
import { BIN, connectClient, runKennel } from './support/kennel.ts';

const TOKEN = 'tok-5d41402abc4b2a76';
const FILES = { json: 'r.json', junit: 'r.xml', html: 'r.html' };
const FLAGS = Object.entries(FILES).flatMap(([format, file]) => [`--reporter-${format}`, file]);

/** Creates a collection with one passing request, whose token the server echoes. */
async function createCollectionFixture(files = {}) {
  const { url } = await startServer();
  const root = createTemporaryDirectory({
    'bruno.json': '{"version":"1","name":"Shop","type":"collection"}',
    '.env': `TOKEN=${TOKEN}`,
    'user.bru': `meta {\n  name: User\n  type: http\n}\n\nget {\n  url: ${url}/?t={{process.env.TOKEN}}\n}\n\nassert {\n  res.status: eq 200\n}\n`,
    ...files,
  });
  return { root, readText: (file) => readFileSync(join(root, file), 'utf8') };
}

describe('kennel run', () => {
  test('writes each report, with secrets masked', async () => {
    const { root, readText } = await createCollectionFixture();
    expect(await runKennel(['run', ...FLAGS], { cwd: root })).toMatchObject({ code: 0, stderr: '' });
    expect(JSON.parse(readText('r.json'))[0].results[0].response.data.url).toBe('/?t=[secret]');
    expect(readText('r.xml')).toContain('<testsuite name="User"');
    expect(readText('r.html')).toContain('/?t=[secret]');
    for (const file of Object.values(FILES)) expect(readText(file)).not.toContain(TOKEN);
  });

  test('--output takes --format, and the skip flags apply', async () => {
    const { root, readText } = await createCollectionFixture();
    const skips = ['--reporter-skip-body', '--reporter-skip-headers', 'user-agent'];
    await runKennel(['run', '-o', 'out', '-f', 'html', ...skips], { cwd: root });
    expect(readText('out')).toContain('<dt>Accept</dt>');
    expect(readText('out')).not.toContain('bruno-runtime');
  });

  test.runIf(CHROMIUM_PATH)("the page's script works from the minified bundle", async () => {
    const { root } = await createCollectionFixture();
    await runKennel(['run', ...FLAGS], { cwd: root });
    const browser = await launchBrowser();
    onTestFinished(() => browser.close());
    const page = await openOfflinePage(browser, join(root, 'r.html'));
    await page.keyboard.type('/user\n\n');
    expect(await page.locator('.json .key').first().textContent()).toBe('"method"');
  });

  test('prints plain lines to a pipe, in colour only when forced', async () => {
    const { root } = await createCollectionFixture();
    const captureStdout = async (env) => (await runKennel(['run'], { cwd: root, env })).stdout;
    expect(await captureStdout({})).toMatch(/^✓ user {2}200 OK · \d+ ms · 1\/1 checks\n\nPASS {2}[^\p{Cc}]+\n$/u);
    expect(await captureStdout({ FORCE_COLOR: '1' })).toContain('\x1b[32m✓');
    expect(await captureStdout({ FORCE_COLOR: '1', NO_COLOR: '1' })).not.toContain('\x1b');
  });

  // util-linux's `script` runs the command in a pseudo-terminal.
  test.runIf(process.platform === 'linux' && existsSync('/usr/bin/script'))(
    'shows progress on a terminal, and honours NO_COLOR',
    async () => {
      const { root } = await createCollectionFixture();
      const captureStdout = async (extraEnv) => {
        const env = { NODE: process.execPath, BIN, TERM: 'xterm-256color', ...extraEnv };
        const args = ['-qec', '"$NODE" "$BIN" run', '/dev/null'];
        return (await promisify(execFile)('/usr/bin/script', args, { cwd: root, env })).stdout;
      };
      expect(await captureStdout({})).toContain('\x1b[32m✓');
      const plain = await captureStdout({ NO_COLOR: '1' });
      expect(plain).toContain('0/1\r\x1b[2K✓ user');
      expect(plain.replaceAll('\x1b[2K', '')).not.toContain('\x1b');
    },
  );
});

describe('run_collection', () => {
  async function serveCollection(files = {}) {
    const { root, readText } = await createCollectionFixture(files);
    const { callTool, callToolExpectingError } = await connectClient([root, '--allow-host', 'localhost']);
    return {
      root,
      readText,
      callToolExpectingError,
      runWithReport: (report) => callTool('run_collection', { collectionPath: root, report }),
    };
  }

  test('writes reports into new directories, and replaces its own', async () => {
    const { root, readText, runWithReport } = await serveCollection();
    const report = { json: 'out/r.json', junit: 'out/r.xml', html: 'out/deep/r.html' };
    await runWithReport(report);
    const first = readText(report.html);
    expect((await runWithReport(report)).reports).toEqual(
      Object.entries(report).map(([format, file]) => ({
        format,
        path: join(root, file),
        bytes: statSync(join(root, file)).size,
      })),
    );
    expect(readText(report.html)).not.toBe(first);
    for (const file of Object.values(report)) expect(readText(file)).not.toContain(TOKEN);
  });

  test('a path that it may not write becomes a warning, and nothing changes', async () => {
    const userFiles = { 'index.html': '<h1>Mine</h1>', 'pom.xml': '<project/>', 'rows.json': '[{"a":1}]' };
    const { root, readText, runWithReport } = await serveCollection(userFiles);
    const outside = createTemporaryDirectory();
    symlinkSync(outside, join(root, 'link'));
    symlinkSync(join(outside, 'new.html'), join(root, 'dangling.html'));
    const before = readdirSync(root);

    for (const [format, path, reason] of [
      ['html', join(outside, 'r.html'), 'outside the collection'],
      ['html', relative(root, join(outside, 'r.html')), 'outside the collection'],
      ['html', 'link/r.html', 'outside the collection'],
      ['html', 'dangling.html', 'outside the collection'],
      ['junit', '.github/r.xml', 'dot-directory'],
      ['html', 'user.bru', 'not a name for'],
      ['json', 'bruno.json', 'not a name for'],
      ['json', 'package.json', 'not a name for'],
      ['html', 'index.html', 'not a report'],
      ['junit', 'pom.xml', 'not a report'],
      ['json', 'rows.json', 'not a report'],
    ]) {
      const result = await runWithReport({ [format]: path });
      expect(result, path).toMatchObject({ summary: { passed: 1 }, reports: [] });
      expect(result.warnings[0], path).toContain(reason);
    }
    expect([readdirSync(root), readdirSync(outside)]).toEqual([before, []]);
    for (const [file, text] of Object.entries(userFiles)) expect(readText(file)).toBe(text);
  });

  test('rejects a report that names no format', async () => {
    const { root, callToolExpectingError } = await serveCollection();
    expect(await callToolExpectingError('run_collection', { collectionPath: root, report: {} })).toMatchObject({
      code: 'INVALID_ARGUMENTS',
    });
  });
});
