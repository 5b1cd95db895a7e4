import { isSafeMode, native } from './bridge.ts';
import { job, runWithoutRecording } from './job.ts';

const loadedLibraries = new Map<string, { exports: unknown }>();

/** Evaluates the bundled library `name` on first use, and returns its exports. */
export function loadLibrary<T>(name: string): T {
  let module = loadedLibraries.get(name);
  if (!module) {
    const newModule = { exports: {} };
    module = newModule;
    loadedLibraries.set(name, newModule);
    runWithoutRecording(() => native.loadLibrary(name)(newModule, newModule.exports, requireDependency));
  }
  return module.exports as T;
}

/** Resolves the bundles' external imports: Ajv, which `ajv-formats` extends, and Node's built-in modules. */
function requireDependency(name: string): unknown {
  if (name === 'ajv') return loadLibrary(name);
  const dependency = native.node?.requireInstalled(name, job.collection.root);
  if (dependency === undefined) throw new Error(`Cannot find module ${name}`);
  return dependency;
}

export function getBufferClass(): typeof Buffer {
  const module = isSafeMode ? loadLibrary('buffer') : requireDependency('node:buffer');
  return (module as { Buffer: typeof Buffer }).Buffer;
}

export function toBuffer(content: string | Uint8Array): Buffer {
  return getBufferClass().from(content);
}
