import { KennelError } from '@kennel/bruno-core';

export function parseUrl(text: string, base?: URL | string): URL {
  const url = URL.parse(text, base?.toString());
  if (url && !url.host.includes('{{')) return url;
  if (/^\w+:\/\/$/.test(text))
    throw new KennelError('INVALID_URL', 'Invalid URL: it is empty', {
      remedy: "Check that the request's file is whole.",
    });
  throw new KennelError('INVALID_URL', `Invalid URL: ${text}`, {
    remedy: text.includes('{{')
      ? "Choose an environment that defines the variable, or give it in the run's variables."
      : 'Write it like https://example.com/path.',
  });
}
