import { expandPlaceholdersDeep } from './placeholders.ts';
import type { IndexedCase, ResponseSpec } from './scenario.ts';
import type { Ports, ReceivedRequest } from './servers.ts';

const DEFAULT_RESPONSE: ResponseSpec = {
  headers: { 'X-Kind': 'Sample' },
  body: {
    id: 7,
    name: 'Rex',
    price: 1.5,
    good: true,
    bad: false,
    nothing: null,
    empty: '',
    digits: '42',
    tags: ['a', 'b'],
    owner: { name: 'Ann', 'dotted.key': 1 },
    toys: [
      { name: 'ball', cost: 2 },
      { name: 'rope', cost: 5 },
    ],
  },
};

/** Extracts the case id, and the path that follows it, from the request target. */
export function parseRoute({ target }: ReceivedRequest): { id?: string; subpath: string } {
  const [, id, subpath = '/'] = /^(?:http:\/\/[^/]+)?\/(c\d+)(\/[^?]*)?/.exec(target) ?? [];
  return { id, subpath };
}

export function selectResponse(request: ReceivedRequest, cases: IndexedCase[], ports: Ports): ResponseSpec {
  const { id, subpath } = parseRoute(request);
  const replies = cases.find((candidate) => candidate.id === id)?.replies;
  const definition = replies?.[subpath] ?? replies?.['/'] ?? DEFAULT_RESPONSE;
  const reply = typeof definition === 'function' ? definition(request) : definition;
  return { ...reply, headers: expandPlaceholdersDeep(reply.headers ?? {}, ports, id) };
}

export function createRedirect(status: number, location: string, headers?: ResponseSpec['headers']): ResponseSpec {
  return { status, headers: { Location: location, ...headers } };
}
