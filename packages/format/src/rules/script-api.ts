// The names that a script can use in at least one sandbox mode. A parity test compares them with Bruno's and Kennel's.

const splitNames = (names: string): string[] => names.trim().split(/\s+/);

/** The globals that Bruno adds to those of JavaScript and Node. */
export const SCRIPT_GLOBALS: string[] = splitNames(`
  bru req res test expect assert require __dirname Ajv addFormats axios jwt moment nanoid path tv4 uuid InternalError`);

const SCOPE_METHODS = ['', 'Env', 'GlobalEnv', 'Collection'].flatMap((scope) => [
  ...['get', 'set', 'has', 'delete'].map((verb) => `${verb}${scope}Var`),
  ...['getAll', 'deleteAll'].map((verb) => `${verb}${scope}Vars`),
]);

/** The members of `res` in every expression. All but the first row depend on the protocol. */
const RESPONSE_FIELDS = splitNames(`
  status statusText headers body responseTime url
  events getEvents trailers getTrailers closeCode getCloseCode
  stopReason getStopReason sessionTruncated getSessionTruncated`);

/** The members of `res` in an assertion or a post-response variable. */
export const EXPRESSION_RESPONSE_MEMBERS: string[] = [...RESPONSE_FIELDS, 'jq'];

export const GRPC_RESPONSE_MEMBERS: string[] = ['statusCode', 'getStatusCode'];

/** In developer mode, `req.req` and `res.res` are the underlying objects of axios. */
export const SCRIPT_MEMBERS: Map<string, string[]> = new Map([
  [
    'bru',
    [
      ...SCOPE_METHODS,
      ...splitNames(`
        getFolderVar getRequestVar getProcessEnv getSecretVar getOauth2CredentialVar resetOauth2Credential interpolate
        sendRequest runRequest setNextRequest sleep cwd getEnvName getCollectionName isSafeMode getTestResults
        getAssertionResults visualize clearVisualizations runner cookies utils grpc`),
    ],
  ],
  [
    'req',
    splitNames(`
      url method headers body timeout name pathParams tags headerList getUrl getHost getPath getQueryString
      getPathParams getMethod getHeader getHeaders getBody getTimeout getName getTags getAuthMode getExecutionMode
      hasJSONContentType setUrl setMethod setHeader setHeaders deleteHeader deleteHeaders setBody setTimeout
      setMaxRedirects disableParsingResponseJson onFail req`),
  ],
  [
    'res',
    [
      ...RESPONSE_FIELDS,
      ...splitNames(`
        headerList getStatus getStatusText getHeader getHeaders getBody setBody getResponseTime getUrl getSize
        getDataBuffer getSetCookies res`),
    ],
  ],
]);
