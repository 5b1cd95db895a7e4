/** Build-time compilation of the guest to QuickJS bytecode and snapshots. */
import type { SnapshotName } from '../protocol/realm.ts';
import { takeSnapshot } from './snapshot.ts';
import { GuestException, type Handle, VirtualMachine, type WasmModule } from './virtual-machine.ts';

const HEAP_BYTES = 8 * 2 ** 20;

const BOOTSTRAP = `(guest, callHost, evaluateCode, loadLibrary, snapshot) => {
  const exports = {};
  guest(exports, { isSafeMode: true, callHost, evaluateCode, loadLibrary });
  exports.preloadLibraries(snapshot);
  return exports.receiveMessage;
}`;

export function compileToBytecode(wasm: WasmModule, code: string, name: string): Buffer {
  return runInNewMachine(wasm, (machine) => machine.compileCode(code, name));
}

/** `bytecode` contains the guest and the libraries that it preloads. */
export function buildSnapshot(wasm: WasmModule, name: SnapshotName, bytecode: Map<string, Buffer>): Buffer {
  return runInNewMachine(wasm, (machine) => {
    const loadBytecode = (library: string): Handle => machine.evaluateBytecode(bytecode.get(library) as Buffer);
    machine.hooks = {
      callHostFunction(native, [library]) {
        if (native !== 'loadLibrary') throw new Error(`The guest used "${native}" before it had a job: ${library}`);
        return loadBytecode(library as string);
      },
      shouldInterrupt: () => false,
      mustHalt: () => false,
    };
    const natives = ['callHost', 'evaluateCode', 'loadLibrary'].map((native) => machine.createHostFunction(native));
    const bootstrap = machine.evaluateCode(BOOTSTRAP, 'bootstrap');
    const receive = machine.callFunction(bootstrap, loadBytecode('guest'), ...natives, machine.createString(name));
    // With this threshold most scripts finish without a garbage collection.
    machine.collectGarbage(HEAP_BYTES / 2);
    return takeSnapshot(machine, receive);
  });
}

function runInNewMachine<T>(wasm: WasmModule, callback: (machine: VirtualMachine) => T): T {
  const machine = new VirtualMachine(wasm);
  machine.initializeRuntime(HEAP_BYTES);
  try {
    return callback(machine);
  } catch (error) {
    throw error instanceof GuestException ? new Error(machine.readString(error.handle)) : error;
  }
}
