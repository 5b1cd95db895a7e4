import { startServer } from '@kennel/test-kit';
import { expect, test, vi } from 'vitest';
import { importSource, RUNNERS, runCollection } from './support.ts';

vi.setConfig({ testTimeout: 120_000 });

const TOKEN_TAG = `{% response 'body', 'login', 'b64::${btoa('$.data[0].token')}::46b', 'never', 60 %}`;
const startApi = () =>
  startServer((_, response) => {
    response.setHeader('x-trace', 'trace-1');
    return { data: [{ token: 'issued' }] };
  });

test('version 4: workspaces, environments, tags, chaining, scripts, auth and GraphQL', async () => {
  const { url, received } = await startApi();
  const createRequest = (_id: string, parentId: string, fields = {}) => ({
    ...{ _type: 'request', _id, parentId, name: _id, method: 'POST', url: `{{ _.api.url }}/${_id}` },
    ...fields,
  });
  const headers = {
    trace: "{% response 'header', 'login', 'X-Trace', 'never', 60 %}",
    uuid: "{% uuid 'v4' %}",
    millis: "{% now 'millis', '' %}",
    seconds: "{% now 'unix', '' %}",
    encoded: "{% base64 'encode', 'normal', _.shelf %}",
    issued: '{{ _.issued }}',
    spaced: "{{ _['my shelf'] }}",
  };
  const graphql = { query: 'query Find($a: String) { a(a: $a) }', variables: { a: '{{ _.shelf }}' } };
  const resources = [
    { _type: 'workspace', _id: 'one', name: 'One' },
    { _type: 'environment', _id: 'base', parentId: 'one', data: { api: { url }, shelf: 'base', 'my shelf': 'top' } },
    { _type: 'environment', _id: 'sub', parentId: 'base', name: 'Test', data: { shelf: 'north' } },
    {
      ...{ _type: 'request_group', _id: 'folder', parentId: 'one', name: 'Folder', environment: { id: 'a' } },
      authentication: { type: 'bearer', prefix: 'Token', token: TOKEN_TAG },
    },
    createRequest('tags', 'folder', {
      url: '{{ _.api.url }}/tags/:id',
      pathParameters: [{ name: 'id', value: '{{id}}' }],
      parameters: [
        { name: 'q', value: 'a&b c' },
        { name: 'off', value: '1', disabled: true },
      ],
      headers: Object.entries(headers).map(([name, value]) => ({ name, value })),
    }),
    createRequest('login', 'one', {
      authentication: { type: 'bearer', token: '{{shelf}}', disabled: true },
      preRequestScript: `insomnia.baseEnvironment.set('my shelf', insomnia.variables.replaceIn('{{ _.shelf }}'));
        insomnia.request.addHeader({ key: 'iteration', value: insomnia.info.iteration });`,
      afterResponseScript: `insomnia.response.to.have.status(200);
        insomnia.expect(insomnia.response.text()).to.include('issued');
        insomnia.environment.set('issued', insomnia.response.json().data[0].token + insomnia.variables.get('shelf'));`,
    }),
    createRequest('graphql', 'one', { body: { mimeType: 'application/graphql', text: JSON.stringify(graphql) } }),
    { _type: 'workspace', _id: 'two', name: 'Two' },
    { _type: 'environment', _id: 'base2', parentId: 'two', data: { api: { url: `${url}/two` } } },
    createRequest('key', 'two', {
      authentication: { type: 'apikey', key: 'k', value: TOKEN_TAG, addTo: 'queryParams' },
    }),
  ];
  const { root } = await importSource(JSON.stringify({ _type: 'export', resources }), 'bru');
  for (const bin of Object.values(RUNNERS)) {
    const { code, stdout } = await runCollection(bin, root, ['--env', 'Test']);
    expect(code, stdout).toBe(0);
    const requests = received.splice(0);
    expect(requests.map(({ url }) => url)).toEqual(['/login', '/tags/a?q=a%26b%20c', '/graphql', '/two/key?k=issued']);
    expect(requests[0]?.headers).not.toHaveProperty('authorization');
    expect(requests[0]?.headers.iteration).toBe('1');
    expect(requests[1]?.headers).toMatchObject({
      authorization: 'Token issued',
      trace: 'trace-1',
      uuid: expect.stringMatching(/^[\da-f-]{36}$/),
      millis: expect.stringMatching(/^\d{13}$/),
      seconds: expect.stringMatching(/^\d{10}$/),
      encoded: btoa('north'),
      spaced: 'north',
      issued: 'issuednorth',
    });
    expect(JSON.parse(`${requests[2]?.body}`)).toEqual({ ...graphql, variables: { a: 'north' } });
  }
});

test('version 5: chains through an environment, and reports what has no equivalent', async () => {
  const { url, received } = await startApi();
  const { root, stdout, allText } = await importSource(`type: collection.insomnia.rest/5.0
name: Shop
collection:
  - name: Orders
    method: GET
    url: "{{ _.url }}/orders"
    authentication: { type: bearer, token: "{{ _.token }}" }
    headers: [{ name: hash, value: "{% hash 'md5', 'hex', 'a' %}" }]
    scripts: { afterResponse: "insomnia.vault.get('a');" }
  - { name: Login, method: POST, url: "{{ _.url }}/login", meta: { id: login } }
  - { name: Feed, url: "ws://a.test" }
  - { name: OAuth, method: GET, url: "{{ _.url }}/oauth", authentication: { type: oauth2, grantType: client_credentials, accessTokenUrl: "{{ _.url }}/token", clientId: a, clientSecret: hunter2 } }
environments:
  name: Base
  data: { url: "${url}", token: "${TOKEN_TAG}" }
  subEnvironments: [{ name: Mine, meta: { isPrivate: true }, data: { value: hunter2 } }]
`);
  for (const part of ['no equivalent', 'insomnia.vault was not translated', 'Only HTTP'])
    expect(stdout).toContain(part);
  expect(allText).not.toContain('hunter2');
  const run = await runCollection(RUNNERS.kennel, root, ['--env', 'Base', '--env-var', 'clientSecret=b']);
  expect(run).toMatchObject({ code: 1, stdout: expect.stringContaining('insomnia.vault was not translated') });
  expect(received.slice(0, 3).map(({ url, headers }) => [url, headers.authorization])).toEqual([
    ['/login', undefined],
    ['/orders', 'Bearer issued'],
    ['/token', `Basic ${btoa('a:b')}`],
  ]);
});
