import { createReadStream } from 'node:fs';
import { KennelError } from '@kennel/bruno-core';
import { type RequestResult, type RunResult, Spool, spoolPayloads } from '@kennel/bruno-engine';
import { JSONParser } from '@streamparser/json';
import {
  type BruMessage,
  EXTENSION_VERSION,
  type ResultExtension,
  type RunExtension,
  restoreMessage,
} from '../json/extension.ts';

interface ReportedResult {
  request: BruMessage;
  response: BruMessage;
  kennel?: ResultExtension;
}

const STRING_BUFFER_SIZE = 64 * 1024;

/** Restores the run of a JSON report. Parses one result at a time, and moves its large values to `spool`. */
export async function readReport(file: string, spool: Spool = new Spool()): Promise<RunResult> {
  const resultsByEntry = new Map<unknown, RequestResult[]>();
  const runFields: { kennel?: RunExtension; contract?: RunResult['contract'] } = {};
  const parser = new JSONParser({
    paths: ['$.*.results.*', '$.0.kennel', '$.0.contract'],
    keepStack: false,
    stringBufferSize: STRING_BUFFER_SIZE,
  });
  parser.onValue = ({ key, value, stack }) => {
    if (typeof key === 'string') return void Object.assign(runFields, { [key]: value });
    const result = restoreResult(Object(value));
    if (!result) return;
    spoolPayloads(spool, result);
    resultsByEntry.getOrInsert(stack[1]?.key, []).push(result);
  };
  try {
    const decoder = new TextDecoder('utf-8', { fatal: true });
    for await (const bytes of createReadStream(file)) parser.write(decoder.decode(bytes, { stream: true }));
    if (!parser.isEnded) parser.end();
  } catch (error) {
    throw createReadError(file, error as NodeJS.ErrnoException);
  }

  const { kennel, contract } = runFields;
  if (!Array.isArray(kennel?.groups)) throw createReportError(file, 'is not a JSON report of Kennel');
  const { version, groups, ...run } = kennel;
  if (version !== EXTENSION_VERSION)
    throw createReportError(file, `has format version ${version}, and this Kennel reads ${EXTENSION_VERSION}`);
  let entryIndex = 0;
  const restoredGroups = groups.map((group) => ({
    ...group,
    results: group.results ?? resultsByEntry.get(entryIndex++) ?? [],
  }));
  // A filter such as `jq` may have removed a failed result.
  if (restoredGroups.some(({ results, error, summary }) => results.length + (error ? 1 : 0) !== summary?.total))
    throw createReportError(file, 'does not contain all the results that it counts');
  return { ...run, groups: restoredGroups, ...(contract && { contract }) };
}

/** Returns undefined for a result without `kennel`, such as an unparsable file, which `RunExtension` lists. */
function restoreResult({ kennel, request, response }: ReportedResult): RequestResult | undefined {
  return (
    kennel &&
    ({
      ...kennel,
      request: restoreMessage(kennel.request, request),
      response: kennel.response && restoreMessage(kennel.response, response),
    } as RequestResult)
  );
}

/** Omits the parser's message, which quotes the file's content. */
function createReadError(file: string, { code }: NodeJS.ErrnoException): KennelError {
  if (code === 'ENOENT') return new KennelError('FILE_NOT_FOUND', `There is no file "${file}"`);
  if (code === 'ERR_ENCODING_INVALID_ENCODED_DATA')
    return createReportError(file, 'is not UTF-8 (a redirect in Windows PowerShell writes UTF-16)');
  return createReportError(file, code ? `cannot be read (${code})` : 'is not a complete JSON report');
}

function createReportError(file: string, defect: string): KennelError {
  return new KennelError('INVALID_REPORT', `${file} ${defect}`, {
    remedy: 'Give the file that `kennel run --reporter-json FILE` wrote, unchanged.',
  });
}
