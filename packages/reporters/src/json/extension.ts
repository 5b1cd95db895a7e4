// The `kennel` fields of a JSON report, from which a `RunResult` can be restored. `bru` has no such fields.
import type { GroupResult, RequestResult, RunResult } from '@kennel/bruno-engine';

export const EXTENSION_VERSION = 1;

/** The `kennel` field of a report's first entry. */
export interface RunExtension extends Omit<RunResult, 'groups' | 'contract'> {
  version: number;
  /** `results` is present only for a group that has no entry in the report. */
  groups: (Omit<GroupResult, 'results'> & { results?: RequestResult[] })[];
}

/** The fields of `request` and `response` in `bru`'s format that `ResultExtension` does not repeat. */
export interface BruMessage {
  headers?: unknown;
  data?: unknown;
  detail?: unknown;
}

/** The `kennel` field of a result: a `RequestResult` without the headers and bodies in its `BruMessage` objects. */
export type ResultExtension = Omit<RequestResult, 'request' | 'response'> & { request: object; response?: object };

type Message = { headers: object; body?: string; binary?: boolean; bytes?: unknown; detail?: unknown };

/** `JSON.parse` can round a number with this many digits. */
const LONG_NUMBER = /\d{16}/;

export function createRunExtension(run: RunResult, listedGroups: ReadonlySet<GroupResult>): RunExtension {
  const { contract: _, groups, ...fields } = run;
  return {
    version: EXTENSION_VERSION,
    ...fields,
    // `capturedVariables` can contain credentials, which are not masked there.
    groups: groups.map((group) => ({
      ...group,
      capturedVariables: {},
      results: listedGroups.has(group) ? undefined : group.results,
    })),
  };
}

/** Removes the fields of `message` that `restoreMessage` can restore from `bruMessage`. */
export function removeRepeatedFields({ headers, body, detail, ...fields }: Message, bruMessage: BruMessage): object {
  const { data } = bruMessage;
  const isRestorable = typeof data === 'string' ? data === body : !LONG_NUMBER.test(body ?? '');
  return {
    ...fields,
    bytes: undefined,
    headers: bruMessage.headers ? undefined : headers,
    body: data !== undefined && data !== null && isRestorable ? undefined : body,
    detail: bruMessage.detail ? undefined : detail,
  };
}

/** The inverse of `removeRepeatedFields`, except for the whitespace of a JSON body. */
export function restoreMessage(fields: Partial<Message>, { headers, data, detail }: BruMessage): object {
  const hasBody = !fields.binary && data !== undefined && data !== null;
  const body = typeof data === 'string' ? data : JSON.stringify(data);
  return { headers, ...(hasBody && { body }), ...(detail !== undefined && { detail }), ...fields };
}
