import { isAbsolute, join } from 'node:path';

/** Returns the directory of the token store, or undefined if the process has no home directory. */
export function findStateDirectory(): string | undefined {
  const { XDG_STATE_HOME, LOCALAPPDATA, HOME } = process.env;
  // The XDG specification declares a relative path invalid. It could also be inside a collection.
  if (XDG_STATE_HOME && isAbsolute(XDG_STATE_HOME)) return join(XDG_STATE_HOME, 'kennel');
  if (process.platform === 'win32') return LOCALAPPDATA && join(LOCALAPPDATA, 'kennel');
  return HOME && join(HOME, process.platform === 'darwin' ? 'Library/Application Support' : '.local/state', 'kennel');
}
