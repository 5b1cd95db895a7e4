import { assert, asyncProperty, boolean, constantFrom, integer, shuffledSubarray } from 'fast-check';
import { describe, expect, test } from 'vitest';
import {
  createRequest,
  maskCredentials,
  modifyRequest,
  openCollection,
  toRequestFields,
  updateEnvironment,
} from '../../src/index.ts';
import { FUZZ, openBru, openYml } from '../support.ts';

const MASK = '[secret]';
const toJsonBody = (value, indent = 0) => ({ body: { type: 'json', content: JSON.stringify(value, null, indent) } });
const toTextBody = (type, content) => ({ body: { type, content } });
const toMessage = (account, title) => ({ title, content: JSON.stringify(account), type: 'text', selected: true });

/** Each layout converts a list of `{ user, password }` to request fields. */
const LAYOUTS = {
  'JSON array': (accounts) => toJsonBody({ accounts }),
  'indented JSON array': (accounts) => toJsonBody(accounts, 2),
  'JSON keys': (accounts) =>
    toJsonBody(Object.fromEntries(accounts.map(({ user, password }) => [user, { password }])), 2),
  'nested JSON': (accounts) => toJsonBody(accounts.map(({ user, password }) => ({ login: [{ password }], user }))),
  'JSON keys with spaces': (accounts) =>
    toJsonBody(Object.fromEntries(accounts.map(({ user, password }) => [`${user} db`, { token: password }]))),
  'JSON with a template and a comment': (accounts) =>
    toTextBody('json', `// it's {\n{"n": {{n}}, "all": ${JSON.stringify(accounts, null, 1)}}`),
  'XML elements': (accounts) =>
    toTextBody(
      'xml',
      `<all>${accounts.map(({ user, password }) => `<a><user>${user}</user><password>${password}</password></a>`).join('')}</all>`,
    ),
  'flat XML': (accounts) =>
    toTextBody(
      'xml',
      `<all>${accounts.map(({ user, password }) => `<user>${user}</user>\n<password>${password}</password>`).join('\n')}</all>`,
    ),
  'form text': (accounts) =>
    toTextBody('text', accounts.map(({ user, password }) => `user=${user}&password=${password}`).join('&')),
  'form rows': (accounts) => ({
    body: {
      type: 'form-urlencoded',
      formData: accounts.flatMap((account) => Object.entries(account).map(([name, value]) => ({ name, value }))),
    },
  }),
  URL: (accounts) => ({
    url: `http://localhost/?${accounts.map(({ user, password }) => `user=${user}&token=${password}`).join('&')}`,
  }),
  headers: (accounts) => ({
    headers: accounts.map(({ user, password }) => ({ name: `${user}-token`, value: password })),
  }),
  messages: (accounts) => ({
    websocket: { messages: accounts.map((account, index) => toMessage(account, `message ${index + 1}`)) },
  }),
  'titled messages': (accounts) => ({ websocket: { messages: accounts.map((each) => toMessage(each, each.user)) } }),
};

const USERS = ['ada', 'bob', 'eve', 'kim'];
const getPassword = (user) => `hunter2-of-${USERS.indexOf(user)}`;
const createAccounts = (users) => users.map((user) => ({ user, password: getPassword(user) }));
const createMaskedAccounts = (users) => users.map((user) => ({ user, password: MASK }));

let requestCount = 0;

/** Creates a request with `stored`, applies `changes`, and returns its fields before and after, with any error. */
async function editRequest(collection, stored, changes) {
  const name = `r${requestCount++}`;
  const [{ path }] = await createRequest(collection, { name, url: 'http://localhost/', ...stored });
  const readFields = async () => toRequestFields((await openCollection(collection.root)).request(path).model);
  const before = await readFields();
  const error = await modifyRequest(collection, path, changes).then(
    () => undefined,
    (thrown) => thrown,
  );
  return { before, after: await readFields(), error };
}

test('no read, edit and write-back moves a credential to another field', async () => {
  const collection = await openYml({});
  let restoredCount = 0;
  const property = asyncProperty(
    constantFrom(...Object.keys(LAYOUTS)),
    integer({ min: 2, max: USERS.length }),
    shuffledSubarray(USERS, { minLength: 1 }),
    boolean(),
    async (layoutName, storedCount, selection, addsUser) => {
      const [layout, storedUsers] = [LAYOUTS[layoutName], USERS.slice(0, storedCount)];
      // A title identifies its message, so a different user under the same title is an edit of that message.
      const mayAddUser = addsUser && layoutName !== 'messages';
      const users = selection.filter((user) => mayAddUser || storedUsers.includes(user));
      if (users.length === 0) return;
      const stored = layout(createAccounts(storedUsers));
      const { before, after, error } = await editRequest(collection, stored, layout(createMaskedAccounts(users)));
      expect(maskCredentials(before)).toMatchObject(layout(createMaskedAccounts(storedUsers)));
      if (error) return void expect([error.code, after]).toEqual(['MASKED_VALUE', before]);
      expect(after).toMatchObject(layout(createAccounts(users)));
      restoredCount++;
    },
  );
  await assert(property, { ...FUZZ, numRuns: FUZZ.numRuns * 3 });
  expect(restoredCount).toBeGreaterThan(FUZZ.numRuns / 2);
});

test.each(['JSON array', 'JSON keys', 'nested JSON', 'XML elements', 'headers', 'titled messages'])(
  'removing the first item keeps the credential of the second: %s',
  async (name) => {
    const layout = LAYOUTS[name];
    const { after } = await editRequest(
      await openYml({}),
      layout(createAccounts(USERS)),
      layout(createMaskedAccounts(['bob'])),
    );
    expect(after).toMatchObject(layout(createAccounts(['bob'])));
  },
);

test('reformatting a body and editing a sibling of an array preserves each credential', async () => {
  const createTokens = (...values) => values.map((token) => ({ token }));
  const { after } = await editRequest(
    await openYml({}),
    toJsonBody({ page: 1, tokens: createTokens('first-1234', 'second-1234') }),
    toJsonBody({ tokens: createTokens(MASK, MASK), page: 2 }, 2),
  );
  expect(after).toMatchObject(toJsonBody({ tokens: createTokens('first-1234', 'second-1234'), page: 2 }, 2));
});

describe('an ambiguous mask is rejected with its field path', () => {
  test.each([
    [
      'body.content (token)',
      toJsonBody([{ token: 'first-1234' }, { token: 'second-1234' }]),
      toJsonBody([{ token: MASK }]),
    ],
    ['body.content (token)', toJsonBody({ a: { token: 'first-1234' } }), toJsonBody({ b: { token: MASK } })],
    ['query.TOKEN', { query: { token: 'first-1234' } }, { query: { TOKEN: MASK } }],
  ])('%s', async (field, stored, changes) => {
    const { error } = await editRequest(await openYml({}), stored, changes);
    expect(error).toMatchObject({ code: 'MASKED_VALUE', message: expect.stringContaining(field) });
  });

  test('where two rows of one name exchange their disabled flags', async () => {
    const collection = await openBru({ 'environments/dev.bru': 'vars {\n  ~token: old-1234\n  token: new-1234\n}\n' });
    const variables = [false, true].map((disabled) => ({ name: 'token', value: MASK, disabled }));
    await expect(updateEnvironment(collection, 'dev', { variables, mode: 'replace' })).rejects.toThrow(
      'variables[token].value',
    );
  });
});
