import { networkInterfaces } from 'node:os';
import { createPacResolver } from 'pac-resolver';
import { QuickJS } from 'quickjs-wasi';
import { readAsset } from '../assets.ts';

const MEMORY_BYTES = 64 * 2 ** 20;
const STACK_BYTES = 256 * 1024;
const FUEL = 2 ** 30;

/** Returns the script's result for `url`, such as `PROXY proxy.example:8080; DIRECT`. */
export type FindProxy = (url: URL) => Promise<unknown>;

export async function createResolver(source: string, timeoutMs: number): Promise<FindProxy> {
  let deadline = Number.POSITIVE_INFINITY;
  const machine = await QuickJS.create({
    wasm: readAsset('quickjs.wasm'),
    // The metered binary calls this import to refuel. See build/metering.ts.
    wasi: () => ({ fd_close: () => FUEL }),
    memoryLimit: MEMORY_BYTES,
    maxStackSize: STACK_BYTES,
    interruptHandler: () => performance.now() > deadline,
  });
  async function runWithDeadline<Result>(callback: () => Result): Promise<Result> {
    deadline = performance.now() + timeoutMs;
    try {
      return await callback();
    } catch (cause) {
      throw performance.now() > deadline ? new Error(`it exceeded its timeout of ${timeoutMs} ms`, { cause }) : cause;
    }
  }
  // The library's `alert` writes to standard output, and its `myIpAddress` connects to a public address.
  const sandbox = { alert: (): void => {}, myIpAddress: findLocalAddress };
  const findProxy = await runWithDeadline(() => createPacResolver(machine, source, { sandbox }));
  return (url) => runWithDeadline(() => findProxy(url));
}

function findLocalAddress(): string {
  const addresses = Object.values(networkInterfaces()).flat();
  return addresses.find((entry) => entry?.family === 'IPv4' && !entry.internal)?.address ?? '127.0.0.1';
}
