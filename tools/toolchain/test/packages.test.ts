import { execSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { publint } from 'publint';
import { expect, test } from 'vitest';
import { createTemporaryDirectory } from '../../test-kit/src/index.ts';

const ROOT = fileURLToPath(new URL('../../..', import.meta.url));
const readJson = (path: string) => JSON.parse(readFileSync(join(ROOT, path), 'utf8'));

test('each tarball passes publint, and the command installs as one package with its notices', async () => {
  const directory = createTemporaryDirectory({ 'package.json': '{}' });
  const runCommand = (command: string, cwd = directory) => execSync(command, { cwd, encoding: 'utf8', stdio: 'pipe' });
  const pnpm = `npx --yes ${readJson('package.json').packageManager}`;
  runCommand(`${pnpm} --filter "@kennel/bruno-*" pack --pack-destination "${directory}"`, ROOT);
  const tarballs = readdirSync(directory).filter((name) => name.endsWith('.tgz'));
  expect(tarballs).toHaveLength(readdirSync(join(ROOT, 'packages')).length + 1);
  for (const name of tarballs) {
    const tarball = new Uint8Array(readFileSync(join(directory, name))).buffer;
    expect((await publint({ pack: { tarball }, strict: true })).messages, name).toEqual([]);
  }

  runCommand(`npm install --offline --no-audit ./${tarballs.find((name) => name.includes('mcp'))}`);
  expect(Object.keys(JSON.parse(readFileSync(join(directory, 'package-lock.json'), 'utf8')).packages)).toHaveLength(2);
  expect(runCommand(`npx --no kennel lint "${join(ROOT, 'examples')}"`)).toBe('No findings\n');
  const readNotices = (path: string) =>
    readFileSync(join(directory, 'node_modules/@kennel/bruno-mcp/dist', path), 'utf8');
  expect(readNotices('NOTICES.txt')).toMatch(/^js-yaml \S+ \(MIT\)/m);
  expect(readNotices('assets/NOTICES.txt')).toMatch(/QuickJS-NG[\s\S]*^chai /m);
}, 120_000);

test.each(readdirSync(join(ROOT, 'packages')))(
  'the built %s imports only what it declares, and holds no copy of it',
  (name) => {
    const dist = join(ROOT, 'packages', name, 'dist');
    const declared = ['node:', ...Object.keys(readJson(`packages/${name}/package.json`).dependencies ?? {})];
    const code = readdirSync(dist, { recursive: true, encoding: 'utf8' })
      .filter((file) => file.endsWith('.js'))
      .map((file) => readFileSync(join(dist, file), 'utf8'))
      .join('\n');
    const imported = Array.from(code.matchAll(/(?:^import (?:.* from )?|\bimport\()"([^".][^"]*)"/gm), ([, id]) => id);
    expect(imported).not.toEqual([]);
    expect(imported.filter((id) => !declared.some((known) => id.startsWith(known)))).toEqual([]);
    expect(code).not.toMatch(/^\/\/#region .*node_modules/m);
  },
);

test('server.json describes the package as it is', () => {
  const { name, version, mcpName } = readJson('apps/mcp-server/package.json');
  expect(readJson('apps/mcp-server/server.json')).toMatchObject({
    name: mcpName,
    version,
    packages: [{ identifier: name, version }],
  });
});
