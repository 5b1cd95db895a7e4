import { getPort } from '@kennel/bruno-transports';
import type { Approval } from '../options.ts';
import type { RequestSource } from '../shared/request.ts';

const MAX_REFUSALS = 1_000;

export function createApproval(kind: Approval['kind'], url: URL): Approval {
  return { kind, host: url.hostname.replace(/^\[|\]$/g, ''), port: getPort(url) };
}

/** The key for `recordRequiredApproval` and `getRequiredApproval`. */
export function formatRequestKey(collectionRoot: string, { path, model }: RequestSource): string {
  return `${collectionRoot} ${path || model.request.url}`;
}

export function formatApprovalKey({ kind, host, port, reference = '' }: Approval): string {
  return `${kind} ${host} ${port} ${reference}`;
}

/** Stores the approvals that the user granted, and each request's last error that an approval would prevent. */
export class Approvals {
  readonly #granted = new Set<string>();
  readonly #requiredApprovals = new Map<string, Approval>();

  isGranted(approval: Approval): boolean {
    return this.#granted.has(formatApprovalKey(approval));
  }

  grantApproval(approval: Approval): void {
    this.#granted.add(formatApprovalKey(approval));
  }

  /** Records a blocked host that was known only at run time, so that the next call can request approval for it. */
  recordRequiredApproval(request: string, error: unknown): void {
    const { code, approvable, host, port } = Object(error);
    if (!approvable) return;
    if (this.#requiredApprovals.size >= MAX_REFUSALS) this.#requiredApprovals.clear();
    this.#requiredApprovals.set(request, { kind: code === 'SECRET_BLOCKED' ? 'secrets' : 'private', host, port });
  }

  getRequiredApproval(request: string): Approval | undefined {
    return this.#requiredApprovals.get(request);
  }
}
