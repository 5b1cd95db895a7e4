import { AsyncLocalStorage } from 'node:async_hooks';
import type { Tool } from '../../mcp/tool.ts';

/** The current tool call's signal, and the ID of the edit that it committed. Concurrent calls have separate stores. */
const callStorage = new AsyncLocalStorage<{ signal: AbortSignal; fields: { editId?: string } }>();

export function getCallSignal(): AbortSignal | undefined {
  return callStorage.getStore()?.signal;
}

export function reportEditId(editId: string): void {
  const store = callStorage.getStore();
  if (store) store.fields.editId = editId;
}

/** Wraps `tool` so that the result of a call that commits an edit contains its `editId`. */
export function addEditIdField(tool: Tool): Tool {
  return {
    ...tool,
    async run(input, call) {
      const store = { signal: call.signal, fields: {} };
      const result = await callStorage.run(store, () => tool.run(input, call));
      return Object.assign(result as object, store.fields);
    },
  };
}
