import type { RequestResult } from '@kennel/bruno-engine';
import { listIdentifiers } from '../resources/field-ranking.ts';
import type { Resource } from '../resources/resource.ts';
import { getPathValue } from '../steps/json-path.ts';
import { parseJson } from './messages.ts';

const MAX_QUOTED_LENGTH = 120;

/** Formats a resource as its create request and its id. */
export function describeResource(resource: Resource, { request, response }: RequestResult): string {
  const field = listIdentifiers(resource).find(({ bodyPath }) => bodyPath !== '');
  const identifier = field && `${field.name} ${getPathValue(parseJson(response?.body), field.bodyPath.split('/'))}`;
  const detail =
    identifier ?? response?.headers.location ?? request.body?.replaceAll(/\s+/g, ' ').slice(0, MAX_QUOTED_LENGTH);
  return `${request.method} ${URL.parse(request.url)?.pathname}${detail ? `: ${detail}` : ''}`;
}
