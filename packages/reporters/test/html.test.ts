import { join } from 'node:path';
import { createTemporaryDirectory } from '@kennel/test-kit';
import { CHROMIUM_PATH, launchBrowser, openOfflinePage } from '@kennel/test-kit/browser';
import { beforeAll, describe, expect, test } from 'vitest';
import { renderReport } from '../src/index.ts';
import {
  formatBlock,
  formatRequestFile,
  MIXED_OUTCOME_FILES,
  runEchoRequest,
  runFiles,
  runWithRunErrors,
  STATUS_OK,
} from './support.ts';

/** Returns a copy of the run `result` with `length` copies of its first request result. */
function repeatFirstResult(result, length: number) {
  const [group] = result.groups;
  const results = Array.from({ length }, (_, index) => ({
    ...group.results[0],
    name: `Request ${index}.`,
    startMs: index,
  }));
  return { ...result, summary: { ...result.summary, durationMs: length }, groups: [{ ...group, results }] };
}

test('truncates a large body, and limits the page size without truncating the failed result', async () => {
  const responseBodies = { '/big': 'x'.repeat(300_000), '/other': `${'y'.repeat(50_000)}the end` };
  const files = {
    'a.bru': formatRequestFile('A', '/big'),
    'b.bru': formatRequestFile('B', '/other', formatBlock('assert', 'res.status: eq 500')),
  };
  const result = await runFiles(files, { responseBodies });
  expect(await renderReport('html', result)).toContain('x… (200,000 more characters)');

  const largeRun = repeatFirstResult(result, 500);
  largeRun.groups[0].results.push(result.groups[0].results[1]);
  const page = await renderReport('html', largeRun);
  expect(page.length).toBeLessThan(12_000_000);
  expect(page.includes('ythe end')).toBe(true);
});

describe.runIf(CHROMIUM_PATH)('in a browser with no network', () => {
  let browser: Awaited<ReturnType<typeof launchBrowser>>;
  beforeAll(async () => {
    browser = await launchBrowser();
    return () => browser.close();
  });

  async function openReport(result, options = {}) {
    const directory = createTemporaryDirectory({ 'report.html': await renderReport('html', result) });
    return openOfflinePage(browser, join(directory, 'report.html'), options);
  }
  async function listVisibleNames(page) {
    await page.locator('#results[aria-busy=false]').waitFor({ state: 'attached' });
    return page.locator('.row .name b').allTextContents();
  }
  const listTexts = (page, selector) => page.locator(selector).allTextContents();

  test('shows failures first, the first one expanded, with its diff, request and response', async () => {
    const page = await openReport(await runFiles(MIXED_OUTCOME_FILES));
    expect(await page.title()).toBe('FAIL · Shop');
    expect(await listVisibleNames(page)).toEqual(['Fails', 'Breaks', 'Passes', 'Skips', 'Checks nothing']);
    expect(await listTexts(page, '[open] .diff pre :is(del, ins)')).toEqual([
      '-   "role": "admin"\n',
      '+   "role": "reader"\n',
    ]);
    expect(await listTexts(page, '[open] .json')).toEqual([
      JSON.stringify({ user: { name: 'Ada', role: 'reader' } }, null, 2),
    ]);
    const [request, response] = await Promise.all(
      (await page.locator('.inside > .pair > *').all()).map((pane) => pane.boundingBox()),
    );
    expect(response.y).toBe(request.y);
    expect(response.x).toBeGreaterThan(request.x + request.width);
  });

  test('filters, searches the content of collapsed rows, and sorts', async () => {
    const page = await openReport(await runFiles(MIXED_OUTCOME_FILES));
    const searchRows = async (query) => {
      await page.getByRole('searchbox').fill(query);
      return listVisibleNames(page);
    };
    expect(await searchRows('LOGGED "sku"')).toEqual(['Passes']);
    expect(await searchRows('nowhere')).toEqual(['Checks nothing']);
    expect(await searchRows('download')).toEqual([]);
    expect(await searchRows('section')).toEqual([]);
    expect(await page.getByRole('status').textContent()).toBe('0 of 5 requests match');
    await searchRows('');
    await page.getByLabel('Order').selectOption('Run order');
    expect(await listVisibleNames(page)).toEqual(['Passes', 'Fails', 'Breaks', 'Skips', 'Checks nothing']);
    await page.getByRole('radio', { name: 'Passed 2' }).check();
    expect(await listVisibleNames(page)).toEqual(['Passes', 'Checks nothing']);
    await page.getByRole('radio', { name: 'Failed 2' }).check();
    expect(await searchRows('admin')).toEqual(['Fails']);
  });

  test('supports keyboard navigation', async () => {
    const page = await openReport(await runFiles(MIXED_OUTCOME_FILES));
    for (const key of ['j', 'j', 'j', 'j', 'k', 'Enter']) await page.keyboard.press(key);
    await page.getByText('logged here').waitFor();
    await page.keyboard.type('/skips\n\n');
    expect(await listVisibleNames(page)).toEqual(['Skips']);
    await page.getByText('not sent').waitFor();
  });

  test('has a lane for each iteration, and a bar opens its request even when filtered out', async () => {
    const page = await openReport(await runFiles(MIXED_OUTCOME_FILES, { iterations: 2 }));
    expect(await listTexts(page, '.lanes .lane > :not(svg)')).toEqual([
      'iteration #1',
      '2 failed',
      'iteration #2',
      '2 failed',
    ]);
    await page.getByLabel('Group').selectOption('iteration #1');
    expect(await listVisibleNames(page)).toHaveLength(5);
    await page.locator('svg a[href="#r6"]').click();
    expect(await page.locator('[open] > summary:focus').textContent()).toContain('Fails iteration #2');
  });

  test('lists run errors', async () => {
    const page = await openReport(await runWithRunErrors());
    expect(await listTexts(page, '.note.failed b')).toEqual([
      'Unparsable file · ok/broken.bru',
      'Missing request · ok/pas.bru · alice',
      'Group error · bob',
    ]);
  });

  test('an empty run has the verdict NOTHING RAN', async () => {
    expect(await listTexts(await openReport(await runFiles({})), '.verdict')).toEqual(['NOTHING RAN']);
  });

  test('highlights the differing ranges of long strings', async () => {
    const tests = `const long = "word ".repeat(500), lines = "line\\n".repeat(100), token = "a".repeat(500);
  test("words", () => expect(long + "new " + long).to.equal(long + "old " + long));
  test("lines", () => expect(lines + "old\\r\\n").to.equal(lines + "old\\n"));
  test("token", () => expect(token + "2").to.equal(token + "1"));
  test("short", () => expect("1").to.equal(1));`;
    const page = await openReport(
      await runFiles({ 'a.bru': formatRequestFile('A', '/', formatBlock('tests', tests)) }),
    );
    expect(await listTexts(page, 'pre :is(del, ins)')).toEqual(['old', 'new', '- old\n', '+ old\\r\n', '1', '2']);
    expect(await listTexts(page, '.diff i')).toEqual(['  ⋯ 97 equal lines']);
    expect(await listTexts(page, '.checks li:last-child pre')).toEqual(['1', '"1"']);
  });

  test('pretty-prints JSON without changing a value, and shows the protocol detail', async () => {
    const responseBodies = { '/': '{"id":12345678901234567890, "a" : [ ],"s":"{\\",:"}' };
    const result = await runFiles(
      { 'a.bru': formatRequestFile('A', '/', formatBlock('assert', 'res.status: eq 500')) },
      { responseBodies },
    );
    result.groups[0].results[0].response.detail = { stopReason: 'closed' };
    expect(await listTexts(await openReport(result), '.json')).toEqual([
      '{\n  "id": 12345678901234567890,\n  "a": [ ],\n  "s": "{\\",:"\n}',
      '{\n  "stopReason": "closed"\n}',
    ]);
  });

  test.each([true, false])('escapes response text (scripting enabled: %s)', async (javaScriptEnabled) => {
    const text =
      '\n</pre></noscript></script>"><img src=x onerror="document.title=1"><script>document.title=1</script><!--&lt;';
    const result = await runEchoRequest(text);
    result.collection.name = result.groups[0].name = result.groups[0].results[0].name = text;
    const page = await openReport(result, { javaScriptEnabled });
    expect(await listTexts(page, '.inside > .pair pre')).toEqual([text]);
    expect([await page.locator('img').count(), await page.locator('script').count()]).toEqual([0, 1]);
  });

  test.each([
    ['light', 'dark'],
    ['dark', 'light'],
  ])('uses the %s system color scheme, and switches to %s', async (colorScheme, otherScheme) => {
    const backgrounds = { light: 'rgb(246, 246, 244)', dark: 'rgb(15, 17, 21)' };
    const page = await openReport(await runFiles({}), { colorScheme });
    const readBackgroundColor = () => page.evaluate(() => getComputedStyle(document.body).backgroundColor);
    expect(await readBackgroundColor()).toBe(backgrounds[colorScheme]);
    await page.getByRole('button', { name: 'light and dark' }).click();
    expect(await readBackgroundColor()).toBe(backgrounds[otherScheme]);
  });

  test('with 5,000 results, creates elements for one page of rows, and reaches every row', async () => {
    const page = await openReport(
      repeatFirstResult(await runFiles({ 'a.bru': MIXED_OUTCOME_FILES['a-pass.bru'] }), 5000),
    );
    expect([(await listVisibleNames(page)).length, await page.locator('.inside').count()]).toEqual([50, 0]);
    await page.locator('#r49 > summary').focus();
    await page.keyboard.press('j');
    expect(await page.locator('summary:focus b').first().textContent()).toBe('Request 50.');
    await page.locator('[type=search]').fill('request 4999.');
    expect(await listVisibleNames(page)).toEqual(['Request 4999.']);
    await page.goto(`${page.url()}#r3000`);
    await page.locator('#r3000[open] > summary:focus').waitFor();
    await page.keyboard.press('k');
    expect(await page.locator('summary:focus b').first().textContent()).toBe('Request 2999.');
  });

  test('shows the operator of a failed assertion with its value', async () => {
    const assertions = ['res.status: gt {{limit}}', 'res.status: isString', 'res.status: 201', 'res.status: in 1,2'];
    const files = { 'a.bru': formatRequestFile('A', '/', formatBlock('assert', assertions.join('\n  '))) };
    const page = await openReport(await runFiles(files, { data: [{ limit: 500 }] }));
    const expectations = await listTexts(page, '.checks .pane:has(h3:text("Expected")) pre');
    expect(expectations).toEqual(['gt 500', 'isString', 'eq 201', expect.stringMatching(/^in \W*1,\s*2/)]);
  });

  test('ranks a match in the name first, and highlights it', async () => {
    const files = {
      'a.bru': formatRequestFile('Log in', '/', STATUS_OK, '{"next":"list orders"}'),
      'b.bru': formatRequestFile('Orders: list all', '/'),
      'c.bru': formatRequestFile('List orders (v2)', '/'),
      'd.bru': formatRequestFile('List orders', '/'),
      'e.bru': formatRequestFile('Log out', '/'),
    };
    const page = await openReport(await runFiles(files));
    await page.getByRole('searchbox').fill('list ORDERS');
    expect(await listVisibleNames(page)).toEqual(['List orders', 'List orders (v2)', 'Orders: list all', 'Log in']);
    expect(await listTexts(page, '#r3 mark')).toEqual(['List', 'orders']);
    await page.locator('#r0 > summary').click();
    await page.locator('#r0 .json mark', { hasText: 'orders' }).waitFor();
    await page.getByRole('searchbox').fill('(v2');
    expect([await listVisibleNames(page), await listTexts(page, 'mark')]).toEqual([['List orders (v2)'], ['(v2']]);
  });

  test('shows the masked data row of a failure', async () => {
    const files = { 'a.bru': formatRequestFile('A', '/', formatBlock('assert', 'res.body.user.name: eq {{name}}')) };
    const data = [{ name: 'Ada' }, { name: 'Bob', password: 'correct-horse-9' }];
    const page = await openReport(await runFiles(files, { data }));
    expect(await listTexts(page, '[open] .data-row dl > *')).toEqual(['name', 'Bob', 'password', '[secret]']);
  });

  test('sorts by response time without script time, and shows both as phases', async () => {
    const result = await runFiles({
      'a.bru': formatRequestFile('Script', '/'),
      'b.bru': formatRequestFile('Server', '/'),
    });
    const [script, server] = result.groups[0].results;
    expect(script.sendStartMs).toBeGreaterThan(script.startMs);
    Object.assign(script, { startMs: 0, sendStartMs: 600, durationMs: 700 });
    Object.assign(script.response, { firstByteMs: 15, timeMs: 20 });
    Object.assign(server, { startMs: 700, sendStartMs: 700, durationMs: 300 });
    Object.assign(server.response, { firstByteMs: 200, timeMs: 300 });
    result.summary.durationMs = 1000;
    const page = await openReport(result);
    await page.getByLabel('Order').selectOption('Slowest response first');
    expect(await listVisibleNames(page)).toEqual(['Server', 'Script']);
    expect(await listTexts(page, '.time')).toEqual(['300 ms', '20 ms']);
    await page.locator('svg a[href="#r0"]').click();
    await page.locator('#r0[open]').waitFor();
    expect(await listTexts(page, '#r0 .legend li')).toEqual([
      'Scripts, auth, retries 600 ms',
      'Waiting 15 ms',
      'Download 5 ms',
      'Checks 80 ms',
    ]);
    expect(await page.locator('path.download').getAttribute('d')).toMatch(/^M615 0h5v.*M900 0h100v/);
  });

  test('copies a link that opens a failure, and a masked curl command', async () => {
    const blocks =
      formatBlock('headers', 'Authorization: Bearer f3a9c1d27be84e06') + formatBlock('assert', 'res.status: eq 500');
    const files = { ...MIXED_OUTCOME_FILES, 'z.bru': formatRequestFile('Order', '/orders', blocks, '{"sku":"lead"}') };
    const page = await openReport(await runFiles(files), { permissions: ['clipboard-read', 'clipboard-write'] });
    async function copyText(name) {
      await page.locator('#r5').getByRole('button', { name }).press('Enter');
      await page.locator('.copied', { hasText: name }).waitFor();
      return page.evaluate(() => navigator.clipboard.readText());
    }
    await page.locator('#causes').getByRole('link', { name: 'Order' }).press('Enter');
    const command = await copyText('Copy curl command');
    expect(command).toMatch(/^curl .*POST --url 'http:.*\/orders'.*Bearer \[secret\].*--data-raw '\{"sku":"lead"\}'$/s);
    const link = await copyText('Copy link');
    await page.goto('about:blank');
    await page.goto(link);
    expect(await page.locator('[open] > summary:focus .name b').textContent()).toBe('Order');
  });

  test('at 390 px, shows whole names and times without horizontal scrolling', async () => {
    const name = 'Create an order for a customer with an expired coupon and two addresses';
    const files = { ...MIXED_OUTCOME_FILES, 'orders/long.bru': formatRequestFile(name, '/', STATUS_OK) };
    const page = await openReport(await runFiles(files, { iterations: 2 }), { viewport: { width: 390, height: 800 } });
    expect(await page.locator('#r0 .time').isVisible()).toBe(true);
    const clippedTexts = await page
      .locator('html, .name, .time, .lane > span, .states')
      .evaluateAll((elements) =>
        elements
          .filter((element) => element.scrollWidth > element.clientWidth || element.getBoundingClientRect().right > 390)
          .map((element) => element.textContent),
      );
    expect(clippedTexts).toEqual([]);
  });
});
