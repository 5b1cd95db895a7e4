import type { CallOptions } from '../options.ts';
import { type LoadedEnvironment, loadEnvironment } from '../variables/environment.ts';
import type { RunContext } from './context.ts';

/** Loads the environment that `options` selects, and fetches its external secrets unless `dryRun` is set. */
export async function loadRunEnvironment(
  run: RunContext,
  options: CallOptions & { dryRun?: boolean },
): Promise<LoadedEnvironment> {
  const environment = await loadEnvironment(run.collection, options);
  if (environment.secretDeclarations || (environment.name && run.runner.options.secretsEnvFile))
    await (await import('./external-secrets.ts')).loadExternalSecrets(run, environment, options);
  return environment;
}
