import { createHash, randomBytes } from 'node:crypto';
import type { PasswordAuth } from '@kennel/bruno-format';
import { quoteString } from './challenges.ts';
import type { AuthScheme } from './scheme.ts';

export const createWsseAuthorizer: AuthScheme<PasswordAuth> = ({ username, password }) => ({
  prepareRequest({ headers }) {
    const nonce = randomBytes(16).toString('hex');
    const created = new Date().toISOString();
    // As in Bruno, the base64 input is the hash in hexadecimal, not its bytes.
    const passwordDigest = btoa(
      createHash('sha1')
        .update(`${nonce}${created}${password ?? ''}`)
        .digest('hex'),
    );
    headers.set(
      'X-WSSE',
      `UsernameToken Username=${quoteString(username ?? '')}, PasswordDigest="${passwordDigest}", Nonce="${nonce}", Created="${created}"`,
    );
  },
});
