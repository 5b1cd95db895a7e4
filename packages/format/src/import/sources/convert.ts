import { once } from 'node:events';
import { createRequire } from 'node:module';
import { Worker } from 'node:worker_threads';
import { KennelError } from '@kennel/bruno-core';
import { createInvalidSourceError } from '../common/imported.ts';

const TIMEOUT_MS = 60_000;
const MEMORY_LIMIT_MB = 1024;

type Converter = 'postmanToBruno' | 'postmanToBrunoEnvironment';

/**
 * The converters print, their errors quote the source, and their time and memory are unbounded.
 * So each runs in a worker with a timeout and a memory limit, and its output is discarded.
 */
export async function runConverter<Output>(converter: Converter, document: unknown): Promise<Output> {
  const worker = new Worker(createRequire(import.meta.url).resolve('#worker/converters.cjs'), {
    workerData: { converter, document },
    execArgv: [],
    env: {},
    stdout: true,
    stderr: true,
    resourceLimits: { maxOldGenerationSizeMb: MEMORY_LIMIT_MB },
  });
  try {
    const [output] = await once(worker, 'message', { signal: AbortSignal.timeout(TIMEOUT_MS) });
    return output;
  } catch (error) {
    if (['ABORT_ERR', 'ERR_WORKER_OUT_OF_MEMORY'].includes(Object(error).code)) {
      const message = `Converting the source takes more than ${TIMEOUT_MS / 1000} s or ${MEMORY_LIMIT_MB} MB.`;
      throw new KennelError('LIMIT_EXCEEDED', message, { remedy: 'Import it in parts.' });
    }
    throw createInvalidSourceError(
      "Bruno's converter refuses the source.",
      'Check it against the schema of its format, or export it again.',
    );
  } finally {
    await worker.terminate();
  }
}
