/**
 * A snapshot is the memory of a VM with the guest loaded. Restoring it resets all globals in microseconds. Layout:
 * memory size, the handle of the guest's `receiveMessage`, the last `TAIL_BYTES` of memory, the used heap.
 */
import type { Handle, VirtualMachine } from './virtual-machine.ts';

const HEADER_BYTES = 8;
/** The size of the region at the end of memory in which the allocator stores a marker. */
const TAIL_BYTES = 128;

export function takeSnapshot(machine: VirtualMachine, receive: Handle): Buffer {
  const { memory } = machine;
  const tailStart = memory.length - TAIL_BYTES;
  // The size field of the free block that follows the last allocation is never zero.
  const usedEnd = memory.subarray(0, tailStart).findLastIndex((byte) => byte !== 0) + 8;
  const header = Buffer.alloc(HEADER_BYTES);
  header.writeUInt32LE(memory.length, 0);
  header.writeUInt32LE(receive, 4);
  return Buffer.concat([header, memory.subarray(tailStart), memory.subarray(machine.stateStart, usedEnd)]);
}

export function readMemorySize(snapshot: Buffer): number {
  return snapshot.readUInt32LE(0);
}

/** Returns the handle of the guest's `receiveMessage`. */
export function restoreSnapshot(machine: VirtualMachine, snapshot: Buffer): Handle {
  const size = readMemorySize(snapshot);
  machine.growMemory(size);
  snapshot.copy(machine.memory, size - TAIL_BYTES, HEADER_BYTES, HEADER_BYTES + TAIL_BYTES);
  snapshot.copy(machine.memory, machine.stateStart, HEADER_BYTES + TAIL_BYTES);
  return snapshot.readUInt32LE(4);
}
