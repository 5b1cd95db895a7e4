import type { CallOptions } from '@kennel/bruno-engine';
import type { Collection } from '@kennel/bruno-format';
import type { ServerContext } from './server-context.ts';
import { DEFAULT_SESSION } from './session-store.ts';

/** The context of one tool call or resource read. */
export interface CallContext {
  context: ServerContext;
  signal: AbortSignal;
  /** Returns the engine's `approve` option, or undefined if the client does not support elicitation. */
  createApprover(session: string): CallOptions['approve'];
  /** Returns the engine's `requestLogin` option, or undefined if the client does not support URL-mode elicitation. */
  requestLogin: CallOptions['requestLogin'];
  reportProgress(completedCount: number, total: number, message: string): void;
}

/** Creates the engine options for a call that continues the named session. */
export async function createSessionOptions(
  collection: Collection,
  { environment: requestedName, session: name = DEFAULT_SESSION }: { environment?: string; session?: string },
  { context, signal, createApprover, requestLogin }: CallContext,
): Promise<CallOptions> {
  const environment = context.resolveEnvironmentName(collection, requestedName);
  const session = await context.sessions.getSession(name, collection.root, environment);
  return { environment, session, signal, approve: createApprover(name), requestLogin };
}
