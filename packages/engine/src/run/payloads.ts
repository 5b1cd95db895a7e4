import type { Spool } from '../shared/spool.ts';
import type { UnmaskedResult } from '../shared/unmasked-result.ts';

/** Passes to `spool` each field of a result whose size depends on the bytes sent or received. */
export function spoolPayloads(spool: Spool, { request, response, logs, checks }: UnmaskedResult): void {
  spool.offload(request, 'body');
  if (response) {
    spool.offload(response, 'body');
    spool.offload(response, 'detail');
  }
  for (const log of logs) spool.offload(log, 'text');
  for (const check of checks) {
    if (check.status === 'fail') for (const key of ['expected', 'actual', 'error'] as const) spool.offload(check, key);
  }
}

export function discardBodies({ request, response }: UnmaskedResult): void {
  request.body = undefined;
  if (response) response.body = undefined;
}
