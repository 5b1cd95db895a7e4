import { ASYNC_HELPERS } from './async-helpers.ts';
import { REQUEST_HELPERS } from './request-helpers.ts';

/** The declarations that are prepended to a script that references them. Each depends only on earlier entries. */
export const SCRIPT_HELPERS: Record<string, string> = {
  failUntranslated: `const failUntranslated = (name) => {
  throw new Error(name + ' was not translated');
};`,
  skipTest: 'const skipTest = () => {};',
  getResponseText: `const getResponseText = (body = res.getBody()) => (typeof body === 'string' ? body : (JSON.stringify(body) ?? ''));`,
  getResponseJson: `const getResponseJson = (body = res.getBody()) => (typeof body === 'string' ? JSON.parse(body) : body);`,
  hasStatus: `const hasStatus = (expected) => expected === res.getStatus() || expected === res.getStatusText();`,
  hasResponseHeader: `const hasResponseHeader = (name, ...values) => {
  const actual = res.getHeader(name) ?? null;
  return actual !== null && (values.length === 0 || String(actual) === values[0]);
};`,
  hasResponseBody: `const hasResponseBody = (expected) => {
  if (expected === undefined) return getResponseText() !== '';
  if (expected instanceof RegExp) return expected.test(getResponseText());
  if (typeof expected === 'string') return expected === getResponseText();
  try {
    expect(getResponseJson()).to.eql(expected);
    return true;
  } catch {
    return false;
  }
};`,
  createTextSearch: `const createTextSearch = (text) => (part) => (part instanceof RegExp ? part.test(text) : text.includes(part));`,
  getIterationData: `const getIterationData = () => JSON.parse(bru.runner.iterationData.stringify() || '{}');`,
  getIterationNumber: 'const getIterationNumber = () => bru.runner.iterationIndex + 1;',
  getInsomniaVar: `const getInsomniaVar = (name) =>
  bru.getVar(name) ?? bru.getFolderVar(name) ?? bru.runner.iterationData.get(name) ?? bru.getEnvVar(name) ?? bru.getGlobalEnvVar(name);`,
  getAnyVar: `const getAnyVar = (name) =>
  bru.getVar(name) ??
  bru.runner.iterationData.get(name) ??
  bru.getEnvVar(name) ??
  bru.getFolderVar(name) ??
  bru.getCollectionVar(name) ??
  bru.getGlobalEnvVar(name);`,
  getAllScopeVars: `const getAllScopeVars = () => ({ ...bru.getAllGlobalEnvVars(), ...bru.getAllCollectionVars(), ...bru.getAllEnvVars(), ...getIterationData(), ...bru.getAllVars() });`,
  hasAnyVar: `const hasAnyVar = (name) => getAnyVar(name) !== undefined;`,
  createScopeView: `const createScopeView = (getValues) => new Proxy(getValues(), { get: (values, name) => getValues()[name] ?? values[name] });`,
  setTextEnvVar: `const setTextEnvVar = (name, value) => bru.setEnvVar(name, value && value.toString());`,
  setTextGlobalEnvVar: `const setTextGlobalEnvVar = (name, value) => bru.setGlobalEnvVar(name, value && value.toString());`,
  getResponseCookie: `const getResponseCookie = (name) => (bru.cookies.has(name) ? { ...bru.cookies.one(name), name } : undefined);`,
  listSchemaArguments: `const listSchemaArguments = (schema, options) => [schema, { strict: false, ...options }];`,
  requireAjv: `const requireAjv = () =>
  function (options) {
    const ajv = new (require('ajv'))({ strict: false, ...options });
    require('ajv-formats')(ajv);
    return ajv;
  };`,
  ...REQUEST_HELPERS,
  ...ASYNC_HELPERS,
};

/** Postman's implicit globals, declared with `var` because a script may reassign or redeclare them. */
export const IMPLICIT_GLOBALS: Record<string, string> = {
  tests: 'var tests = {};',
  responseBody: 'var responseBody = getResponseText();',
  responseCode: 'var responseCode = { code: res.getStatus(), name: res.getStatusText() };',
  responseHeaders: `var responseHeaders = new Proxy(res.getHeaders(), {
  get: (headers, name) => headers[String(name).toLowerCase()] ?? headers[name],
  has: (headers, name) => String(name).toLowerCase() in headers,
  getOwnPropertyDescriptor: (headers, name) => Object.getOwnPropertyDescriptor(headers, String(name).toLowerCase()),
});`,
  responseTime: 'var responseTime = res.getResponseTime();',
  environment: 'var environment = createScopeView(() => bru.getAllEnvVars());',
  globals: 'var globals = createScopeView(() => bru.getAllGlobalEnvVars());',
  data: 'var data = getIterationData();',
  iteration: 'var iteration = bru.runner.iterationIndex;',
  CryptoJS: "var CryptoJS = require('crypto-js');",
  tv4: "var tv4 = require('tv4');",
  cheerio: "var cheerio = require('cheerio');",
  xml2Json: `var xml2Json = (text) => {
  let result;
  require('xml2js').parseString(text, { explicitArray: false, trim: true }, (_, value) => (result = value));
  return result;
};`,
  _: "var _ = require('lodash');",
};

/** Statements that run after the script, even if it returns or throws, keyed by the declaration that requires them. */
export const FINALIZERS: Record<string, string> = {
  pendingCalls: 'while (pendingCalls.length > 0) await pendingCalls.shift();',
  tests: 'for (const [name, value] of Object.entries(tests)) test(name, () => expect(value).to.be.ok);',
};
