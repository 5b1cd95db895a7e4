import { spawnSync } from 'node:child_process';
import { basename, dirname } from 'node:path';
import { createBruCollection } from '@kennel/test-kit';
import { split } from 'shlex';
import { expect, test } from 'vitest';
import { createRpcRequest, toJsonLines } from './support/clients.ts';
import { runKennel } from './support/kennel.ts';

const toArgv = ({ command, args }) => [command, ...args];
const READERS = {
  'claude-code': (text) => split(/^claude mcp add --transport stdio kennel -- (.*)/.exec(text)[1]),
  'claude-desktop': (text) => toArgv(JSON.parse(text).mcpServers.kennel),
  Cursor: (text) => toArgv(JSON.parse(text).mcpServers.kennel),
  'VS Code': (text) => toArgv(JSON.parse(text).servers.kennel),
  codex: (text) =>
    /^\[mcp_servers.kennel\]\ncommand = (.*)\nargs = (.*)\n$/
      .exec(text)
      .slice(1)
      .flatMap((value) => JSON.parse(value)),
};

test.each(Object.entries(READERS))(
  'the configuration for %s starts a server from any directory',
  async (client, parseConfiguration) => {
    const root = createBruCollection({ ping: { url: 'localhost', tags: ['on'] } });
    const flags = ['--collection', basename(root), '--tags', "on,it's $off", '-k'];
    const [command, ...args] = parseConfiguration(
      (await runKennel(['setup', client, ...flags], { cwd: dirname(root) })).stdout,
    );
    expect(args.slice(1)).toEqual(expect.arrayContaining([root, '--insecure', '--allow-host', 'localhost']));
    const { stdout } = spawnSync(command, args, {
      cwd: '/',
      env: {},
      input: toJsonLines(createRpcRequest(1, 'tools/list')),
    });
    expect(JSON.parse(stdout).result.tools).toMatchObject([{ name: 'ping' }]);
  },
);

test('an unknown client or directory is rejected before anything is printed', async () => {
  expect(await runKennel(['setup', 'emacs'])).toMatchObject({
    code: 1,
    stdout: '',
    stderr: expect.stringContaining('cursor'),
  });
  expect(await runKennel(['setup', 'cursor', 'no-such-directory'])).toMatchObject({ code: 5, stdout: '' });
});

test('--help and --version print to stdout and succeed', async () => {
  expect(await runKennel(['--help'])).toMatchObject({ code: 0, stdout: expect.stringContaining('--http PORT') });
  expect(await runKennel(['--version'])).toMatchObject({ code: 0, stdout: expect.stringMatching(/^\d+\.\d+\.\d+\n$/) });
});
