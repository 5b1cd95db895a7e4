import { spawn } from 'node:child_process';
import { existsSync } from 'node:fs';
import { split } from 'shlex';

/** `start` on Windows is a built-in of the shell, which would interpret the `&` of a URL. */
const SYSTEM_OPENERS: Partial<Record<NodeJS.Platform, string[]>> = {
  darwin: ['open'],
  win32: ['rundll32', 'url.dll,FileProtocolHandler'],
};

/** Starts `$BROWSER` or the system's browser, with `url` as one argument and without a shell. */
export function openBrowser(url: string, reportError: (error: unknown) => void): void {
  try {
    const [program = '', ...args] = getBrowserCommand();
    const argsWithUrl = args.includes('%s') ? args.with(args.indexOf('%s'), url) : [...args, url];
    spawn(program, argsWithUrl, { stdio: 'ignore', detached: true }).on('error', reportError).unref();
  } catch (error) {
    reportError(error);
  }
}

function getBrowserCommand(): string[] {
  const command = process.env.BROWSER?.trim();
  if (!command) return SYSTEM_OPENERS[process.platform] ?? ['xdg-open'];
  return existsSync(command) ? [command] : split(command);
}
