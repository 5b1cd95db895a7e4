/// <reference path="./ntlm-client.d.ts" />

import messages from '@ewsjs/ntlm-client/lib/ntlm.js';
import { KennelError } from '@kennel/bruno-core';
import type { NtlmAuth } from '@kennel/bruno-format';
import { parseChallenges } from './challenges.ts';
import type { AuthScheme } from './scheme.ts';
import { copyWithHeaders } from './signing.ts';

/** NTLM authenticates a connection, so the handshake uses a dedicated connection. */
export const createNtlmAuthorizer: AuthScheme<NtlmAuth> = (config) => ({
  async interceptHop(hop, send, withDedicatedConnection) {
    const initialResponse = await send(hop);
    if (parseChallenges(initialResponse, 'ntlm').length === 0) return initialResponse;

    return withDedicatedConnection(async (sendDedicated) => {
      const negotiate = messages.createType1Message(undefined, config.domain ?? '');
      const response = await sendDedicated(copyWithHeaders(hop, { Authorization: negotiate }));
      const challenge = parseChallenges(response, 'ntlm')[0]?.token;
      if (!challenge) return response;
      // Bruno's NTLM client sets this header on the final request of the handshake.
      return sendDedicated(
        copyWithHeaders(hop, { Authorization: createAuthenticateMessage(challenge, config), 'X-retry': 'false' }),
      );
    });
  },
});

function createAuthenticateMessage(challenge: string, { username, password, domain }: NtlmAuth): string {
  try {
    const decoded = messages.decodeType2Message(challenge);
    return messages.createType3Message(decoded, username ?? '', password ?? '', undefined, domain ?? '');
  } catch (cause) {
    throw new KennelError('AUTH_FAILED', "The server's NTLM challenge could not be answered", {
      remedy: 'Check that the server, and any gateway before it, offers NTLMv2. NTLMv1 is not supported.',
      cause,
    });
  }
}
