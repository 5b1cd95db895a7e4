import type { Flag, FlagValues } from '../command.ts';
import { SHARED_FLAGS } from '../shared-flags.ts';
import { REPORT_FLAGS } from './report-flags.ts';

export const RUN_FLAGS = {
  r: { type: 'boolean', help: 'Include the subfolders of a named folder' },
  ...SHARED_FLAGS,
  'env-var': { type: 'strings', value: 'NAME=VALUE', help: 'Override an environment variable (repeatable)' },
  'env-file': { type: 'string', value: 'FILE', help: 'An environment from a .json, .bru or .yml file' },
  'global-env': { type: 'string', value: 'NAME', help: "One of the workspace's environments" },
  'global-env-var': { type: 'strings', value: 'NAME=VALUE', help: 'Override a global variable (repeatable)' },
  'workspace-path': { type: 'string', value: 'DIR', help: 'The workspace, where it is not above the collection' },
  'persist-vars': { type: 'boolean', help: 'Write the variables that scripts changed to their files, except secrets' },

  tags: { type: 'strings', value: 'A,B', help: 'Only requests with one of these tags' },
  'exclude-tags': { type: 'strings', value: 'A,B', help: 'No requests with one of these tags' },
  'tests-only': { type: 'boolean', help: 'Only requests that have a test or an assertion' },
  'pass-with-no-tests': { type: 'boolean', help: 'Exit with 0 when the paths and filters select no request' },
  shard: { type: 'string', value: 'I/N', help: 'Only part I of N: of the rows, or else of the top-level folders' },
  bail: { type: 'boolean', help: 'Stop at the first failure' },
  delay: { type: 'number', value: 'MS', help: 'Wait between requests' },

  setup: { type: 'strings', value: 'PATH', help: 'Run first in each row and shard (repeatable)' },
  teardown: { type: 'strings', value: 'PATH', help: 'Run last, also after a failure or Ctrl-C (repeatable)' },
  prerequisites: { type: 'boolean', help: 'Also run the requests that set the variables which the selection reads' },
  'rerun-failed': { type: 'string', value: 'FILE', help: 'Only the failures of this JSON report, with prerequisites' },
  retries: { type: 'number', value: 'N', help: 'Repeat a failed request that had no side effect, up to N times' },

  contract: { type: 'boolean', help: 'Check each response against the linked OpenAPI document' },
  spec: { type: 'string', value: 'FILE', help: 'The same against this OpenAPI file or URL' },
  'update-baseline': { type: 'boolean', help: 'Record the present contract violations as known' },
  'min-coverage': { type: 'number', value: 'PERCENT', help: 'Fail if fewer of the operations get a 2xx' },

  'csv-file-path': { type: 'string', value: 'FILE', help: 'Run once for each row' },
  'json-file-path': { type: 'string', value: 'FILE', help: 'Run once for each object of an array' },
  'iteration-count': { type: 'number', value: 'N', help: 'Run this many times' },
  parallel: { type: 'boolean', help: 'Run iterations at once, each with its own state' },

  cacert: { type: 'string', value: 'FILE', help: 'Also trust these CA certificates' },
  'ignore-truststore': { type: 'boolean', help: 'Trust only --cacert' },
  'client-cert-config': { type: 'string', value: 'FILE', help: 'More client certificates, as JSON' },
  'disable-cookies': { type: 'boolean', help: 'Neither store nor send cookies' },
  http2: { type: 'boolean', help: 'HTTP/2: negotiated over TLS, with prior knowledge otherwise' },
  client: { type: 'string', value: 'NAME', help: "bruno (default), or browser for a browser's headers and HTTP/2" },
  stream: { type: 'strings', value: 'NAME=VALUE', help: 'Bounds for event and gRPC streams, such as maxMessages=10' },
  websocket: { type: 'strings', value: 'NAME=VALUE', help: 'Bounds for WebSocket sessions, such as idleTimeoutMs=500' },

  ...REPORT_FLAGS,
  print: { type: 'string', value: 'PART', help: 'body or response: write it to stdout, and all else to stderr' },

  'cache-ssl-session': { type: 'boolean', help: 'No effect: TLS sessions are always resumed' },
  'experimental-cache-modules': { type: 'boolean', help: 'Rejected: scripts never share modules' },
} as const satisfies Record<string, Flag>;

export type RunFlags = FlagValues<typeof RUN_FLAGS>;
