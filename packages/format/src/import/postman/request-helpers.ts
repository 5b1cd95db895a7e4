/** The `SCRIPT_HELPERS` that implement `pm.request` and the legacy `request`. */
export const REQUEST_HELPERS: Record<string, string> = {
  setRequestHeader: `const setRequestHeader = (header) => {
  const [name, value] = typeof header === 'string' ? header.split(/:\\s*(.*)/) : [header.key, header.value];
  req.headerList.upsert({ key: name, value: String(value ?? '') });
};`,
  getRequestHeaders: `const getRequestHeaders = () => Object.fromEntries(Object.entries(req.getHeaders()).map(([name, value]) => [name.toLowerCase(), value]));`,
  splitPairs: `const splitPairs = (text) => text.split('&').filter(Boolean).map((pair) => pair.split(/=(.*)/s, 2));`,
  createList: `const createList = (pairs, writeRows) => {
  const saveRows = () => writeRows(rows.filter((row) => !row.disabled));
  const setField = (row, name, value) => Reflect.set(row, name, value) && (saveRows(), true);
  const rows = pairs.map(([key, value = null]) => new Proxy({ key, value }, { set: setField }));
  const findRow = (key) => rows.findLast((row) => row.key === key);
  const addRow = (row) => (rows.push(row), saveRows());
  return {
    ...Object.fromEntries(['filter', 'find', 'map', 'reduce'].map((name) => [name, rows[name].bind(rows)])),
    each: (callback) => rows.forEach(callback),
    all: () => [...rows],
    count: () => rows.length,
    one: findRow,
    get: (key) => findRow(key)?.value,
    has: (key, value) => rows.some((row) => row.key === key && (value === undefined || row.value === value)),
    toObject: () => Object.fromEntries(rows.map(({ key }) => [key, rows.filter((row) => row.key === key).map((row) => row.value)]).map(([key, values]) => [key, values.length > 1 ? values : values[0]])),
    add: (row) => addRow(typeof row === 'string' ? { key: row } : row),
    upsert: (row) => (findRow(row.key) ? Object.assign(findRow(row.key), row) : addRow(row)),
    remove: (key) => rows.filter(typeof key === 'function' ? key : (row) => row.key === key).forEach((row) => (row.disabled = true)),
  };
};`,
  getQuery: `const getQuery = () =>
  createList(splitPairs(req.getUrl().split(/\\?(.*)/s)[1] ?? ''), (rows) => {
    const pairs = rows.map(({ key, value }) => (value == null ? key : key + '=' + String(value).replace(/[&#]/g, encodeURIComponent)));
    req.setUrl(req.getUrl().split('?')[0] + (pairs.length > 0 ? '?' : '') + pairs.join('&'));
  });`,
  addQueryParameters: `const addQueryParameters = (parameters) => [parameters].flat().forEach(getQuery().add);`,
  removeQueryParameters: `const removeQueryParameters = (names) => [names].flat().forEach(getQuery().remove);`,
  getPathWithQuery: `const getPathWithQuery = () => req.getPath() + (req.getQueryString() ? '?' + req.getQueryString() : '');`,
  getHostName: `const getHostName = () => req.getHost().replace(/:[^:\\]]*$/, '');`,
  getBodyMode: `const getBodyMode = (type = String(getRequestHeaders()['content-type'])) =>
  type.includes('urlencoded') ? 'urlencoded' : type.includes('multipart/') ? 'formdata' : 'raw';`,
  setFormRows: `const setFormRows = (rows) => req.setBody(rows.map(({ key, value }) => ({ name: key, value: String(value ?? ''), enabled: true })));`,
  getForm: `const getForm = (body = req.getBody({ raw: true })) => {
  const decodeText = (text = '') => decodeURIComponent(text.replaceAll('+', ' '));
  const pairs = typeof body === 'string' ? splitPairs(body).map((pair) => pair.map(decodeText)) : (body ?? []).map((row) => [row.name, row.value]);
  return createList(pairs, setFormRows);
};`,
  getRequestData: `const getRequestData = () => (getBodyMode() === 'raw' ? (req.getBody({ raw: true }) ?? {}) : getForm().toObject());`,
  getRequestBody: `const getRequestBody = (raw = req.getBody({ raw: true })) => {
  const mode = getBodyMode();
  return raw == null ? undefined : mode === 'raw' ? { mode, raw, toString: () => raw } : { mode, [mode]: getForm() };
};`,
  updateRequestBody: `const updateRequestBody = (body) => {
  const { mode = 'raw', raw, urlencoded } = typeof body === 'string' ? { raw: body } : body;
  if (mode === 'raw') return req.setBody(raw, { raw: true });
  if (mode !== 'urlencoded') failUntranslated('The body mode ' + mode);
  setRequestHeader('content-type: application/x-www-form-urlencoded');
  setFormRows(urlencoded.filter((row) => !row.disabled));
};`,
};
