import { createInterface } from 'node:readline';
import { joinMessageAndRemedy, KennelError, toErrorData } from '@kennel/bruno-core';
import type { PendingLogin } from '@kennel/bruno-engine';
import { printLine } from './output.ts';

/** Submits the first line of stdin that is a callback URL, and settles as `completion` does. */
export async function acceptPastedUrl(
  callback: NonNullable<PendingLogin['callback']>,
  completion: Promise<void>,
): Promise<void> {
  printLine(
    callback.isListening
      ? `Waiting at ${callback.url}. If the browser is on another machine, paste its final URL here.`
      : `The browser ends at ${callback.url}. Paste its final URL here, even if that page does not load. Input is hidden.`,
  );
  // Raw mode does not echo the code or token, and has no limit on the length of a line.
  using lines = createInterface({ input: process.stdin, terminal: process.stdin.isTTY });
  const inputFailure = Promise.withResolvers<never>();
  let isSubmitted = false;
  lines.on('line', (line) => {
    try {
      callback.submitUrl(line.trim());
      isSubmitted = true;
    } catch (error) {
      if (line.trim()) printLine(joinMessageAndRemedy(toErrorData(error)));
    }
  });
  lines.on('SIGINT', () => process.kill(process.pid, 'SIGINT'));
  const rejectUnlessSubmitted = (): void => {
    if (callback.isListening || isSubmitted) return;
    const message = `The input ended without the browser's final URL, and ${callback.url} is not on loopback`;
    const remedy = 'Paste the URL in a terminal, or give --callback-url or --device-url.';
    inputFailure.reject(new KennelError('LOGIN_FAILED', message, { remedy }));
  };
  if (process.stdin.readableEnded) rejectUnlessSubmitted();
  lines.on('close', rejectUnlessSubmitted);
  await Promise.race([completion, inputFailure.promise]);
}
