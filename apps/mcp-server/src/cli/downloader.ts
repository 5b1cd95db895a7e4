import type { SchemaOptions } from '@kennel/bruno-contract/schemas';
import type { Runner } from '@kennel/bruno-engine';
import { createNetworkPolicy } from './shared-flags.ts';

/** Imports the engine on the first download. */
export function createDownloader(
  flags: Parameters<typeof createNetworkPolicy>[0],
): AsyncDisposable & Pick<SchemaOptions, 'fetch' | 'fetchGrpcMethods'> {
  let runner: Runner | undefined;
  let download: SchemaOptions['fetch'];
  async function getRunner(): Promise<Runner> {
    const options = {
      policy: createNetworkPolicy(flags),
      proxyEnv: process.env,
      systemEnv: process.env,
      noProxy: flags.noproxy,
      tls: { insecure: flags.insecure },
    };
    runner ??= (await import('../engine.ts')).createTunedRunner(options);
    return runner;
  }
  return {
    async fetch(...parameters) {
      download ??= await (await getRunner()).createDownloader();
      return download(...parameters);
    },
    fetchGrpcMethods: async (url) => (await getRunner()).fetchGrpcMethods(url),
    [Symbol.asyncDispose]: async () => runner?.close(),
  };
}
