/**
 * The only file that uses the exports of `quickjs.wasm`. They are internal to quickjs-wasi, so its version is pinned.
 */

/** A pointer to a JavaScript value in the VM. Restoring a snapshot invalidates all handles. */
export type Handle = number;

interface Exports {
  memory: { buffer: ArrayBuffer; grow(pages: number): void };
  __stack_pointer: { value: number };
  _initialize(): void;
  wasm_malloc(size: number): number;
  wasm_free(pointer: number): void;
  qjs_init(): number;
  qjs_set_memory_limit(bytes: number): void;
  qjs_set_max_stack_size(bytes: number): void;
  qjs_set_interrupt_handler(enabled: number): void;
  qjs_set_promise_rejection_handler(enabled: number): void;
  qjs_run_gc(): void;
  qjs_set_gc_threshold(bytes: number): void;
  qjs_eval(code: number, length: number, name: number, flags: number): Handle;
  qjs_compile(code: number, length: number, name: number, flags: number, strip: number, size: number): number;
  qjs_eval_bytecode(bytes: number, length: number): Handle;
  qjs_new_host_function(name: number, length: number, arity: number): Handle;
  qjs_new_string(text: number, length: number): Handle;
  qjs_get_string_len(value: Handle, length: number): number;
  qjs_free_cstring(text: number): void;
  qjs_get_undefined(): Handle;
  qjs_get_prop_string(value: Handle, name: number): Handle;
  qjs_get_value_ptr(value: Handle): number;
  qjs_call(callee: Handle, self: Handle, count: number, args: number): Handle;
  qjs_is_exception(value: Handle): number;
  qjs_get_exception(): Handle;
  qjs_throw(value: Handle): Handle;
  qjs_free_value(value: Handle): void;
  qjs_execute_pending_job(): number;
}

export type WasmModule = object;

/** `@types/node` does not declare this global. */
declare const WebAssembly: {
  Module: new (bytes: Uint8Array) => WasmModule;
  Instance: new (module: WasmModule, imports: object) => { exports: Exports };
};

export function compileWasm(bytes: Uint8Array): WasmModule {
  return new WebAssembly.Module(bytes);
}

export interface MachineHooks {
  /** Returns the function's result, and may throw a {@link GuestException}. */
  callHostFunction(name: string, args: string[]): Handle;
  shouldInterrupt(): boolean;
  /**
   * Called during any operation, so it must not re-enter the VM. `true` aborts the operation and leaves the VM
   * unusable.
   */
  mustHalt(): boolean;
}

/** An exception thrown in the VM. `handle` points to the thrown value. */
export class GuestException extends Error {
  readonly handle: Handle;

  constructor(handle: Handle) {
    super('The script threw.');
    this.handle = handle;
  }
}

const STACK_BYTES = 256 * 1024;
const STRIP_SOURCE_AND_DEBUG = (1 << 4) | (1 << 5);
/** Loop iterations or calls between two deadline checks: about a millisecond. See build/metering.ts. */
const FUEL = 100_000;
const WASI_NOT_SUPPORTED = 52;

export class VirtualMachine {
  hooks: MachineHooks | undefined;
  readonly #wasm: Exports;
  readonly #stackTop: number;
  readonly #rejections = new Map<number, [promise: Handle, reason: Handle]>();
  #view: Buffer = Buffer.alloc(0);

  constructor(module: WasmModule) {
    this.#wasm = new WebAssembly.Instance(module, this.#createImports()).exports;
    this.#stackTop = this.#wasm.__stack_pointer.value;
  }

  get memory(): Buffer {
    // Growing detaches the old buffer.
    if (this.#view.length === 0) this.#view = Buffer.from(this.#wasm.memory.buffer);
    return this.#view;
  }

  /** The C stack is below this address, and all persistent state is above it. */
  get stateStart(): number {
    return this.#stackTop;
  }

  /** Initializes an empty runtime, and preallocates `heapBytes` so that typical scripts never grow memory. */
  initializeRuntime(heapBytes: number): void {
    this.#wasm._initialize();
    const heap = this.reserveHeap(heapBytes);
    // The allocator leaves a stale header after the block, which `takeSnapshot` would misread as the end of the used
    // heap.
    this.memory.fill(0, heap + heapBytes, heap + heapBytes + 32);
    this.#wasm.qjs_init();
    this.#wasm.qjs_set_max_stack_size(STACK_BYTES);
    this.#wasm.qjs_set_interrupt_handler(1);
    this.#wasm.qjs_set_promise_rejection_handler(1);
  }

  /** Grows the allocator's heap by allocating and freeing `bytes`. Untouched pages use no physical memory. */
  reserveHeap(bytes: number): number {
    const block = this.#wasm.wasm_malloc(bytes);
    this.#wasm.wasm_free(block);
    return block;
  }

  growMemory(bytes: number): void {
    const missingBytes = bytes - this.memory.length;
    if (missingBytes > 0) this.#wasm.memory.grow(missingBytes / 65_536);
  }

  limitMemory(bytes: number): void {
    this.#wasm.qjs_set_memory_limit(bytes);
  }

  /** Runs the garbage collector, and sets its next threshold to `nextAtBytes`. */
  collectGarbage(nextAtBytes: number): void {
    this.#wasm.qjs_run_gc();
    this.#wasm.qjs_set_gc_threshold(nextAtBytes);
  }

  evaluateCode(code: string, name: string): Handle {
    return this.#useCString(name, (label) =>
      this.#useCString(code, (text, length) => this.#throwIfException(this.#wasm.qjs_eval(text, length, label, 0))),
    );
  }

  compileCode(code: string, name: string): Buffer {
    const size = this.#allocateBytes(4);
    const bytes = this.#useCString(name, (label) =>
      this.#useCString(code, (text, length) =>
        this.#wasm.qjs_compile(text, length, label, 0, STRIP_SOURCE_AND_DEBUG, size),
      ),
    );
    if (bytes === 0) throw new GuestException(this.#wasm.qjs_get_exception());
    return Buffer.from(this.memory.subarray(bytes, bytes + this.memory.readUInt32LE(size)));
  }

  evaluateBytecode(bytecode: Uint8Array): Handle {
    const pointer = this.#allocateBytes(bytecode.length);
    this.memory.set(bytecode, pointer);
    const result = this.#wasm.qjs_eval_bytecode(pointer, bytecode.length);
    this.#wasm.wasm_free(pointer);
    return this.#throwIfException(result);
  }

  createHostFunction(name: string): Handle {
    return this.#useCString(name, (text, length) => this.#wasm.qjs_new_host_function(text, length, 0));
  }

  createString(value: string): Handle {
    return this.#useCString(value, (text, length) => this.#throwIfException(this.#wasm.qjs_new_string(text, length)));
  }

  readString(value: Handle): string {
    const size = this.#allocateBytes(4);
    const text = this.#wasm.qjs_get_string_len(value, size) >>> 0;
    const length = this.memory.readUInt32LE(size);
    this.#wasm.wasm_free(size);
    if (text === 0) throw new GuestException(this.#wasm.qjs_get_exception());
    const result = this.memory.toString('utf8', text, text + length);
    this.#wasm.qjs_free_cstring(text);
    return result;
  }

  getProperty(value: Handle, name: string): Handle {
    return this.#useCString(name, (text) => this.#throwIfException(this.#wasm.qjs_get_prop_string(value, text)));
  }

  /** Takes ownership of the arguments. */
  callFunction(callee: Handle, ...args: Handle[]): Handle {
    const list = this.#allocateBytes(4 * args.length);
    for (const [index, arg] of args.entries()) this.memory.writeUInt32LE(arg >>> 0, list + 4 * index);
    const self = this.#wasm.qjs_get_undefined();
    const result = this.#wasm.qjs_call(callee, self, args.length, list);
    this.#wasm.wasm_free(list);
    for (const handle of [self, ...args]) this.freeHandle(handle);
    return this.#throwIfException(result);
  }

  freeHandle(value: Handle): void {
    this.#wasm.qjs_free_value(value);
  }

  /** Runs one microtask. Returns `false` if the queue was empty. */
  runJob(): boolean {
    const result = this.#wasm.qjs_execute_pending_job();
    if (result < 0) throw new GuestException(this.#wasm.qjs_get_exception());
    return result > 0;
  }

  get hasRejections(): boolean {
    return this.#rejections.size > 0;
  }

  /** The reasons of the promises that were rejected since the last call and still have no handler. */
  takeRejections(): Handle[] {
    const rejections = [...this.#rejections.values()];
    this.#rejections.clear();
    for (const [promise] of rejections) this.freeHandle(promise);
    return rejections.map(([, reason]) => reason);
  }

  #throwIfException(result: Handle): Handle {
    if (this.#wasm.qjs_is_exception(result)) throw new GuestException(this.#wasm.qjs_get_exception());
    return result;
  }

  #allocateBytes(size: number): number {
    const pointer = this.#wasm.wasm_malloc(size) >>> 0;
    if (pointer === 0) throw new RangeError('out of memory');
    return pointer;
  }

  #useCString<T>(text: string, callback: (pointer: number, length: number) => T): T {
    const length = Buffer.byteLength(text);
    const pointer = this.#allocateBytes(length + 1);
    this.memory.write(text, pointer, length);
    this.memory[pointer + length] = 0;
    try {
      return callback(pointer, length);
    } finally {
      this.#wasm.wasm_free(pointer);
    }
  }

  #haltIfRequested(): void {
    if (this.hooks?.mustHalt()) throw new Error('The machine was halted.');
  }

  #handleHostCall(name: number, nameLength: number, count: number, args: number): Handle {
    this.#haltIfRequested();
    try {
      const texts: string[] = [];
      while (texts.length < count) texts.push(this.readString(this.memory.readUInt32LE(args + 4 * texts.length)));
      return (this.hooks as MachineHooks).callHostFunction(
        this.memory.toString('utf8', name, name + nameLength),
        texts,
      );
    } catch (error) {
      if (!(error instanceof GuestException)) throw error;
      this.freeHandle(this.#wasm.qjs_throw(error.handle));
      this.freeHandle(error.handle);
      return 0;
    }
  }

  /** The VM's only imports: a clock, the time zone offset and `hooks`. */
  #createImports(): object {
    const returnNotSupported = (): number => WASI_NOT_SUPPORTED;
    return {
      env: {
        host_call: (name: number, length: number, _self: Handle, count: number, args: number) =>
          this.#handleHostCall(name >>> 0, length, count, args >>> 0),
        host_interrupt: () => Number(this.hooks?.shouldInterrupt()),
        host_promise_rejection: (promise: Handle, reason: Handle, handled: number) => {
          const identity = this.#wasm.qjs_get_value_ptr(promise);
          for (const handle of this.#rejections.get(identity) ?? []) this.freeHandle(handle);
          this.#rejections.delete(identity);
          // The promise is retained too, so that a later promise cannot reuse its address.
          if (!handled) return void this.#rejections.set(identity, [promise, reason]);
          this.freeHandle(promise);
          this.freeHandle(reason);
        },
        host_get_timezone_offset: (high: number, low: number) =>
          -60 * new Date((high * 2 ** 32 + (low >>> 0)) * 1000).getTimezoneOffset(),
        host_module_normalize: () => 0,
        host_module_load: () => 0,
      },
      wasi_snapshot_preview1: {
        clock_time_get: (_clock: number, _precision: bigint, result: number) => {
          this.memory.writeBigUInt64LE(BigInt(Date.now()) * 1_000_000n, result);
          return 0;
        },
        // Called for the stack canary and for seeds, which a snapshot fixes. Scripts obtain random values from the host.
        random_get: () => 0,
        // The metered binary calls this import to refuel.
        fd_close: () => {
          this.#haltIfRequested();
          return FUEL;
        },
        fd_fdstat_get: returnNotSupported,
        fd_seek: returnNotSupported,
        fd_write: returnNotSupported,
      },
    };
  }
}
