import type { ScriptRequest } from '@kennel/bruno-sandbox';
import { buildHop } from '../http/build-hop.ts';
import type { Hop } from '../http/hop.ts';
import type { SentRequest } from '../results.ts';
import type { InterpolatedRequest } from '../shared/request.ts';
import { EventStreamReader } from './event-stream.ts';
import type { Protocol } from './protocol.ts';

export const HTTP_PROTOCOL: Protocol = {
  getDefaultScheme: () => 'http',

  async createCall(request, { settings, warnings }) {
    const hop = await buildHop(request, settings.transport.defaultHeaders, settings.findFile, warnings);
    const reader = new EventStreamReader(request, settings);
    return {
      hop,
      transmitHop: (httpRequest) => reader.sendRequest(httpRequest),
      interpretResponse: ({ text }, sent) => ({
        ...reader.interpretEvents(text, warnings),
        requestChanges: describeSentRequest(request, hop, sent),
      }),
    };
  },
};

/** After the response, `req` also has the headers that auth and the HTTP client added. */
function describeSentRequest(
  request: InterpolatedRequest,
  { url, body, omitConnection }: Hop,
  sent: SentRequest,
): Partial<ScriptRequest> {
  const sentHeaders: Record<string, unknown> = { Host: url.host };
  if (!omitConnection) sentHeaders.Connection = 'keep-alive';
  if (body) sentHeaders['Content-Length'] = String(body.length);
  Object.assign(sentHeaders, sent.headers);
  const declaredNames = Object.keys(request.headers).map((name) => name.toLowerCase());
  const added: Record<string, unknown> = {};
  for (const name of Object.keys(sentHeaders))
    if (!declaredNames.includes(name.toLowerCase())) added[name] = sentHeaders[name];
  return {
    headers: Object.assign(added, request.headers),
    body: request.bodyMode === 'formUrlEncoded' ? (sent.body ?? '') : request.body,
    // Bruno removes these two auth modes from `req` after applying them.
    authMode: request.authMode === 'digest' || request.authMode === 'oauth2' ? 'none' : request.authMode,
  };
}
