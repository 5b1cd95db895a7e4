import { randomBytes, randomUUID } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { createTemporaryDirectory, startServer } from '@kennel/test-kit';
import { CHROMIUM_PATH, launchBrowser } from '@kennel/test-kit/browser';
import { expect, onTestFinished, test, vi } from 'vitest';
import { importSource, RUNNERS, runCollection } from './support.ts';

vi.setConfig({ testTimeout: 120_000 });

const PASSWORD = 'correct horse&1';
const APP_SCRIPT = `(async () => {
  const { accessToken } = await (await fetch('/api/session')).json();
  const headers = {
    authorization: 'Bearer ' + accessToken,
    'content-type': 'application/json',
    'x-xsrf-token': decodeURIComponent(document.cookie.split('=')[1]),
  };
  const send = async (path, body) => (await fetch(path, { headers, method: body ? 'POST' : 'GET', body: JSON.stringify(body) })).json();
  const { id } = await send('/api/orders', { note: '{{baseUrl}}', quantity: 7 });
  await send('/api/orders/' + id);
  await send('/api/orders/' + id);
  await send('/api/payments?session=' + encodeURIComponent(accessToken), { orderId: id });
  document.title = 'done';
})()`;

/** Starts an app whose tokens are random, and that responds with 403 to any request with a stale value. */
async function startApp(orderId: number) {
  const [formToken, sessionId] = [randomUUID(), randomUUID()];
  const [accessToken, xsrfToken] = [1, 2].map(() => `${randomBytes(18).toString('hex')}+/=`) as [string, string];
  const server = await startServer(({ method, url, headers, body }, response) => {
    const sendText = (type: string, text: string) => response.setHeader('content-type', type).end(text);
    const route = `${method} ${url}`;
    if (url === '/app.js') return sendText('text/javascript', APP_SCRIPT);
    if (route === 'GET /') {
      const fields = `<input type="hidden" name="_csrf" value="${formToken}"><input name="password"><button>Log in</button>`;
      return sendText('text/html', `<img src="/logo.png"><form method="post" action="/login">${fields}</form>`);
    }
    if (route === 'POST /login' && `${body}` === `${new URLSearchParams({ _csrf: formToken, password: PASSWORD })}`) {
      const cookies = [`sid=${sessionId}; HttpOnly`, `XSRF-TOKEN=${encodeURIComponent(xsrfToken)}`];
      return response.writeHead(303, { location: '/home', 'set-cookie': cookies }).end();
    }
    if (headers.cookie?.includes(sessionId)) {
      if (route === 'GET /home') return sendText('text/html', '<script src="/app.js"></script>');
      if (route === 'GET /api/session') return { accessToken };
    }
    if (headers.authorization === `Bearer ${accessToken}` && headers['x-xsrf-token'] === xsrfToken) {
      if (route === 'POST /api/orders' || route === `GET /api/orders/${orderId}`) return { id: orderId };
      const isPayment = route === `POST /api/payments?session=${encodeURIComponent(accessToken)}`;
      if (isPayment && `${body}` === `{"orderId":${orderId}}`) return {};
    }
    return response.writeHead(403).end();
  });
  return { ...server, credentials: [formToken, sessionId, accessToken.slice(0, 20), xsrfToken.slice(0, 20), 'horse'] };
}

test.runIf(CHROMIUM_PATH)('a recording from Chromium passes against a new instance of the app', async () => {
  const recordedApp = await startApp(7);
  const path = join(createTemporaryDirectory(), 'session.har');
  const browser = await launchBrowser();
  onTestFinished(() => browser.close());
  const context = await browser.newContext({ recordHar: { path } });
  const page = await context.newPage();
  await page.goto(recordedApp.url);
  await page.fill('[name=password]', PASSWORD);
  await page.click('button');
  await page.waitForFunction('document.title === "done"');
  await context.close();

  const { root, allText, stdout } = await importSource(readFileSync(path, 'utf8'));
  for (const credential of recordedApp.credentials) expect(allText + stdout).not.toContain(credential);
  for (const bin of Object.values(RUNNERS)) {
    const app = await startApp(41);
    const variables = ['--env-var', `baseUrl=${app.url}`, '--env-var', `password=${PASSWORD}`];
    const { code, stdout } = await runCollection(bin, root, ['--env', 'recorded', ...variables]);
    expect(code, stdout).toBe(0);
    expect(app.received.map(({ url }) => url.split('?')[0]).join(' ')).toBe(
      '/ /login /home /api/session /api/orders /api/orders/41 /api/payments',
    );
    expect(JSON.parse(`${app.received[4]?.body}`)).toEqual({ note: '{{baseUrl}}', quantity: 7 });
  }
});

test('credentials that no response gave are not written', async () => {
  const request = {
    method: 'POST',
    url: 'http://a.test/a?key=hunter2a1b2c3d4&access_token=hunter2b',
    headers: [
      { name: 'Cookie', value: 'a=hunter2c' },
      { name: 'Authorization', value: 'Bearer hunter2d' },
      { name: 'Referer', value: 'http://a.test/?token=hunter2e' },
    ],
    postData: { mimeType: 'application/json', text: '{"pin":918273,"user":{"password":"{{hunter2f"},"cvv":"564"}' },
  };
  const { allText } = await importSource(
    JSON.stringify({ log: { entries: [{ request, response: { status: 200 } }] } }),
  );
  expect(allText).toContain('"pin":{{recordedPin}}');
  expect(allText).not.toMatch(/hunter2|918273|564/);
});

test('a token is chained inside a longer value, and the other credentials beside it are not written', async () => {
  const token = 'hunter2a1b2c3d4e5f6';
  const createEntry = (path: string, headers: object[], text: string) => ({
    request: { method: 'POST', url: `http://a.test/${path}`, headers, postData: { mimeType: 'text/plain', text } },
    response: { status: 200, content: { text: JSON.stringify({ token }) } },
  });
  const headers = [
    { name: 'Authorization', value: `JWT ${token}` },
    { name: 'Cookie', value: `a=${token}; b=hunter2` },
  ];
  const entries = [createEntry('login', [], '{"otp":"hunter2"}'), createEntry('a', headers, `<a>${token}</a>`)];
  const { allText } = await importSource(JSON.stringify({ log: { entries } }));
  for (const part of ['JWT {{loginToken}}', 'a={{loginToken}}; b={{cookieB}}', '<a>{{loginToken}}</a>'])
    expect(allText).toContain(part);
  expect(allText).not.toContain('hunter2');
});
