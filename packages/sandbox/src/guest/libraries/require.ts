import type { GuestSource } from '../../protocol/messages.ts';
import { callHost, isSafeMode, native } from '../runtime/bridge.ts';
import { recordExtensionUse } from '../runtime/job.ts';
import { FIXED_MODULES, MODULES } from './module-registry.ts';

const LOCAL_SPECIFIER = /^(\.|\/|[A-Za-z]:[\\/])/;
const localModules = new Map<string, { exports: unknown }>();

export function requireModule(name: unknown, directory: string): unknown {
  if (typeof name === 'string' && LOCAL_SPECIFIER.test(name))
    return requireLocalModule(name.replaceAll('\\', '/'), directory);
  const id = String(name);
  const installed = FIXED_MODULES.has(id) ? undefined : native.node?.requireInstalled(id, directory);
  const module = installed ?? MODULES.get(id)?.();
  if (module === undefined) throw new Error(`Cannot find module ${id}`);
  return module;
}

function requireLocalModule(name: string, directory: string): unknown {
  const source = callHost('readModule', name, directory);
  const isJson = source.file.endsWith('.json');
  if (isJson) recordExtensionUse('require of a JSON file');
  else if (/[\\/]index\.js$/.test(source.file) && !/index(\.js)?$/.test(name))
    recordExtensionUse('require of a folder');

  const cachedModule = localModules.get(source.file);
  if (cachedModule) return cachedModule.exports;
  // Cached before evaluation, so that circular imports terminate.
  const module = { exports: isJson ? JSON.parse(source.code) : {} };
  localModules.set(source.file, module);
  try {
    if (!isJson) runModule(source, module);
  } catch (error) {
    localModules.delete(source.file);
    throw error;
  }
  return module.exports;
}

function runModule({ code, label, file, directory }: GuestSource, module: { exports: unknown }): void {
  const parameters = isSafeMode ? 'module, exports, require' : 'module, exports, require, __filename, __dirname';
  const factory = native.evaluateCode(`(function (${parameters}) {\n${code.replace(/^#!/, '//')}\n})`, label);
  const require = (name: unknown): unknown => requireModule(name, directory);
  Reflect.apply(factory as () => void, module.exports, [module, module.exports, require, file, directory]);
}
