import type { Collection, InheritedScript } from '@kennel/bruno-format';
import type { GrpcView } from '@kennel/bruno-sandbox';
import type { AddressGuard, HttpTransport, SendRequest } from '@kennel/bruno-transports';
import type { Hop } from '../http/hop.ts';
import type { CallOptions, RunnerOptions } from '../options.ts';
import type { FindFile } from '../policy/readable-files.ts';
import type { SentRequest } from '../results.ts';
import type { SecretConfinement } from '../secrets/confinement.ts';
import type { Masker } from '../secrets/masker.ts';
import type { InheritedRequest, InterpolatedRequest, RequestSource } from '../shared/request.ts';
import type { WarningCollector } from '../shared/warnings.ts';
import type { ResponseTemplates } from '../templates/response-templates.ts';
import type { Interpolator } from '../variables/request-variables.ts';
import type { ProtocolOutcome } from './outcome.ts';

/** The behavior that depends on the kind of request. All other stages are shared. */
export interface Protocol {
  /** Adds the protocol's fields before any script runs. */
  extendRequest?(request: InheritedRequest, source: RequestSource, collectionRoot: string): InheritedRequest;
  /** Returns the default scheme for a `url` that has none. */
  getDefaultScheme(url: string): string;
  /** Encodes the request without network access. */
  createCall(request: InterpolatedRequest, context: ProtocolContext): Call | Promise<Call>;
}

/** A gRPC call and a WebSocket session also start as an HTTP request, so auth, cookies and redirects apply to them. */
export interface Call {
  hop: Hop;
  /** Sends one hop. For gRPC and WebSocket, the body of the response is the received messages. */
  transmitHop: SendRequest;
  /** Called once, with the last response of the redirect chain. */
  interpretResponse(response: { status: number; statusText: string; text: string }, sent: SentRequest): ProtocolOutcome;
}

/** The settings that all requests of a run share. */
export interface ProtocolSettings
  extends Pick<CallOptions, 'stream' | 'websocket' | 'signal'>,
    Pick<RunnerOptions, 'timeoutMs'> {
  collection: Pick<Collection, 'root' | 'config'>;
  transport: HttpTransport;
  guard: AddressGuard;
  confinement: SecretConfinement;
  masker: Masker;
  findFile: FindFile;
  dryRun?: boolean;
}

export interface ProtocolContext {
  settings: ProtocolSettings;
  variables: Interpolator;
  responseTemplates: ResponseTemplates;
  warnings: WarningCollector;
  /** Runs `scripts` with `view` as `bru.grpc`, and rejects if one throws. */
  runSendHook(scripts: InheritedScript[], view: GrpcView): Promise<void>;
}
