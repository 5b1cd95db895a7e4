import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { createBruCollection, renderBruBlocks } from '@kennel/test-kit';
import { runKennel } from '../support/kennel.ts';

export const RUN_ARGUMENTS = ['run', '--env', 'dev', '--secrets-env-file', 'managers.env'];

export function renderSettings(provider: string, settings: object) {
  const prefix = `BRUNO_${provider.toUpperCase().replaceAll('-', '_')}_`;
  return Object.entries(settings)
    .map(([key, value]) => `${prefix}${key}=${value}\n`)
    .join('');
}

export function renderEnvironment(provider: string, references: object, variables: object = { unused: 1 }) {
  return renderBruBlocks({ vars: variables, [`vars:externalsecrets:${provider}`]: references });
}

/** Creates a collection with the environment `dev` and the secrets env file `managers.env`. */
export function createManagedCollection(provider: string, { references, settings, variables }, entries: object) {
  return createBruCollection({
    'environments/dev.bru': renderEnvironment(provider, references, variables),
    'managers.env': renderSettings(provider, settings),
    ...entries,
  });
}

export async function runManagedCollection(root: string, flags: string[] = [], env = {}) {
  const { code, stdout, stderr } = await runKennel([...RUN_ARGUMENTS, ...flags], { cwd: root, env });
  return { code, output: stdout + stderr };
}

export function readAllFiles(root: string) {
  return readdirSync(root, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map(({ parentPath, name }) => readFileSync(join(parentPath, name), 'utf8'))
    .join('\n');
}
