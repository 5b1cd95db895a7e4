import { createHash, randomBytes } from 'node:crypto';
import type { PasswordAuth } from '@kennel/bruno-format';
import type { Hop } from '../http/hop.ts';
import { type Challenge, parseChallenges, quoteString } from './challenges.ts';
import type { AuthScheme } from './scheme.ts';
import { copyWithHeaders, percentEncode, readBodyBytes } from './signing.ts';

const HASHES = new Map([
  ['MD5', 'md5'],
  ['SHA-256', 'sha256'],
  ['SHA-512-256', 'sha512-256'],
]);
const SESSION = /-sess$/i;
/** The nonce count is constant, because each nonce is used for a single request. */
const NONCE_COUNT = '00000001';

interface DigestParameters {
  params: Challenge['params'];
  realm: string;
  nonce: string;
  algorithm: string;
  hashName: string;
  qop?: string;
}

interface User {
  username: string;
  password: string;
}

/** RFC 7616. Responds to at most one challenge for each hop. */
export const createDigestAuthorizer: AuthScheme<PasswordAuth> = ({ username, password }, { warnings }) => ({
  async interceptHop(hop, send) {
    const response = await send(hop);
    const challenges = parseChallenges(response, 'digest');
    // As in Bruno, a declared `Authorization` header takes precedence.
    if (challenges.length === 0 || hop.headers.get('authorization')) return response;

    const parameters = challenges.map(parseParameters).find(Boolean);
    if (!parameters || !username?.trim() || !password?.trim()) {
      const reason = parameters
        ? 'the username or password is empty'
        : 'its algorithm or qop is unknown, or it has no nonce';
      warnings.addWarning('AUTH_NOT_APPLIED', `The server's Digest challenge was not answered: ${reason}.`);
      return response;
    }
    if (parameters.algorithm.toUpperCase() !== 'MD5' || parameters.qop === 'auth-int') {
      warnings.addBruDifference(
        `Digest is answered with ${parameters.algorithm} and qop ${parameters.qop ?? 'none'}, which bru cannot do`,
      );
    }
    return send(
      copyWithHeaders(hop, { Authorization: await buildAuthorization(parameters, { username, password }, hop) }),
    );
  },
});

function parseParameters({ params }: Challenge): DigestParameters | undefined {
  const algorithm = params.get('algorithm') ?? 'MD5';
  const hashName = HASHES.get(algorithm.replace(SESSION, '').toUpperCase());
  const nonce = params.get('nonce');
  const offered = params
    .get('qop')
    ?.toLowerCase()
    .match(/[^\s,]+/g);
  const qop = ['auth', 'auth-int'].find((known) => offered?.includes(known));
  if (!hashName || !nonce || (offered && !qop)) return undefined;
  return { params, realm: params.get('realm') ?? '', nonce, algorithm, hashName, qop };
}

async function buildAuthorization(
  parameters: DigestParameters,
  { username, password }: User,
  hop: Hop,
): Promise<string> {
  const { params, realm, nonce, algorithm, hashName, qop } = parameters;
  // Header values are Latin-1 strings, so `username` and `password` are converted to UTF-8 byte strings.
  const hashParts = (...parts: string[]): string =>
    createHash(hashName).update(parts.join(':'), 'latin1').digest('hex');
  const toByteString = (text: string): string => Buffer.from(text).toString('latin1');

  const uri = hop.url.pathname + hop.url.search;
  const cnonce = randomBytes(24).toString('hex');
  const isSession = SESSION.test(algorithm);
  const secret = hashParts(toByteString(username), realm, toByteString(password));
  const body = qop === 'auth-int' ? [hashParts((await readBodyBytes(hop)).toString('latin1'))] : [];
  const response = hashParts(
    isSession ? hashParts(secret, nonce, cnonce) : secret,
    nonce,
    ...(qop ? [NONCE_COUNT, cnonce, qop] : []),
    hashParts(hop.method, uri, ...body),
  );

  const opaque = params.get('opaque');
  const usesUserHash = params.get('userhash')?.toLowerCase() === 'true';
  const fields = [
    formatUsernameField(usesUserHash ? hashParts(toByteString(username), realm) : username),
    `realm=${quoteString(realm)}`,
    `nonce=${quoteString(nonce)}`,
    `uri=${quoteString(uri)}`,
    `response="${response}"`,
    qop && `qop=${qop}`,
    (qop || algorithm.toUpperCase() !== 'MD5') && `algorithm=${algorithm}`,
    qop && `nc=${NONCE_COUNT}`,
    (qop || isSession) && `cnonce="${cnonce}"`,
    opaque !== undefined && `opaque=${quoteString(opaque)}`,
    usesUserHash && 'userhash=true',
  ];
  return `Digest ${fields.filter(Boolean).join(', ')}`;
}

function formatUsernameField(username: string): string {
  return /^[ -~]*$/.test(username)
    ? `username=${quoteString(username)}`
    : `username*=UTF-8''${percentEncode(username)}`;
}
