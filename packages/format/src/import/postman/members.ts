/** The placeholder for the argument list of a call, in a translation that continues after the call. */
export const ARGUMENTS = '(…)';

const STATUS_CODES = {
  ok: 200,
  accepted: 202,
  withoutContent: 204,
  badRequest: 400,
  unauthorized: 401,
  unauthorised: 401,
  forbidden: 403,
  notFound: 404,
  notAcceptable: 406,
  rateLimited: 429,
};

const STATUS_RANGES = {
  info: '100, 199',
  success: '200, 299',
  redirection: '300, 399',
  clientError: '400, 499',
  serverError: '500, 599',
  error: '400, 599',
};

const LIST_MEMBERS = ['get', 'has', 'one', 'all', 'count', 'each', 'filter', 'find', 'map', 'reduce', 'toObject'];

type Entry = [path: string, translation: string];

function listResponseAssertions(to: string): Entry[] {
  const status = `expect(res.getStatus()).${to}`;
  const entries: Entry[] = [
    ...Object.entries(STATUS_CODES).map(([name, code]): Entry => [`be.${name}`, `${status}.equal(${code})`]),
    ...Object.entries(STATUS_RANGES).map(([name, range]): Entry => [`be.${name}`, `${status}.be.within(${range})`]),
    ['be.json', `expect(getResponseJson).${to === 'to' ? 'to.not' : 'to'}.throw()`],
    ['be.withBody', `expect(hasResponseBody(), 'has a body').${to}.equal(true)`],
    ['have.status', `expect(hasStatus${ARGUMENTS}, \`status \${res.getStatus()} matches\`).${to}.equal(true)`],
    ['have.header', `expect(hasResponseHeader${ARGUMENTS}, 'header matches').${to}.equal(true)`],
    ['have.body', `expect(hasResponseBody${ARGUMENTS}, 'body matches').${to}.equal(true)`],
    ['have.jsonBody', `expect(getResponseJson()).${to}.have.jsonBody${ARGUMENTS}`],
    ['have.jsonSchema', `expect(getResponseJson()).${to}.have.jsonSchema(...listSchemaArguments${ARGUMENTS})`],
  ];
  return entries.map(([path, translation]) => [`pm.response.${to}.${path}`, translation]);
}

function listScopeMembers(scope: string, suffix: string): Entry[] {
  return Object.entries({
    get: `bru.get${suffix}`,
    set: `bru.set${suffix}`,
    has: `bru.has${suffix}`,
    unset: `bru.delete${suffix}`,
    clear: `bru.deleteAll${suffix}s`,
    toObject: `bru.getAll${suffix}s`,
  }).map(([member, translation]) => [`pm.${scope}.${member}`, translation]);
}

/** The members whose first argument is a variable name. */
export const VARIABLE_MEMBERS = new Map<string, string>([
  ...listScopeMembers('environment', 'EnvVar'),
  ...listScopeMembers('globals', 'GlobalEnvVar'),
  ...listScopeMembers('collectionVariables', 'CollectionVar'),
  ...Object.entries({
    'pm.variables.get': 'getAnyVar',
    'pm.variables.has': 'hasAnyVar',
    'pm.variables.set': 'bru.setVar',
    'pm.variables.unset': 'bru.deleteVar',
    'postman.getEnvironmentVariable': 'bru.getEnvVar',
    'postman.setEnvironmentVariable': 'setTextEnvVar',
    'postman.clearEnvironmentVariable': 'bru.deleteEnvVar',
    'postman.getGlobalVariable': 'bru.getGlobalEnvVar',
    'postman.setGlobalVariable': 'setTextGlobalEnvVar',
    'postman.clearGlobalVariable': 'bru.deleteGlobalEnvVar',
  }),
]);

export const RESPONSE_ASSERTIONS = new Map(['to', 'to.not'].flatMap(listResponseAssertions));

/** Maps a path in Postman's API to an expression over Bruno's API and `SCRIPT_HELPERS`. */
export const MEMBERS = new Map<string, string>([
  ...VARIABLE_MEMBERS,
  ...RESPONSE_ASSERTIONS,
  ...[...LIST_MEMBERS, 'add', 'upsert', 'remove'].flatMap((member): Entry[] => [
    [`pm.request.url.query.${member}`, `getQuery().${member}`],
    [`pm.request.body.urlencoded.${member}`, `getForm().${member}`],
  ]),
  ...LIST_MEMBERS.flatMap((member): Entry[] => [
    [`pm.cookies.${member}`, `bru.cookies.${member}`],
    [`pm.request.body.formdata.${member}`, `getForm().${member}`],
    [`pm.request.headers.${member}`, `req.headerList.${member}`],
    [`pm.response.headers.${member}`, `res.headerList.${member}`],
  ]),
  ...Object.entries({
    'pm.test': 'test',
    'pm.test.skip': 'skipTest',
    'pm.expect': 'expect',
    'pm.require': 'require',
    'pm.sendRequest': 'sendRequest',
    'pm.variables.replaceIn': 'bru.interpolate',
    'pm.variables.toObject': 'getAllScopeVars',
    'pm.collectionVariables.replaceIn': 'bru.interpolate',
    'pm.environment.replaceIn': 'bru.interpolate',
    'pm.environment.name': 'bru.getEnvName()',
    'pm.iterationData.get': 'bru.runner.iterationData.get',
    'pm.iterationData.has': 'bru.runner.iterationData.has',
    'pm.iterationData.toObject': 'getIterationData',
    'pm.info.requestName': 'req.getName()',
    'pm.info.iteration': 'bru.runner.iterationIndex',
    'pm.info.iterationCount': 'bru.runner.totalIterations',
    'pm.execution.setNextRequest': 'bru.runner.setNextRequest',
    'pm.execution.skipRequest': 'bru.runner.skipRequest',
    'pm.cookies.jar': 'getCookieJar',
    'pm.visualizer.set': 'bru.visualize',
    'pm.response.code': 'res.getStatus()',
    'pm.response.status': 'res.getStatusText()',
    'pm.response.reason': 'res.getStatusText',
    'pm.response.responseTime': 'res.getResponseTime()',
    'pm.response.responseSize': 'res.getSize().body',
    'pm.response.size': 'res.getSize',
    'pm.response.json': 'getResponseJson',
    'pm.response.text': 'getResponseText',
    'pm.response.headers.get': 'res.getHeader',
    'pm.response.headers.has': 'hasResponseHeader',
    'pm.request.name': 'req.getName()',
    'pm.request.method': 'req.getMethod()',
    'pm.request.url': 'req.getUrl()',
    'pm.request.url.toString': 'req.getUrl',
    'pm.request.url.getPath': 'req.getPath',
    'pm.request.url.getQueryString': 'req.getQueryString',
    'pm.request.url.getPathWithQuery': 'getPathWithQuery',
    'pm.request.url.getHost': 'getHostName',
    'pm.request.url.protocol': 'req.getUrl().match(/^\\w+(?=:\\/)/)?.[0]',
    'pm.request.url.host': "Object.freeze(getHostName().split('.'))",
    'pm.request.url.path': "Object.freeze(req.getPath().split('/').slice(1))",
    'pm.request.url.addQueryParams': 'addQueryParameters',
    'pm.request.url.removeQueryParams': 'removeQueryParameters',
    'pm.request.addQueryParams': 'addQueryParameters',
    'pm.request.removeQueryParams': 'removeQueryParameters',
    'pm.request.headers.add': 'setRequestHeader',
    'pm.request.headers.upsert': 'setRequestHeader',
    'pm.request.headers.remove': 'req.headerList.remove',
    'pm.request.addHeader': 'setRequestHeader',
    'pm.request.upsertHeader': 'setRequestHeader',
    'pm.request.removeHeader': 'req.headerList.remove',
    'pm.request.body': 'getRequestBody()',
    'pm.request.body.mode': 'getBodyMode()',
    'pm.request.body.toString': 'getRequestBody().toString',
    'pm.request.body.update': 'updateRequestBody',
    'pm.request.body.raw': 'req.getBody({ raw: true })',
    'pm.setNextRequest': 'bru.runner.setNextRequest',
    'postman.setNextRequest': 'bru.runner.setNextRequest',
    'postman.getResponseHeader': 'res.getHeader',
    'postman.getResponseCookie': 'getResponseCookie',
    'postman.clearEnvironmentVariables': 'bru.deleteAllEnvVars',
    'postman.clearGlobalVariables': 'bru.deleteAllGlobalEnvVars',
    'request.name': 'req.getName()',
    'request.method': 'req.getMethod()',
    'request.url': 'req.getUrl()',
    'request.headers': 'getRequestHeaders()',
    'request.data': 'getRequestData()',
  }),
]);

/** Maps an assignable path to the code before and after the assigned value. */
export const SETTERS = new Map<string, [before: string, after: string]>([
  ['pm.request.url', ['req.setUrl(', ')']],
  ['pm.request.method', ['req.setMethod(', ')']],
  ['pm.request.body', ['updateRequestBody(', ')']],
  ['pm.request.body.raw', ['req.setBody(', ', { raw: true })']],
]);
