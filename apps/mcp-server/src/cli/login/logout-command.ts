import { removeLogins } from '@kennel/bruno-engine';
import { type Command, defineCommand } from '../command.ts';
import { formatLogin, printLine } from './output.ts';
import { requireStateDirectory, selectStoredLogins, VARIABLE_FLAGS } from './selection.ts';

export const logoutCommand: Command = defineCommand({
  usage: `Usage: kennel logout [PATH] [options]

Removes the stored tokens of a collection, or those for the OAuth 2 settings of a folder, request or environment.
The tokens are not revoked: a copy stays valid until it expires or you revoke it at the provider.`,
  flags: { all: { type: 'boolean', help: 'Remove the tokens of every collection' }, ...VARIABLE_FLAGS },
  async run(flags, paths) {
    const logins = await selectStoredLogins(flags, paths);
    if (logins.length === 0) {
      printLine('No login is stored.');
      return 0;
    }
    await removeLogins(
      requireStateDirectory(),
      logins.map(({ id }) => id),
    );
    for (const login of logins) printLine(`Removed the login for ${formatLogin(login)}.`);
    return 0;
  },
});
