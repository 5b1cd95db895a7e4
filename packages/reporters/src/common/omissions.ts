import type { RequestResult } from '@kennel/bruno-engine';

/** The request and response fields to exclude from a report file. */
export interface Omissions {
  /** `true` omits all headers; an array omits those names, compared case-insensitively. */
  headers?: true | string[];
  requestBody?: boolean;
  /** Also omits `detail`, which contains the messages of a gRPC call, a WebSocket or an event stream. */
  responseBody?: boolean;
}

/** Returns a copy of `result` without the omitted fields. Reads each included body once, and no omitted body. */
export function applyOmissions(
  result: RequestResult,
  { headers = [], requestBody, responseBody }: Omissions,
): RequestResult {
  const omittedNames = headers === true ? [] : headers.map((name) => name.toLowerCase());
  const isIncluded = ([name]: [string, unknown]): boolean =>
    headers !== true && !omittedNames.includes(name.toLowerCase());
  const filterMessage = <Message extends { headers: object }>(message: Message, omitBody = false): Message => ({
    ...copyFields(message, omitBody ? ['body', 'detail'] : []),
    headers: Object.fromEntries(Object.entries(message.headers).filter(isIncluded)),
  });
  return {
    ...result,
    request: filterMessage(result.request, requestBody),
    response: result.response && filterMessage(result.response, responseBody),
    checks: result.checks.map((check) => copyFields(check)),
    logs: result.logs.map((log) => copyFields(log)),
  };
}

/** Unlike a spread, includes the non-enumerable getter of a spooled value, and calls no getter in `omittedKeys`. */
function copyFields<Owner extends object>(owner: Owner, omittedKeys: string[] = []): Owner {
  const keys = Object.getOwnPropertyNames(owner).filter((key) => !omittedKeys.includes(key));
  return Object.fromEntries(keys.map((key) => [key, owner[key as keyof Owner]])) as Owner;
}
