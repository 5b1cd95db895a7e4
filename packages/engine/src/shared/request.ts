import type {
  Auth,
  BodyMode,
  Inherited,
  InheritedScript,
  RequestFile,
  RequestModel,
  RequestSettings,
  WebSocketMessage,
} from '@kennel/bruno-format';
import type { ScriptRequest } from '@kennel/bruno-sandbox';
import { getMediaType } from '@usebruno/common/utils';

/** A request file, or a request model that has no file. */
export type RequestSource = RequestFile | { path: ''; model: RequestModel };

/** Scripts can access only the fields of `ScriptRequest`. */
export interface RequestFields extends ScriptRequest, Pick<Inherited, 'scripts' | 'postResponseVariables'> {
  bodyMode: BodyMode;
  /** The path of the file to send, unless a script has set a body. */
  upload?: string;
  /** By header name: the values of a repeated header that precede the one in `headers`. */
  earlierValues: ReadonlyMap<string, string[]>;
  auth: Auth;
  settings: RequestSettings;
  /** For gRPC: the scripts that run once for each message. */
  messageHooks?: { beforeSend: InheritedScript[]; afterReceive: InheritedScript[] };
}

/** A request merged with the settings of its folders and collection. Its templates are not expanded. */
export interface InheritedRequest extends Readonly<RequestFields> {
  readonly stage: 'inherited';
}

/** A request whose templates are expanded. `url` has a scheme, and `auth` has only the active mode's settings. */
export interface InterpolatedRequest extends Readonly<RequestFields> {
  readonly stage: 'interpolated';
}

/** An element of the body of a gRPC or WebSocket request. */
export type Message = Pick<WebSocketMessage, 'name' | 'content' | 'type'>;

/** A file may also store the settings of inactive modes, whose templates must not cause warnings. */
export function selectActiveAuth(auth: Auth): Partial<Auth> {
  const key = auth.mode === 'akamai-edgegrid' ? 'akamaiEdgegrid' : auth.mode;
  return key === 'none' || key === 'inherit' ? {} : { [key]: auth[key] };
}

export function findMediaType(headers: RequestFields['headers']): string {
  return getMediaType(Object.entries(headers).findLast(([name]) => name.toLowerCase() === 'content-type')?.[1]);
}
