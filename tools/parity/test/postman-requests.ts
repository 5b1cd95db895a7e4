export function createEvent(listen: string, ...exec: string[]) {
  return { listen, script: { exec } };
}

function createItem(name: string, request: object, item: object = {}) {
  return { name, request: { method: 'POST', url: `{{origin}}/200/${name}`, ...request }, ...item };
}

const createRawBody = (raw: string, language: string) => ({ mode: 'raw', raw, options: { raw: { language } } });
const createScriptItem = (name: string, body: object, ...exec: string[]) =>
  createItem(name, { body }, { event: [createEvent('prerequest', ...exec)] });
const createOAuth2 = (settings: object) => ({
  type: 'oauth2',
  oauth2: Object.entries(settings).map(([key, value]) => ({ key, value })),
});

const JSON_BODY = createRawBody('{"a":1}', 'json');
const ROWS = [{ key: 'a', value: '1', type: 'text' }];
const JSON_HEADER = [{ key: 'Content-Type', value: 'application/json' }];

/** Items whose request depends on a rule of Postman's runtime, and not only on their fields. */
export const REQUEST_ITEMS = [
  { name: 'string', request: '{{origin}}/200/string' },
  createItem('default-method', { method: undefined }),
  createItem('parts', {
    url: {
      raw: '{{origin}}/200/stale',
      host: ['{{origin}}'],
      path: ['200', ':kind', ':file.json', ''],
      query: [{ key: 'flag' }, { key: 'off', value: '1', disabled: true }, { key: 'text', value: 'a&b#c' }],
      variable: [
        { id: 'kind', value: 'parts' },
        { key: 'file', value: '7' },
      ],
    },
  }),
  createItem('names', { url: '{{origin}}/200/names?a={{имя}}&b={{код}}' }),
  createItem('pruned', { method: 'GET', body: JSON_BODY }),
  createItem('disabled-body', { method: 'DELETE', body: { ...JSON_BODY, disabled: true } }),
  createItem('empty-form', { method: 'DELETE', body: { mode: 'formdata', formdata: [] } }),
  createItem('html', { body: createRawBody('<p>', 'html') }),
  createItem('urlencoded', { header: JSON_HEADER, body: { mode: 'urlencoded', urlencoded: ROWS } }),
  createItem('multipart', { header: JSON_HEADER, body: { mode: 'formdata', formdata: ROWS } }),
  createItem('stored-token', { auth: createOAuth2({ accessToken: '{{own}}', accessTokenUrl: '{{origin}}/404' }) }),
  createItem('token-prefix', { auth: createOAuth2({ accessToken: '{{own}}', headerPrefix: 'Token ' }) }),
  createItem('no-token', { auth: createOAuth2({ addTokenTo: 'header' }) }),
  createItem('single-event', {}, { event: createEvent('prerequest', "pm.request.addHeader('X-Single: 1');") }),
  createItem(
    'repeated-events',
    {},
    {
      event: ['A', 'B'].map((name) => createEvent('prerequest', `const a = 'X-${name}: 1'; pm.request.addHeader(a);`)),
    },
  ),
  createScriptItem('filled', createRawBody('', 'json'), "pm.request.body.raw = '[1]';"),
  createScriptItem('updated', createRawBody('old', 'text'), "pm.request.body.update(pm.request.body + ' new');"),
  createScriptItem(
    'signed-form',
    { mode: 'urlencoded', urlencoded: ROWS },
    "pm.request.body.urlencoded.add({ key: 'signature', value: request.data.a + pm.request.body.mode });",
  ),
  createScriptItem(
    'replaced-form',
    JSON_BODY,
    "pm.request.body.update({ mode: 'urlencoded', urlencoded: [{ key: 'a', value: 'b&c' }] });",
  ),
  createScriptItem(
    'query',
    JSON_BODY,
    "pm.request.url.addQueryParams([{ key: 'a', value: '1' }, { key: 'b', value: '2' }, { key: 'c', value: '3' }]);",
    "pm.request.url.query.upsert({ key: 'a', value: 'x&y' });",
    "pm.request.url.query.remove('b');",
    "pm.request.url.query.each((row) => { row.value += 'z'; });",
  ),
  {
    name: 'unpruned',
    protocolProfileBehavior: { disableBodyPruning: true },
    item: [createItem('inherited-behavior', { method: 'GET', body: JSON_BODY })],
  },
];
