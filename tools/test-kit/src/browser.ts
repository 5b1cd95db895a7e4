import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { type Browser, type BrowserContextOptions, chromium, type Page } from 'playwright-core';
import { expect, onTestFinished } from 'vitest';

/** The Chromium path, from `CHROMIUM_BIN` or `PATH`. Browser tests are skipped if no executable is found. */
export const CHROMIUM_PATH =
  process.env.CHROMIUM_BIN ||
  (process.env.PATH ?? '')
    .split(delimiter)
    .map((directory) => join(directory, 'chromium'))
    .find((path) => existsSync(path));

export function launchBrowser(): Promise<Browser> {
  return chromium.launch({ executablePath: CHROMIUM_PATH, args: ['--disable-gpu', '--disable-quic'] });
}

/** Opens `file` offline. The test fails if the page requests another URL, throws, logs or violates its CSP. */
export async function openOfflinePage(
  browser: Browser,
  file: string,
  options: BrowserContextOptions = {},
): Promise<Page> {
  const page = await browser.newPage({ ...options, offline: true });
  const url = pathToFileURL(file).href;
  const violations: string[] = [];
  page.on('request', (request) => request.url() === url || violations.push(request.url()));
  page.on('pageerror', (error) => violations.push(error.message));
  page.on('console', (message) => violations.push(message.text()));
  onTestFinished(async () => {
    await page.close();
    expect(violations).toEqual([]);
  });
  await page.goto(url);
  return page;
}
