import { createBruCollection } from '@kennel/test-kit';
import { expect, test } from 'vitest';
import { runKennel } from './support/kennel.ts';

test.each([
  ['--secrets-file', '{\n  "a": "swordfish",\n}', 'line 3, column 1'],
  ['--secrets-file', '\uFEFF{\r\n  "a": "swordfish"\r\n  "b": 1\r\n}', 'line 3, column 3'],
  ['--client-cert-config', '{\n  "passphrase": swordfish\n}', 'line 2, column 17'],
])('%s reports the position of the syntax error in %j, without its content', async (flag, content, position) => {
  const cwd = createBruCollection({ 'input.json': content });
  expect(await runKennel(['run', flag, 'input.json'], { cwd })).toEqual({
    code: 10,
    stdout: '',
    stderr: `kennel: input.json is not valid JSON (${position})\n`,
  });
});
