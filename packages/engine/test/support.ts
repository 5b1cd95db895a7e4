import { runCollection } from '../src/index.ts';

export function runInline(root: string, options: Parameters<typeof runCollection>[1] = {}) {
  return runCollection(root, { scriptThread: 'inline', ...options });
}

export async function runForResults(...args: Parameters<typeof runInline>) {
  return (await runInline(...args)).groups.flatMap((group) => group.results);
}
