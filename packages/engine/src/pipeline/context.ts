import type { Collection, Inherited } from '@kennel/bruno-format';
import type { HttpClient, HttpSettings } from '../http/client.ts';
import type { CallOptions, RequestArguments } from '../options.ts';
import type { Approvals } from '../policy/approvals.ts';
import type { FindFile } from '../policy/readable-files.ts';
import type { ProtocolSettings } from '../protocols/protocol.ts';
import type { ScriptRunner, ScriptSettings } from '../scripts/script-runner.ts';
import type { SecretConfinement } from '../secrets/confinement.ts';
import type { Masker } from '../secrets/masker.ts';
import type { LoginSettings } from '../session/login-settings.ts';
import type { RefreshChain } from '../session/refresh-chain.ts';
import type { RequestSource } from '../shared/request.ts';
import type { UnmaskedResult } from '../shared/unmasked-result.ts';
import type { WarningCollector } from '../shared/warnings.ts';
import type { Validation } from '../validators.ts';
import type { RequestVariables } from '../variables/request-variables.ts';

/** The services that all requests of a run share, and the settings of each lower layer. */
export interface PipelineServices {
  collection: Collection;
  call: CallOptions & { dryRun?: boolean; arguments?: RequestArguments };
  masker: Masker;
  confinement: SecretConfinement;
  findFile: FindFile;
  approvals: Approvals;
  refreshChains: Map<string, RefreshChain>;
  logins: LoginSettings;
  httpSettings: HttpSettings;
  scriptSettings: ScriptSettings;
  protocolSettings: ProtocolSettings;
  /** The start timestamp, as returned by `performance.now()`. */
  startTime: number;
}

/** The dependencies of one request. Excludes the request and response, which are passed between stages. */
export interface RequestContext {
  readonly run: PipelineServices;
  readonly source: RequestSource;
  readonly inherited: Inherited;
  /** Whether `bru.runRequest` started the request. */
  readonly isNested: boolean;
  readonly variables: RequestVariables;
  readonly http: HttpClient;
  readonly scripts: ScriptRunner;
  readonly warnings: WarningCollector;
  /** Each stage updates `result`, so that an error result includes the output of the completed stages. */
  readonly result: UnmaskedResult;
  /** Shared with nested requests, and recorded in the result of the outermost request. */
  readonly validations: Validation[];
}
