import { tmpdir } from 'node:os';
import { afterAll } from 'vitest';
import { createSandbox } from '../src/index.ts';

export const MODES = [
  { name: 'inline', safe: true, options: { mode: 'safe', thread: 'inline' } },
  { name: 'worker', safe: true, options: { mode: 'safe', thread: 'worker' } },
  { name: 'developer', safe: false, options: { mode: 'developer', thread: 'worker', processEnv: { GIVEN: 'yes' } } },
];

/** A minimal `ScriptHost` that stores variables and cookies in memory, and records all other calls. */
export function createMemoryHost(initial = {}, overrides = {}) {
  const variables = structuredClone(initial);
  const getScope = (name) => {
    variables[name] ??= {};
    return variables[name];
  };
  const host = {
    variables,
    callSites: {},
    cookies: [],
    logs: [],
    sent: [],
    resets: [],
    getVariable: (from, name) => getScope(from)[name],
    hasVariable: (from, name) => Object.hasOwn(getScope(from), name),
    getVariables: getScope,
    setVariable(to, name, value, callSite) {
      getScope(to)[name] = value;
      host.callSites[name] = callSite;
    },
    deleteVariable: (from, name) => void delete getScope(from)[name],
    clearVariables: (from) => void delete variables[from],
    getExpressionVariables: () => ({ ...getScope('environment'), ...getScope('runtime') }),
    interpolate(text, callSite) {
      host.callSites[text] = callSite;
      return text.replace(/\{\{(\w+)\}\}/g, (match, name) => getScope('runtime')[name] ?? match);
    },
    resetOauth2Credential: (id) => void host.resets.push(id),
    getCookies: (url) => host.cookies.filter((cookie) => cookie.url === url),
    setCookie: (url, cookie) => void host.cookies.push({ ...cookie, url }),
    deleteCookies(url, name) {
      host.cookies = host.cookies.filter((cookie) => cookie.url !== url || (name !== undefined && cookie.key !== name));
    },
    clearCookies: () => void host.cookies.splice(0),
    async sendRequest(request) {
      host.sent.push(request);
      if (request.url === 'down') throw Object.assign(new Error('connect ECONNREFUSED'), { code: 'ECONNREFUSED' });
      return { status: Number(request.url) || 200, statusText: 'OK', headers: {}, data: request.data };
    },
    runRequest: async (path) => ({ status: 200, data: path }),
    log: (level, text) => void host.logs.push(`${level}: ${text}`),
    ...overrides,
  };
  return host;
}

export function createResponse(body, fields = {}) {
  const text = typeof body === 'string' ? body : JSON.stringify(body);
  const headers = { 'content-type': 'application/json', 'set-cookie': ['a=1', 'b=2'] };
  const head = { status: 200, statusText: 'OK', headers, url: 'http://localhost/users/7', responseTime: 12 };
  return { ...head, bytes: Buffer.from(text), text, parseJson: true, body, ...fields };
}

export function createJob(code = '', { request, root = tmpdir(), additionalContextRoots = [], ...fields } = {}) {
  return {
    phase: 'tests',
    scripts: [code].flat().map((text, index) => ({ code: text, file: `level-${index}.bru`, line: 10 })),
    assertionResults: [],
    request: {
      name: 'Get user',
      method: 'POST',
      url: 'http://localhost:8080/users/:id?full=1',
      headers: { 'Content-Type': 'application/json', 'X-One': '1' },
      disabledHeaders: [{ name: 'X-Off', value: '0' }],
      body: '{"a":1}',
      pathParams: [{ name: 'id', value: '7', type: 'path', enabled: true }],
      tags: ['smoke'],
      authMode: 'none',
      deletedHeaders: [],
      parseResponseJson: true,
      ...request,
    },
    response: createResponse({ id: 7, items: [{ n: 2 }, { n: 1 }] }),
    collection: { name: 'Shop', root, additionalContextRoots },
    environmentName: 'dev',
    iteration: { index: 1, total: 3 },
    limits: { computeMs: 20_000 },
    ...fields,
  };
}

/** Creates a sandbox that is closed after the enclosing `describe`, and helpers that run scripts in it. */
export function setUpSandbox(options) {
  const sandbox = createSandbox(options);
  afterAll(() => sandbox.close());

  async function runScript(code, { host = createMemoryHost(), ...fields } = {}) {
    return { ...(await sandbox.runScripts(createJob(code, fields), host)), host };
  }

  /** Returns the return value of `code`, or the message of its exception. */
  async function evaluateScript(code, fields) {
    const { host, failure } = await runScript(`bru.setVar('result', await (async () => { ${code} })())`, fields);
    return failure ? `threw: ${failure.message}` : host.variables.runtime.result;
  }

  return { sandbox, runScript, evaluateScript };
}
