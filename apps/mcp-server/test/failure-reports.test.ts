import { readFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { createBruCollection, startServer } from '@kennel/test-kit';
import { CHROMIUM_PATH, launchBrowser, openOfflinePage } from '@kennel/test-kit/browser';
import { afterAll, expect, test } from 'vitest';
import { runKennel } from './support/kennel.ts';

const STATUS_OK = { assert: { 'res.status': 'eq 200' } };

/** Runs a failed login, 30 requests that depend on its token, and a flaky request. */
async function runFailedLogin() {
  let healthCount = 0;
  const { url } = await startServer(({ url }, response) => {
    response.statusCode = url !== '/health' ? 401 : healthCount++ ? 200 : 503;
    response.setHeader('retry-after', '0');
    return {};
  });
  const dependent = { url, headers: { Authorization: 'Bearer {{token}}' }, ...STATUS_OK };
  const cwd = createBruCollection({
    login: { url, method: 'post', 'script:post-response': 'bru.setVar("token", res.body.token)', ...STATUS_OK },
    ...Object.fromEntries(
      Array.from({ length: 30 }, (_, index) => [`order-${index}`, { ...dependent, method: 'put' }]),
    ),
    health: { url: `${url}/health`, ...STATUS_OK },
  });
  const env = { GITHUB_WORKSPACE: dirname(cwd), GITHUB_STEP_SUMMARY: join(cwd, 'summary.md') };
  const flags = ['--retries', '1', '--reporter-github', '--reporter-html', 'r.html', '--reporter-junit', 'r.xml'];
  const output = await runKennel(['run', ...flags], { cwd, env });
  return { cwd, ...output, readText: (file) => readFileSync(join(cwd, file), 'utf8') };
}

let browser: Awaited<ReturnType<typeof launchBrowser>> | undefined;
afterAll(() => browser?.close());

async function openReport(cwd) {
  browser ??= await launchBrowser();
  return openOfflinePage(browser, join(cwd, 'r.html'));
}

test('a failed login with 30 dependent requests is one cause in the terminal, on GitHub and in JUnit', async () => {
  const { cwd, code, stdout, readText } = await runFailedLogin();
  expect(code).toBe(1);
  expect(stdout).toMatch(
    /\nFailures {2}1 cause\n {2}✗ login: res\.status: eq 200 {2}blocks 30 requests · login\.bru:\d+/,
  );
  expect(stdout.match(/blocked by login, which did not set \{\{token\}\}\n(?! )/g)).toHaveLength(30);
  const assertionLine = readText('login.bru').split('\n').indexOf('  res.status: eq 200') + 1;
  expect(stdout.match(/^::.*/gm)).toEqual([
    expect.stringMatching(
      `^::error file=${basename(cwd)}/login.bru,line=${assertionLine},title=login::.*%0Aactual: 401%0A.*blocks 30 requests$`,
    ),
    `::warning file=${basename(cwd)}/health.bru,line=1,title=health::flaky: passed on attempt 2, after status 503`,
  ]);
  expect(readText('summary.md')).toMatch(/^## FAIL: api\n.*\| login\\\.bru \|.*\| blocks 30 requests \|\n\n\| Flaky/s);
  expect(readText('r.xml').match(/">blocked by login/g)).toHaveLength(30);
  expect(readText('r.xml')).toContain('<flakyFailure type="retry" message="status 503"/>');
});

test.runIf(CHROMIUM_PATH)('the HTML report shows that cause once, and the flaky request', async () => {
  const page = await openReport((await runFailedLogin()).cwd);
  expect(await page.locator('#causes .findings > li > div > a').allTextContents()).toEqual(['login']);
  await page.getByText('blocks 30 requests').press('Enter');
  await page.locator('#causes').getByRole('link', { name: 'order-29' }).press('Enter');
  await page.locator('#r30 .note').getByRole('link', { name: 'login' }).press('Enter');
  await page.locator('#r0[open] > summary:focus').waitFor();
  expect(await page.locator('#flaky li').textContent()).toContain('healthflaky: passed on attempt 2');
  await page.getByRole('radio', { name: 'Flaky 1' }).check();
  expect(await page.locator('.row .name b').allTextContents()).toEqual(['health']);
});

test.runIf(CHROMIUM_PATH)(
  'a violation and an operation link to a request, whose upload is a file in curl',
  async () => {
    const { url } = await startServer(() => ({ id: 'seven' }));
    const schema = { type: 'object', properties: { id: { type: 'integer' } } };
    const post = { tags: ['pets'], responses: { 200: { content: { 'application/json': { schema } } } } };
    const cwd = createBruCollection({
      upload: { url: `${url}/pets`, method: 'post', 'body:multipart-form': { name: 'Rex' } },
      'api.json': JSON.stringify({ openapi: '3.0.0', info: {}, paths: { '/pets': { post }, '/other': { post: {} } } }),
    });
    await runKennel(['run', '--spec', 'api.json', '--reporter-html', 'r.html'], { cwd });
    const page = await openReport(cwd);
    expect(await page.locator('#contract code').textContent()).toBe('/id: expected integer, got string');
    expect(await page.locator('#contract a').getAttribute('href')).toBe('#r0');
    expect(await page.locator('#coverage summary').allTextContents()).toEqual(['pets✕1/1', 'untagged0/1']);
    await page.locator('#coverage summary').first().press('Enter');
    await page.getByRole('link', { name: 'POST /pets' }).press('Enter');
    await page.locator('#r0[open] > summary:focus').waitFor();
    expect(await page.locator('.curl code').textContent()).toContain("--data-binary '@body'");
  },
);

test('text from a response starts no workflow command, and forms no markup in the job summary', async () => {
  const text = 'a\n::add-mask::x\r::stop-commands::x\n \t::error::x ##[error]x %0A,file=b | ![x](x) <img src=x>';
  const { url } = await startServer((_, response) => response.end(text));
  const tests = 'console.log(res.body); test(res.body, () => expect(res.body, res.body).to.equal("other"))';
  const cwd = createBruCollection({ echo: { url, name: 'a, b: c', tests } });
  const env = { GITHUB_STEP_SUMMARY: join(cwd, 'summary.md') };
  const { stdout } = await runKennel(['run', '--iteration-count', '2', '--reporter-github'], { cwd, env });
  const commands = stdout.split(/[\r\n]/).filter((line) => /^\s*::|##\[/.test(line));
  expect(commands).toEqual([expect.stringMatching(/^::error file=echo\.bru,line=\d+,title=a%2C b%3A c::a%0A.*%250A/)]);
  expect(commands[0]).not.toContain('##[');
  const row = readFileSync(env.GITHUB_STEP_SUMMARY, 'utf8').trim().split('\n').at(-1);
  expect(row.replace(/\\.|<br>/g, '').replace(/[\w\s…]/g, '')).toBe('||||');
});
