import type { SchemaOptions } from '@kennel/bruno-contract/schemas';
import { KennelError } from '@kennel/bruno-core';
import type { Runner } from '@kennel/bruno-engine';
import type { CallContext } from '../../context/call.ts';
import { DEFAULT_SESSION } from '../../context/session-store.ts';

/** Downloads under the server's network policy. Imports the engine on the first download. */
export function createFetch(call: CallContext): SchemaOptions['fetch'] {
  let download: ReturnType<Runner['createDownloader']> | undefined;
  return async (...parameters) => {
    download ??= getNetworkRunner(call).then((runner) => runner.createDownloader(createDownloadOptions(call)));
    return (await download)(...parameters);
  };
}

/** Confines a source to the served directories and the server's network policy. */
export function createSourceOptions(call: CallContext): SchemaOptions {
  return {
    directories: call.context.settings.directories,
    fetch: createFetch(call),
    fetchGrpcMethods: async (url) => (await getNetworkRunner(call)).fetchGrpcMethods(url, createDownloadOptions(call)),
  };
}

async function getNetworkRunner({ context }: CallContext): Promise<Runner> {
  if (context.settings.hasRunTools) return context.getRunner();
  throw new KennelError('READ_NOT_PERMITTED', 'Reading a URL requires the run toolset', {
    remedy: 'Save the document in a served directory, or start the server with the run toolset.',
  });
}

function createDownloadOptions({ signal, createApprover }: CallContext): Parameters<Runner['createDownloader']>[0] {
  return { signal, approve: createApprover(DEFAULT_SESSION) };
}
