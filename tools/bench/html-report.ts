// Usage: html-report.ts [RESULTS]. Opens and filters a large HTML report, and fails if a task takes over 200 ms.
import { execFile } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempDisposableSync, statSync } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { chromium, type Page } from 'playwright-core';
import { REPOSITORY_ROOT } from './setup.ts';

const MAX_TASK_MS = 200;
const REQUEST_COUNT = 100;
/** Every request whose index is a multiple of this value fails. */
const FAILURE_INTERVAL = 10;

interface TraceEvent {
  name: string;
  pid: number;
  tid: number;
  /** Elapsed time and thread CPU time, in microseconds. */
  dur?: number;
  tdur?: number;
  args: { name?: string };
}

/** Runs `resultCount` requests with `kennel run`, and returns the path of the HTML report. */
async function writeReport(directory: string, resultCount: number): Promise<string> {
  const items = Array.from({ length: 25 }, (_, id) => ({ id, name: `Product ${id}`, tags: ['lead', 'collar'] }));
  await using server = createServer((_, response) => response.end(JSON.stringify({ items }))).listen(0, '127.0.0.1');
  await once(server, 'listening');
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  await writeFile(join(directory, 'bruno.json'), '{"version":"1","name":"Large","type":"collection"}');
  for (let index = 0; index < REQUEST_COUNT; index++) {
    const status = index % FAILURE_INTERVAL === 0 ? 201 : 200;
    const source = `meta {\n  name: Get order ${index}\n  type: http\n}\n\nget {\n  url: ${url}/orders/${index}\n}\n\nassert {\n  res.status: eq ${status}\n}\n`;
    await writeFile(join(directory, `order-${index}.bru`), source);
  }
  const iterationCount = Math.ceil(resultCount / REQUEST_COUNT);
  const command = [
    join(REPOSITORY_ROOT, 'apps/mcp-server/dist/bin.js'),
    'run',
    '--iteration-count',
    `${iterationCount}`,
  ];
  const options = { cwd: directory, maxBuffer: Number.POSITIVE_INFINITY };
  await once(execFile(process.execPath, [...command, '--reporter-html', 'report.html'], options), 'close');
  return join(directory, 'report.html');
}

/** Returns the longest task of the page's main thread during `performAction`, in elapsed time and in CPU time. */
async function measureLongestTask(page: Page, performAction: () => Promise<unknown>): Promise<Record<string, number>> {
  await browser.startTracing(page, { categories: ['toplevel', '__metadata'] });
  await performAction();
  await page.waitForSelector('#results[aria-busy=false]');
  await page.evaluate('new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)))');
  const events: TraceEvent[] = JSON.parse(String(await browser.stopTracing())).traceEvents;
  const getThreadKey = ({ pid, tid }: TraceEvent): string => `${pid}:${tid}`;
  const mainThreads = new Set(events.filter(({ args }) => args.name === 'CrRendererMain').map(getThreadKey));
  const tasks = events.filter((event) => event.dur && mainThreads.has(getThreadKey(event)));
  if (tasks.length === 0) throw new Error('The trace contains no task of the main thread');
  const getMaxMs = (key: 'dur' | 'tdur'): number =>
    Math.round(tasks.reduce((max, task) => Math.max(max, task[key] ?? 0), 0) / 1000);
  return { elapsedMs: getMaxMs('dur'), cpuMs: getMaxMs('tdur') };
}

using directory = mkdtempDisposableSync(join(tmpdir(), 'kennel-report-'));
const file = await writeReport(directory.path, Number(process.argv[2] ?? 5000));
await using browser = await chromium.launch({
  executablePath: process.env.CHROMIUM_BIN || '/usr/bin/chromium',
  args: ['--disable-gpu', '--disable-quic'],
});
const page = await browser.newPage({ offline: true });
const actions: Record<string, () => Promise<unknown>> = {
  open: () => page.goto(pathToFileURL(file).href),
  'search names': () => page.keyboard.type('/order 42'),
  'search bodies': () => page.fill('[type=search]', 'collar'),
  'filter by outcome': () => page.check('[name=state][value=passed]'),
  'sort by time': () => page.selectOption('[name=order]', 'time'),
  'follow a link': () => page.click('#causes li:last-child > div > a'),
};
const longestTasks: Record<string, Record<string, number>> = {};
for (const [name, performAction] of Object.entries(actions))
  longestTasks[name] = await measureLongestTask(page, performAction);

console.log(`${await page.textContent('#shown')}; ${(statSync(file).size / 1e6).toFixed(1)} MB. The longest task:`);
console.table(longestTasks);
if (Object.values(longestTasks).some(({ elapsedMs = 0 }) => elapsedMs > MAX_TASK_MS))
  throw new Error(`A task took longer than ${MAX_TASK_MS} ms`);
