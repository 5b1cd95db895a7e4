import { spawnSync } from 'node:child_process';
import { cpSync, existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { createBruCollection, createTemporaryDirectory, startServer } from '@kennel/test-kit';
import { split } from 'shlex';
import { expect, test } from 'vitest';
import { BIN, connectClient, runKennel } from './support/kennel.ts';

const ROOT = fileURLToPath(new URL('../../..', import.meta.url));
const PAGES = [
  'README.md',
  'CONTRIBUTING.md',
  'apps/mcp-server/README.md',
  ...readdirSync(join(ROOT, 'packages')).map((name) => `packages/${name}/README.md`),
  ...readdirSync(join(ROOT, 'docs')).flatMap((name) => (name.endsWith('.md') ? `docs/${name}` : [])),
];
const readText = (path: string) => readFileSync(join(ROOT, path), 'utf8');
const extractCodeBlocks = (page: string, language: string) =>
  Array.from(readText(page).matchAll(new RegExp(`\`\`\`${language}\n(.*?)\`\`\``, 'gs')), ([, code]) => code);

/** Creates the files that the documented commands use, in `./api` and in a standalone collection. */
async function createWorkspace() {
  const { url } = await startServer();
  const request = { url, tags: ['smoke', 'public'], assert: { 'res.status': 'eq 200' } };
  const api = createBruCollection({
    'auth/login': request,
    'orders/list': request,
    'environments/dev.bru': 'vars {\n}\n',
    'environments/staging.bru': 'vars {\n}\n',
    'users.csv': 'user\nalice\nbob\n',
  });
  const paths = { '/a': { get: { responses: {} } } };
  const cwd = createTemporaryDirectory({
    'openapi.yaml': JSON.stringify({ openapi: '3.0.0', info: { title: 't' }, paths }),
  });
  cpSync(api, join(cwd, 'api'), { recursive: true });
  return { cwd, api };
}

// The commands that run examples/ need servers on fixed ports. other-protocols.test.ts runs those.
const COMMANDS = PAGES.flatMap((page) => extractCodeBlocks(page, 'sh'))
  .flatMap((code) => code.replace(/\\\n/g, ' ').split('\n'))
  .filter((line) => line.startsWith('kennel ') && !line.includes('examples/'))
  .map((line) => line.replace(/ +#.*/, ''));

test.each([...new Set(COMMANDS)])('%s', async (command) => {
  const { cwd, api } = await createWorkspace();
  const inCollection = command.startsWith('kennel run') && !command.includes('./api');
  const { code, stderr } = await runKennel(split(command).slice(1), { cwd: inCollection ? api : cwd });
  expect(code, stderr).toBe(0);
});

test('the piped call and the run of two groups work', async () => {
  const { cwd, api } = await createWorkspace();
  const input = /'(\{.*\})' \| kennel/.exec(readText('docs/clients.md'))[1];
  expect(String(spawnSync(process.execPath, [BIN, './api'], { cwd, input }).stdout)).toContain('"total":2');
  const { callTool } = await connectClient([api, '--allow-host', 'localhost']);
  const { summary } = await callTool('run_collection', JSON.parse(extractCodeBlocks('docs/running.md', 'json')[0]));
  expect(summary).toMatchObject({ ok: true, passed: 4 });
});

/** Returns the anchor that GitHub generates for each heading. */
function listAnchors(markdown) {
  return Array.from(markdown.matchAll(/^#+ (.+)/gm), ([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\w -]/g, '')
      .replaceAll(' ', '-'),
  );
}

test.each(PAGES)('each link in %s resolves', (page) => {
  const links = Array.from(readText(page).matchAll(/\]\((?!https?:)([^)#]*)#?([^)]*)\)/g));
  const broken = links.filter(([, file, anchor]) => {
    const path = file ? join(dirname(page), file) : page;
    return !existsSync(join(ROOT, path)) || (anchor && !listAnchors(readText(path)).includes(anchor));
  });
  expect(broken.map(([link]) => link)).toEqual([]);
});

test('docs/lint.md has a row for each rule', () => {
  const rules = readdirSync(join(ROOT, 'packages/format/src/lint/rules')).map((file) => file.slice(0, -'.ts'.length));
  expect(rules.filter((rule) => !readText('docs/lint.md').includes(`\`${rule}\``))).toEqual(['index']);
});
