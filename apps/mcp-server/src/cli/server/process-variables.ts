import { resolveEnvironment } from '@kennel/bruno-format';
import type { ServerContext } from '../../context/server-context.ts';

const SERVER_VARIABLE = /^(BRUNO_|MCP_VAR_|(https?|all|no)_proxy$)/i;

/**
 * Lists the process variables that the server reads: one for each declared secret, and those that are currently set.
 */
export async function listProcessVariableNames(context: ServerContext): Promise<string[]> {
  const collections = await context.collections.list();
  // A collection load error is reported on first use, and must not abort the setup.
  const declared = await Promise.allSettled(collections.map(({ root }) => listSecretNames(context, root)));
  const secretNames = declared.flatMap((result) => (result.status === 'fulfilled' ? result.value : []));
  const names = new Set([
    ...secretNames.map((name) => `BRUNO_SECRET_${name}`),
    ...(context.settings.runner.secretEnvNames ?? []),
    ...Object.keys(process.env).filter((name) => SERVER_VARIABLE.test(name)),
  ]);
  return [...names].sort();
}

async function listSecretNames(context: ServerContext, root: string): Promise<string[]> {
  const { collection } = await context.collections.openCollection(root);
  return collection.environmentNames().flatMap((name) => [...resolveEnvironment(collection, name).secretNames]);
}
