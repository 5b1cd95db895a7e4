import type { HeaderList } from '@kennel/bruno-transports';
import type { FindFile } from '../policy/readable-files.ts';
import type { InterpolatedRequest } from '../shared/request.ts';
import type { WarningCollector } from '../shared/warnings.ts';
import { encodeBody } from './body.ts';
import type { Hop } from './hop.ts';
import { createFilePayload } from './payload.ts';
import { isObjectBody, prepareRequest } from './prepare.ts';
import { parseUrl } from './url.ts';

/** The value that `bru run` sends, because a server may select its response by user agent. */
const USER_AGENT = 'bruno-runtime/4.3.0';

const SINGLETON_HEADERS = new Set(
  `authorization content-length content-type cookie date from host if-modified-since if-range if-unmodified-since
   max-forwards origin proxy-authorization range referer user-agent`.split(/\s+/),
);

export function buildHop(
  request: InterpolatedRequest,
  defaults: HeaderList | undefined,
  findFile: FindFile,
  warnings: WarningCollector,
): Promise<Hop> {
  const { body, upload } = request;
  return prepareRequest({
    method: String(request.method),
    url: parseUrl(request.url),
    headers: listHeaders(request, warnings),
    userAgent: USER_AGENT,
    defaults,
    bodyIsObject: isObjectBody(body),
    encodeBody: (headers) =>
      upload && body === undefined ? createFilePayload(upload, findFile) : encodeBody(body, headers, findFile),
  });
}

/** A repeated header has a list as its value, and a header to omit has `null`. */
export function listHeaders(
  { headers, earlierValues, deletedHeaders, settings }: InterpolatedRequest,
  warnings: WarningCollector,
): [string, unknown][] {
  const declared = Object.entries(headers).map(([name, value]): [string, unknown] => {
    const earlier = earlierValues.get(name);
    if (!earlier || SINGLETON_HEADERS.has(name.toLowerCase())) return [name, value];
    warnings.addBruDifference(`every ${name} header is sent, where bru sends only the last`);
    return [name, [...earlier, value]];
  });

  // `omitHeaders` removes only default headers, and `req.deleteHeader` removes declared ones too.
  const isDeclared = (name: string): boolean =>
    declared.some(([declaredName, value]) => value != null && declaredName.toLowerCase() === name.trim().toLowerCase());
  const omitted = [...(settings.omitHeaders ?? []).filter((name) => !isDeclared(name)), ...deletedHeaders];
  return [...declared, ...omitted.map((name): [string, unknown] => [String(name).trim(), null])];
}
