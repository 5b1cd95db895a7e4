import type { Approval } from '../options.ts';
import { createApproval } from '../policy/approvals.ts';
import { formatReferenceKey } from '../variables/secret-references.ts';
import type { RunContext } from './context.ts';
import { requestApproval } from './standalone-request.ts';

/**
 * Returns the references in `urlsByReference` that may be fetched. It first calls `approve` for those that the
 * collection did not declare when it was first opened, and then for the manager's address, if that is private.
 */
export async function selectPermittedReferences(
  { runner, collection, policy, approvals, call, operatorSecrets }: RunContext,
  provider: string,
  urlsByReference: Map<string, URL>,
): Promise<string[]> {
  const required = new Map<string, Approval>();
  for (const [reference, url] of urlsByReference) {
    const key = formatReferenceKey(provider, reference);
    if (policy.confineSecrets && !runner.isDeclared(collection, key))
      required.set(reference, { ...createApproval('reference', url), reference: key });
  }
  // The approval prompt displays the reference, so the reference must not contain a secret.
  const pending = [...required.values()].filter(
    (approval) => !approvals.isGranted(approval) && !operatorSecrets.containsSecret(approval.reference ?? ''),
  );
  if (pending.length > 0)
    for (const approval of (await call.approve?.(pending)) ?? []) approvals.grantApproval(approval);

  const permitted = [...urlsByReference].filter(([reference]) => {
    const approval = required.get(reference);
    return !approval || approvals.isGranted(approval);
  });
  for (const origin of new Set(permitted.map(([, url]) => url.origin)))
    await requestApproval(runner, new URL(origin), call.approve);
  return permitted.map(([reference]) => reference);
}
