import { setTimeout } from 'node:timers/promises';
import { KennelError } from '@kennel/bruno-core';
import { requestToken, sendGrantRequest, TokenEndpointError } from '../auth/oauth2-token.ts';
import type { Credentials } from '../session/credentials.ts';
import { createRefusalError, type Flow, type FlowContext, parseBrowserUrl } from './flow.ts';

/** The default polling interval, and its increment after `slow_down` (RFC 8628, section 3.5). */
const INTERVAL_SECONDS = 5;
const DEFAULT_LIFETIME_SECONDS = 600;

export async function startDeviceFlow(context: FlowContext, deviceUrl: string): Promise<Flow> {
  const { config, auth } = context;
  if (config.grantType === 'implicit') {
    throw new KennelError(
      'AUTH_INCOMPLETE',
      'The device flow needs an access token URL, and the implicit grant has none',
      {
        remedy: 'Change the grant type to authorization_code.',
      },
    );
  }
  const grant = {
    url: deviceUrl,
    fields: { client_id: String(config.clientId), ...(config.scope?.trim() && { scope: config.scope }) },
    // The authorization request's query parameters are sent in the body of the device authorization request.
    additional: config.additionalParameters?.authorization?.map((parameter) =>
      parameter.sendIn === 'headers' ? parameter : { ...parameter, sendIn: 'body' as const },
    ),
  };
  const device = await sendGrantRequest(config, grant, 'device_code', auth);
  auth.logins.confineSecret(String(device.device_code));
  // Google names the field `verification_url`.
  const url = parseBrowserUrl(
    String(device.verification_uri_complete ?? device.verification_uri ?? device.verification_url),
  );
  return { url: url.href, userCode: String(device.user_code), credentials: pollTokenEndpoint(device, context) };
}

async function pollTokenEndpoint(device: Credentials, { config, auth, signal }: FlowContext): Promise<Credentials> {
  const grant = {
    url: config.accessTokenUrl,
    fields: { grant_type: 'urn:ietf:params:oauth:grant-type:device_code', device_code: String(device.device_code) },
    additional: config.additionalParameters?.token,
  };
  const deadline = Date.now() + (Number(device.expires_in) || DEFAULT_LIFETIME_SECONDS) * 1000;
  let intervalSeconds = Number(device.interval) > 0 ? Number(device.interval) : INTERVAL_SECONDS;
  while (Date.now() < deadline) {
    await setTimeout(intervalSeconds * 1000, undefined, { signal });
    try {
      return await requestToken(config, grant, auth);
    } catch (error) {
      if (!(error instanceof TokenEndpointError)) throw error;
      if (error.oauthCode === 'expired_token') break;
      if (error.oauthCode === 'access_denied') throw createRefusalError(error.oauthCode, error.reason);
      if (error.oauthCode === 'slow_down') intervalSeconds += INTERVAL_SECONDS;
      else if (error.oauthCode !== 'authorization_pending') throw error;
    }
  }
  throw new KennelError('LOGIN_FAILED', 'The device code expired before the login was confirmed', {
    remedy: 'Start the login again, and enter the new code.',
  });
}
