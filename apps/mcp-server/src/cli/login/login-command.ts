import { toErrorData } from '@kennel/bruno-core';
import type { Login } from '@kennel/bruno-engine';
import { type Command, createUsageError, defineCommand, type FlagValues } from '../command.ts';
import { openBrowser } from './open-browser.ts';
import { formatLogin, formatLoginStatus, printLine } from './output.ts';
import { acceptPastedUrl } from './pasted-url.ts';
import {
  findConfiguredLogins,
  pickRunFlags,
  requireStateDirectory,
  selectStoredLogins,
  VARIABLE_FLAGS,
} from './selection.ts';

const LOGIN_FLAGS = {
  status: { type: 'boolean', help: 'List the stored logins, without their tokens' },
  all: { type: 'boolean', help: 'With --status: those of every collection' },
  'callback-url': { type: 'string', value: 'URL', help: 'Use this callback URL instead of the configured one' },
  'device-url': { type: 'string', value: 'URL', help: 'Use the device flow, with this device authorization endpoint' },
  ...VARIABLE_FLAGS,
  ...pickRunFlags('timeout', 'allow-host', 'insecure', 'cacert', 'ignore-truststore', 'client-cert-config', 'noproxy'),
} as const;

export const loginCommand: Command = defineCommand({
  usage: `Usage: kennel login [PATH] [options]

Signs in with a browser for the OAuth 2 settings of a collection, folder or request.
kennel run and the MCP server then use the stored tokens.`,
  flags: LOGIN_FLAGS,
  async run(flags, paths) {
    if (flags.status) {
      const statuses = await selectStoredLogins(flags, paths);
      printLine(statuses.map(formatLoginStatus).join('\n') || 'No login is stored.');
      return 0;
    }
    if (flags.all) throw createUsageError('--all needs --status');
    if (flags['callback-url'] !== undefined && flags['device-url'] !== undefined)
      throw createUsageError('Give --callback-url or --device-url, not both');

    requireStateDirectory();
    const logins = await findConfiguredLogins(flags, paths);
    if (logins.length === 0) {
      throw createUsageError(`${paths[0] ?? 'This directory'} has no OAuth 2 settings that need a browser`, {
        remedy: 'Name a collection, folder or request with the authorization_code or implicit grant.',
      });
    }
    for (const login of logins) await performLogin(login, flags);
    return 0;
  },
});

async function performLogin(login: Login, flags: FlagValues<typeof LOGIN_FLAGS>): Promise<void> {
  for (const { message } of login.warnings) printLine(`Warning: ${message}`);
  const deviceUrl = flags['device-url'];
  const { url, userCode, callback, completion } = await (deviceUrl === undefined
    ? login.startBrowserFlow({ callbackUrl: flags['callback-url'] })
    : login.startDeviceFlow(deviceUrl));

  printLine(`To sign in for ${formatLogin(login)}, open this URL:\n\n  ${url}\n`);
  if (userCode) printLine(`Enter or confirm the code ${userCode}.`);
  openBrowser(url, (error) =>
    printLine(`No browser was started (${toErrorData(error).message}). Open the URL yourself.`),
  );
  await (callback ? acceptPastedUrl(callback, completion) : completion);
  printLine('Signed in.');
}
