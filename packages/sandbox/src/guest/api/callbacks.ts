export type Callback = (error: unknown, result?: unknown) => unknown;

/** Wraps `operation` in a function that returns a promise, or calls a callback passed as its last argument. */
export function addCallbackSupport(
  operation: (...args: unknown[]) => unknown,
): (...args: unknown[]) => Promise<unknown> {
  return async (...args) => {
    const callback = typeof args.at(-1) === 'function' ? (args.pop() as Callback) : undefined;
    const result = (async () => operation(...args))();
    if (!callback) return result;
    await result.then(
      (value) => callback(null, value),
      (error) => callback(error, null),
    );
    return undefined;
  };
}
