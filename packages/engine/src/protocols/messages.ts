// Shared by gRPC and WebSocket, whose requests have a list of messages as their body.
import { KennelError } from '@kennel/bruno-core';
import type { RequestKind } from '@kennel/bruno-format';
import { listHeaders } from '../http/build-hop.ts';
import { HeaderMap } from '../http/header-map.ts';
import type { StopReason } from '../results.ts';
import type { InterpolatedRequest, Message } from '../shared/request.ts';
import type { WarningCollector } from '../shared/warnings.ts';
import { expectStopReason, type Fault } from './outcome.ts';
import type { StreamLimiter } from './stream-limiter.ts';

/** As in the Bruno app, only a loopback host defaults to `plainScheme`, and any other to TLS. */
export function selectScheme(url: string, plainScheme: string): string {
  return /^(localhost|127\.0\.0\.1|\[::1\])([:/?]|$)/i.test(url) ? plainScheme : `${plainScheme}s`;
}

/** Returns only the declared headers, without the defaults of an HTTP client. */
export function buildDeclaredHeaders(
  request: InterpolatedRequest,
  kind: RequestKind,
  warnings: WarningCollector,
): HeaderMap {
  if (request.auth.mode === 'ntlm')
    throw new KennelError('NOT_SUPPORTED', `Kennel cannot use NTLM for a ${kind} request`);
  return new HeaderMap(
    listHeaders(request, warnings).map(([name, value]) => [
      name,
      value == null || value === false ? [] : [value].flat().map(String),
    ]),
  );
}

export function listUnsentNames(messages: Message[], { unsentCount }: StreamLimiter): string[] {
  return messages.slice(messages.length - unsentCount).map(({ name }) => name);
}

export function createUnsentFault(names: string[], stopReason: StopReason): Fault | undefined {
  if (names.length === 0) return undefined;
  return {
    description: 'Every message is sent',
    error: `The exchange stopped (${stopReason}) before sending ${names.map((name) => `"${name}"`).join(', ')}.`,
    expectedBy: expectStopReason(stopReason),
  };
}
