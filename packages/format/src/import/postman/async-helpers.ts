/** The `SCRIPT_HELPERS` that implement Postman's callback APIs. */
export const ASYNC_HELPERS: Record<string, string> = {
  runTest: `const runTest = (name, body) => {
  const waitForDone = () => new Promise((resolve, reject) => body((error) => (error ? reject(error) : resolve())));
  if (typeof body === 'function') test(name, body.length > 0 ? waitForDone : body);
};`,
  pendingCalls: 'const pendingCalls = [];',
  invokeCallback: `const invokeCallback = (promise, callback) => {
  const result = callback ? promise.then((value) => callback(null, value), (error) => callback(error)) : promise;
  pendingCalls.push(callback ? result : result.catch(() => {}));
  return result;
};`,
  getCookieJar: `const getCookieJar = (jar = bru.cookies.jar()) => ({
  get: (url, name, callback) => invokeCallback(jar.getCookie(url, name).then((cookie) => cookie?.value), callback),
  getAll: (url, ...rest) => invokeCallback(jar.getCookies(url).then((list) => list.map((cookie) => ({ ...cookie, name: cookie.key }))), rest.at(-1)),
  set: (url, name, value, callback) =>
    typeof name === 'string'
      ? invokeCallback(jar.setCookie(url, name, value), callback)
      : invokeCallback(jar.setCookie(url, { key: name.name, ...name }), value),
  unset: (url, name, callback) => invokeCallback(jar.deleteCookie(url, name), callback),
  clear: (url, callback) => invokeCallback(jar.deleteCookies(url), callback),
});`,
  encodeBody: `const encodeBody = (body) => {
  const listRows = (rows) => (Array.isArray(rows) ? rows.filter((row) => !row.disabled) : Object.entries(rows).map(([key, value]) => ({ key, value })));
  const { mode, raw, urlencoded, formdata, graphql, options } = typeof body === 'string' ? { raw: body } : body;
  if (mode === 'graphql') return ['application/json', JSON.stringify({ ...graphql, variables: getResponseJson(graphql.variables || {}) })];
  if (mode === 'urlencoded') {
    const encodeRow = ({ key, value }) => [key, value ?? ''].map(encodeURIComponent).join('=');
    return ['application/x-www-form-urlencoded', typeof urlencoded === 'string' ? urlencoded : listRows(urlencoded).map(encodeRow).join('&')];
  }
  if (mode === 'formdata') {
    const boundary = 'boundary' + Math.random().toString(36).slice(2);
    const encodePart = ({ key, value }) => '--' + boundary + '\\r\\nContent-Disposition: form-data; name="' + key + '"\\r\\n\\r\\n' + (value ?? '') + '\\r\\n';
    return ['multipart/form-data; boundary=' + boundary, listRows(formdata).map(encodePart).join('') + '--' + boundary + '--\\r\\n'];
  }
  return raw ? [{ json: 'application/json', xml: 'application/xml' }[options?.raw?.language] ?? 'text/plain', getResponseText(raw)] : [];
};`,
  sendWithCookies: `const sendWithCookies = async (config, jar = bru.cookies.jar()) => {
  const cookies = (await jar.getCookies(config.url)).map(({ key, value }) => key + '=' + value);
  if (cookies.length > 0) config.headers.cookie = [config.headers.cookie ?? [], cookies].flat().join('; ');
  const response = await bru.sendRequest(config);
  for (const line of String(response.headers['set-cookie'] ?? '').split(/, ?(?=[^\\s=;,]+=)/).filter(Boolean)) {
    const [key, value] = line.split(';')[0].split(/=(.*)/);
    const [path, domain] = [/;\\s*path=([^;]*)/i, /;\\s*domain=\\.?([^;]*)/i].map((pattern) => pattern.exec(line)?.[1] ?? null);
    await jar.setCookie(config.url, { key, value, path, domain });
  }
  return response;
};`,
  sendRequest: `const sendRequest = (source, callback) => {
  const { url, method = 'GET', header = {}, body, auth } = typeof source === 'string' ? { url: source } : source;
  const listPairs = (rows) => rows.filter((row) => row && !row.disabled).map((row) => (typeof row === 'string' ? row.split(/:\\s*(.*)/) : [row.key, row.value]));
  const rows = typeof header === 'string' ? listPairs(header.split('\\n')) : Array.isArray(header) ? listPairs(header) : Object.entries(header);
  const headers = Object.fromEntries(rows.map(([name, value]) => [name.toLowerCase(), value]));
  const [contentType, data] = encodeBody(body ?? '');
  if (contentType && (!headers['content-type'] || body.mode === 'formdata')) headers['content-type'] = contentType;
  const settings = auth?.[auth.type] ?? {};
  const { token, username = '', password = '' } = Array.isArray(settings) ? Object.fromEntries(listPairs(settings)) : settings;
  if (auth?.type === 'bearer') headers.authorization = 'Bearer ' + token;
  else if (auth?.type === 'basic') headers.authorization = 'Basic ' + Buffer.from(username + ':' + password).toString('base64');
  else if (auth && auth.type !== 'noauth') failUntranslated('The auth type ' + auth.type);
  const config = { url: /^\\w+:\\/\\//.test(url) ? url : 'http://' + url, method, headers, data, validateStatus: null };
  const result = sendWithCookies(config).then((response) => ({
    code: response.status,
    status: response.statusText,
    reason: () => response.statusText,
    headers: { get: (name) => response.headers[name.toLowerCase()], has: (name) => name.toLowerCase() in response.headers },
    json: () => getResponseJson(response.data),
    text: () => getResponseText(response.data),
  }));
  return invokeCallback(result, callback);
};`,
};
