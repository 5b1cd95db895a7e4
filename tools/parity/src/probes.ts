const PROBE_PRELUDE = `const recordProbe = async (label, run) => {
  let serialized;
  try {
    const value = await run();
    serialized = value === undefined ? 'undefined' : JSON.stringify(value);
  } catch (error) {
    serialized = 'throws ' + (error && error.message ? error.message : JSON.stringify(error));
  }
  test(label + ' => ' + serialized, () => {});
};
const throwsError = async (run) => { try { await run(); return false; } catch (error) { return true; } };
const awaitCallback = (start) => new Promise((resolve) => start((error, value) => resolve([Boolean(error), value])));`;

/**
 * A script that evaluates each line, in order, and records its value or its error in the name of a test.
 * A line may use `throwsError(fn)`, where the error message depends on the JavaScript engine, and `awaitCallback(callback => ...)`.
 */
export function renderProbes(lines: TemplateStringsArray): string {
  const calls = String.raw(lines)
    .trim()
    .split(/\s*\n\s*/)
    .map((line) => `await recordProbe(${JSON.stringify(line)}, async () => (${line}));`);
  return [PROBE_PRELUDE, ...calls].join('\n');
}

export function countProbes(script: string): number {
  return script.split('await recordProbe(').length - 1;
}
