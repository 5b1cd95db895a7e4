import { readAsset } from '../assets.ts';
import { POLYFILLS, PORTABLE_LIBRARIES } from '../library-names.ts';
import { IDLE, IS_DONE, REJECTED } from '../protocol/messages.ts';
import type { Realm, RealmListener, RealmOptions, Termination } from '../protocol/realm.ts';
import { CpuBudget } from './cpu-budget.ts';
import { readMemorySize, restoreSnapshot } from './snapshot.ts';
import {
  compileWasm,
  GuestException,
  type Handle,
  type MachineHooks,
  VirtualMachine,
  type WasmModule,
} from './virtual-machine.ts';

const MAX_IDLE_MACHINES = 4;
/**
 * The delay before a forced halt. It lets the interrupt handler stop the script first, since only that reports the
 * line.
 */
const GRACE_MS = 200;

let wasm: WasmModule | undefined;
const idleMachines: VirtualMachine[] = [];

function acquireMachine(): VirtualMachine {
  wasm ??= compileWasm(readAsset('quickjs.wasm'));
  return idleMachines.pop() ?? new VirtualMachine(wasm);
}

export function warmUpQuickJs(): void {
  readAsset('base.snapshot');
  idleMachines.push(acquireMachine());
}

export class QuickJsRealm implements Realm, MachineHooks {
  readonly #machine = acquireMachine();
  readonly #options: RealmOptions;
  readonly #listener: Omit<RealmListener, 'onOutput'>;
  readonly #isCancelled: () => boolean;
  readonly #snapshot: Buffer;
  readonly #receive: Handle;
  readonly #budget: CpuBudget;
  #memorySize: number;
  #state: 'waiting' | 'running' | 'broken' = 'waiting';
  #released = false;

  constructor(options: RealmOptions, listener: Omit<RealmListener, 'onOutput'>, isCancelled = () => false) {
    this.#options = options;
    this.#listener = listener;
    this.#isCancelled = isCancelled;
    this.#budget = new CpuBudget(options.computeMs);
    this.#snapshot = readAsset(`${options.snapshot}.snapshot`);
    this.#receive = restoreSnapshot(this.#machine, this.#snapshot);
    this.#machine.limitMemory(options.memoryBytes);
    this.#memorySize = this.#machine.memory.length;
    this.#machine.hooks = this;
  }

  deliverMessage(message: string): void {
    if (this.#released || this.#state === 'broken') return;
    this.#state = 'running';
    this.#budget.resumeClock();
    const termination = this.#runGuardedTurn(message);
    this.#budget.pauseClock();
    this.#state = termination ? 'broken' : 'waiting';
    if (this.#released) this.#recycleMachine();
    else if (termination) this.#listener.onTerminated(termination);
  }

  release(): void {
    this.#released = true;
    this.#recycleMachine();
  }

  callHostFunction(name: string, [first = '', second = '']: string[]): Handle {
    const machine = this.#machine;
    if (name === 'callHost') return this.#toGuestString(this.#listener.handleCall(first));
    if (name === 'evaluateCode') return machine.evaluateCode(first, second);
    if (!PORTABLE_LIBRARIES.includes(first) && !POLYFILLS.includes(first)) throw new Error(`No library ${first}`);
    return machine.evaluateBytecode(readAsset(`libraries/${first}.bytecode`));
  }

  shouldInterrupt(): boolean {
    this.#preallocateMemory();
    return this.#budget.isLimitExceeded() || this.#released || this.#isCancelled();
  }

  mustHalt(): boolean {
    return this.#state === 'running' && (this.#budget.isLimitExceeded(GRACE_MS) || this.#isCancelled());
  }

  #runGuardedTurn(message: string): Termination | undefined {
    try {
      return this.#runTurn(message);
    } catch (error) {
      return this.mustHalt() ? { reason: 'compute' } : { reason: 'crash', detail: (error as Error).message };
    }
  }

  #runTurn(message: string): Termination | undefined {
    try {
      this.#sendMessage(message);
      do {
        if (this.shouldInterrupt()) return { reason: 'compute' };
      } while (this.#machine.runJob());
      if (this.#machine.hasRejections && this.#isDone()) this.#reportRejections();
      this.#sendMessage(IDLE);
      return undefined;
    } catch (error) {
      if (!(error instanceof GuestException)) throw error;
      const machine = this.#machine;
      // Converting the error to a string also allocates memory.
      machine.limitMemory(2 * this.#options.memoryBytes);
      const detail = machine.readString(error.handle);
      const stack = machine.readString(machine.getProperty(error.handle, 'stack'));
      if (/^InternalError: (out of memory|string too long)/.test(detail)) return { reason: 'memory', stack };
      return { reason: this.shouldInterrupt() ? 'compute' : 'crash', detail, stack };
    }
  }

  #sendMessage(message: string): void {
    this.#machine.freeHandle(this.#machine.callFunction(this.#receive, this.#toGuestString(message)));
  }

  #toGuestString(text: string): Handle {
    this.#preallocateMemory(text.length);
    return this.#machine.createString(text);
  }

  #isDone(): boolean {
    const result = this.#machine.callFunction(this.#receive, this.#toGuestString(IS_DONE));
    const isDone = this.#machine.readString(result) === 'true';
    this.#machine.freeHandle(result);
    return isDone;
  }

  #reportRejections(): void {
    const machine = this.#machine;
    for (const reason of machine.takeRejections()) {
      machine.freeHandle(machine.callFunction(this.#receive, machine.createString(REJECTED), reason));
    }
  }

  /** The allocator grows memory in 64 kB steps, and V8's cost for each step would exceed the script's run time. */
  #preallocateMemory(incomingBytes = 0): void {
    const size = this.#machine.memory.length;
    if (size === this.#memorySize && incomingBytes < size / 16) return;
    this.#machine.reserveHeap(Math.min(Math.max(2 * size, 16 * incomingBytes), this.#options.memoryBytes));
    this.#memorySize = this.#machine.memory.length;
  }

  #recycleMachine(): void {
    if (this.#state !== 'waiting') return;
    this.#state = 'broken';
    this.#machine.hooks = undefined;
    this.#machine.takeRejections();
    // WebAssembly memory cannot shrink, so a VM that has grown is not returned to the pool.
    const hasGrown = this.#machine.memory.length !== readMemorySize(this.#snapshot);
    if (!hasGrown && idleMachines.length < MAX_IDLE_MACHINES) idleMachines.push(this.#machine);
  }
}
