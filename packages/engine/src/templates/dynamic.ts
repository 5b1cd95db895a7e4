import { createRequire } from 'node:module';

type Generators = Record<string, (() => unknown) | undefined>;

const DYNAMIC = /\{\{\$(\w+)\}\}/g;
let generators: Generators | undefined;

// Loaded on use because that takes 100 ms, and synchronously because `bru.interpolate` is synchronous.
function findGenerator(name: string): (() => unknown) | undefined {
  generators ??= createRequire(import.meta.url)('@usebruno/common').mockDataFunctions as Generators;
  return Object.hasOwn(generators, name) ? generators[name] : undefined;
}

/** Replaces each dynamic variable, such as `{{$guid}}`, with a newly generated value. */
export function expandDynamic(text: string, escapeJson: boolean): string {
  if (!text.includes('{{$')) return text;
  return text.replace(DYNAMIC, (placeholder, name: string) => {
    const value = findGenerator(name)?.();
    if (value === undefined) return placeholder;
    return escapeJson ? JSON.stringify(String(value)).slice(1, -1) : String(value);
  });
}
