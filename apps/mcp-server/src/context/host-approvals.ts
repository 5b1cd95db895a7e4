import { setLruEntry } from '@kennel/bruno-core';
import type { Approval, CallOptions } from '@kennel/bruno-engine';
import {
  type InputRequiredResult,
  inputRequired,
  inputResponse,
  type ServerContext as RequestContext,
} from '@modelcontextprotocol/server';
import type { SessionStore } from './session-store.ts';

const ELICITATION_KEY = 'approval';
const MAX_HOSTS_PER_ELICITATION = 20;
const MAX_PENDING_ELICITATIONS = 1_000;

/** Aborts a call with an elicitation request. The client retries the call with the user's response. */
export class ElicitationRequired extends Error {
  readonly result: InputRequiredResult;

  constructor(result: InputRequiredResult) {
    super('The call requires user input');
    this.result = result;
  }
}

/**
 * Elicits approval for blocked hosts. Pending elicitations are stored on the server, so a response is valid only once,
 * and only for the requested fields.
 */
export class HostApprovals {
  readonly #pendingFields = new Map<string, Set<string>>();
  readonly #sessions: SessionStore;

  constructor(sessions: SessionStore) {
    this.#sessions = sessions;
  }

  createApproverFactory({ mcpReq }: RequestContext): (session: string) => CallOptions['approve'] {
    const id = String(mcpReq.requestState());
    const requestedFields = this.#pendingFields.get(id);
    this.#pendingFields.delete(id);
    const response = inputResponse(mcpReq.inputResponses, ELICITATION_KEY);
    let isConsumed = false;

    return (session) => (requiredApprovals) => {
      const deniedFields = this.#sessions.getDenials(session);
      const undecided = requiredApprovals.filter((approval) => !deniedFields.has(toFieldName(approval)));
      if (undecided.length === 0) return [];
      const createElicitationError = (): Error =>
        new ElicitationRequired(this.#createElicitation(undecided.slice(0, MAX_HOSTS_PER_ELICITATION)));
      if (!requestedFields || response.kind !== 'elicit') throw createElicitationError();
      // A cancelled elicitation records no denial, so it may be repeated.
      if (response.action === 'cancel') return [];

      const decided = undecided.filter((approval) => requestedFields.has(toFieldName(approval)));
      // The response was consumed by an earlier stage of this call, such as fetching external secrets.
      if (decided.length === 0 && isConsumed) throw createElicitationError();
      isConsumed ||= decided.length > 0;
      const granted = decided.filter(
        (approval) => response.action === 'accept' && response.content?.[toFieldName(approval)] === true,
      );
      for (const approval of decided) if (!granted.includes(approval)) deniedFields.add(toFieldName(approval));
      return granted;
    };
  }

  #createElicitation(approvals: Approval[]): InputRequiredResult {
    const id = crypto.randomUUID();
    setLruEntry(this.#pendingFields, id, new Set(approvals.map(toFieldName)), MAX_PENDING_ELICITATIONS);

    const fields = approvals.map((approval) => [
      toFieldName(approval),
      { type: 'boolean', title: describeApproval(approval) },
    ]);
    const elicitation = inputRequired.elicit({
      message: `Allow Kennel to do this until it stops?\n${approvals.map(describeApproval).join('\n')}`,
      requestedSchema: { type: 'object', properties: Object.fromEntries(fields), required: approvals.map(toFieldName) },
    });
    return inputRequired({ inputRequests: { [ELICITATION_KEY]: elicitation }, requestState: id });
  }
}

function formatAuthority({ host, port }: Approval): string {
  return host.includes(':') ? `[${host}]:${port}` : `${host}:${port}`;
}

function toFieldName(approval: Approval): string {
  return `${approval.kind}:${approval.reference ?? formatAuthority(approval)}`;
}

function describeApproval(approval: Approval): string {
  if (approval.kind === 'reference')
    return `Read the secret ${JSON.stringify(approval.reference)} at ${formatAuthority(approval)}, which the collection did not name`;
  return approval.kind === 'private'
    ? `Connect to ${formatAuthority(approval)}, a private address`
    : `Send your secrets to ${formatAuthority(approval)}, which the collection did not name`;
}
