import { readLinuxProxy } from './linux.ts';
import type { ProcessVariables, SystemProxySettings } from './settings.ts';

/** Returns the operating system's current proxy settings, if it has any. `env` is the environment of the process. */
export async function readSystemProxy(env: ProcessVariables): Promise<SystemProxySettings | undefined> {
  if (process.platform === 'darwin') return (await import('./macos.ts')).readMacOsProxy(env);
  if (process.platform === 'win32') return (await import('./windows.ts')).readWindowsProxy(env);
  return readLinuxProxy(env);
}
