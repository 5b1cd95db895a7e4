// Bruno's four gRPC script hooks, which access the call through `bru.grpc`.
import { join } from 'node:path';
import type { InheritedScript, Scripts } from '@kennel/bruno-format';
import type { GrpcView } from '@kennel/bruno-sandbox';
import type { InheritedRequest, InterpolatedRequest, RequestSource } from '../../shared/request.ts';
import type { CallRecord } from './invoke.ts';
import type { CallPlan } from './plan.ts';

type RunHook = (scripts: InheritedScript[], view: GrpcView) => Promise<void>;

/** `beforeCallStart` runs as the last pre-request script, and `afterCallEnd` as the first post-response script. */
export function collectHooks(
  { scripts }: InheritedRequest,
  source: RequestSource,
  collectionRoot: string,
): Pick<InheritedRequest, 'scripts' | 'messageHooks'> {
  const findHook = (name: keyof Scripts): InheritedScript[] => {
    const code = source.model.request.script[name];
    if (!code?.trim()) return [];
    const line = ('locate' in source && source.locate('request', 'script', name)?.line) || 1;
    return [{ code, file: join(collectionRoot, source.path), line }];
  };
  return {
    scripts: {
      ...scripts,
      'pre-request': [...scripts['pre-request'], ...findHook('beforeCallStart')],
      'post-response': [...findHook('afterCallEnd'), ...scripts['post-response']],
    },
    messageHooks: { beforeSend: findHook('beforeMessageSend'), afterReceive: findHook('afterMessageReceive') },
  };
}

export async function runSendHooks(request: InterpolatedRequest, plan: CallPlan, runHook: RunHook): Promise<void> {
  const scripts = request.messageHooks?.beforeSend;
  if (!scripts?.length) return;
  const messages = plan.messages.map(({ data }) => ({ data, timestamp: Date.now() }));
  for (const [index, sending] of messages.entries())
    await runHook(scripts, createView(request, { sent: messages.slice(0, index), sending }));
}

/** Runs after the call has ended, so that a slow script cannot affect which messages arrive within the bounds. */
export async function runReceiveHooks(
  request: InterpolatedRequest,
  { sent, received }: CallRecord,
  runHook: RunHook,
  signal: AbortSignal | undefined,
): Promise<void> {
  const scripts = request.messageHooks?.afterReceive;
  if (!scripts?.length) return;
  for (const [index, receiving] of received.entries()) {
    if (signal?.aborted) return;
    await runHook(scripts, createView(request, { sent, received: received.slice(0, index + 1), receiving }));
  }
}

/** Returns the value of `bru.grpc` for a call that has started. */
export function createView({ grpc }: InterpolatedRequest, messages: Partial<GrpcView>): GrpcView {
  return {
    methodType: grpc?.methodType,
    protoPath: grpc?.protoPath,
    started: true,
    sent: [],
    received: [],
    ...messages,
  };
}
