import { KennelError } from '@kennel/bruno-core';
import { parseExactJson } from '@kennel/bruno-format';
import { findMediaType, type InheritedRequest, type Message } from '../shared/request.ts';
import type { WarningCollector } from '../shared/warnings.ts';
import { unescapeTemplates } from '../templates/escapes.ts';
import { mapStrings } from '../templates/expand.ts';
import type { Interpolator } from '../variables/request-variables.ts';

/** Expands the templates in a part of the body that `bru` does not interpolate, and warns if that changes `value`. */
type InterpolateExtra = <Value>(value: Value) => Value;

/** `headers` must already be interpolated. */
export function interpolateBody(
  { body, bodyMode }: InheritedRequest,
  headers: InheritedRequest['headers'],
  variables: Interpolator,
  warnings: WarningCollector,
): unknown {
  const interpolateExtra: InterpolateExtra = (value) =>
    mapStrings(value, (text) => {
      const result = variables.interpolate(text);
      if (result !== text && result !== unescapeTemplates(text))
        warnings.addBruDifference('a variable is expanded in a part of the body where bru sends {{name}} as written');
      return result;
    });
  if (bodyMode === 'graphql') return interpolateGraphql(body, variables, interpolateExtra);
  if (bodyMode === 'grpc' || bodyMode === 'ws') return interpolateMessages(body, bodyMode === 'grpc', variables);
  return interpolateContent(body, findMediaType(headers), variables, interpolateExtra);
}

/** As in Bruno, `mediaType` determines the handling, and the body mode does not. */
function interpolateContent(
  body: unknown,
  mediaType: string,
  variables: Interpolator,
  interpolateExtra: InterpolateExtra,
): unknown {
  const escapeJson = mediaType.includes('json');
  if (typeof body === 'string') return variables.interpolate(body, { escapeJson });
  if (typeof body !== 'object' || body === null || body instanceof Uint8Array) return body;

  if (escapeJson) {
    const text = variables.interpolate(JSON.stringify(body), { escapeJson });
    try {
      return JSON.parse(text);
    } catch {
      // A variable value contains a quote or a line break, so each string is expanded separately.
      return interpolateExtra(body);
    }
  }
  const isForm = mediaType === 'application/x-www-form-urlencoded' || mediaType.startsWith('multipart/');
  if (!isForm || !Array.isArray(body)) return interpolateExtra(body);
  return body.map((field) => ({
    ...field,
    name: interpolateExtra(field?.name),
    value: mapStrings(field?.value, (text) => variables.interpolate(text)),
    contentType: interpolateExtra(field?.contentType),
  }));
}

function interpolateGraphql(body: unknown, interpolator: Interpolator, interpolateExtra: InterpolateExtra): unknown {
  // `req.setBody` serializes an object under a JSON content type.
  if (typeof body === 'string') return interpolateJsonStrings(body, interpolateExtra);
  if (typeof body !== 'object' || body === null || body instanceof Uint8Array) return body;
  const interpolateField = ([name, value]: [string, unknown]): [string, unknown] =>
    typeof value === 'string' && (name === 'query' || name === 'variables')
      ? [name, interpolator.interpolate(value, { escapeJson: true })]
      : interpolateExtra([name, value]);
  const operation = Object.fromEntries(Object.entries(body).map(interpolateField));
  const { variables } = operation;
  try {
    return { ...operation, variables: typeof variables === 'string' ? parseExactJson(variables) : variables };
  } catch (cause) {
    throw new KennelError('INVALID_BODY', `Failed to parse GraphQL variables: ${(cause as Error).message}`, {
      remedy: 'The variables must be JSON once their templates are filled in.',
    });
  }
}

/** Expands each string of `json` separately, so that the values are escaped. Text that is not JSON is expanded whole. */
function interpolateJsonStrings(json: string, interpolateExtra: InterpolateExtra): string {
  if (!json.includes('{{')) return json;
  let parsed: unknown;
  try {
    parsed = parseExactJson(json);
  } catch {
    return interpolateExtra(json);
  }
  return JSON.stringify(interpolateExtra(parsed));
}

/** `body` is the list that `req.getBody()` returns. Any other value that a script set is one message. */
function interpolateMessages(body: unknown, isAlwaysJson: boolean, variables: Interpolator): Message[] {
  const isList = Array.isArray(body) && body.every((item) => typeof item?.content === 'string');
  const messages: Message[] = isList
    ? body
    : [{ name: '', content: typeof body === 'string' ? body : (JSON.stringify(body ?? undefined) ?? '') }];
  return messages
    .map(({ name, content, type }, index) => ({
      name: name || `message ${index + 1}`,
      content: variables.interpolate(content, { escapeJson: isAlwaysJson || type === 'json' }),
      type,
    }))
    .filter(({ content }) => content !== '');
}
