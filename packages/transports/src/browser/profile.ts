import { gotScraping, hooks, Options } from 'got-scraping';
import type { HeaderList } from '../common/types.ts';
import type { ClientHello } from '../connect/tls.ts';
import { omitConnectionHeaders } from '../http/headers.ts';

interface HeaderGenerator {
  getHeaders(options: object): Record<string, string>;
}

const BROWSER = { browsers: ['chrome'], devices: ['desktop'], operatingSystems: ['windows'], httpVersion: '1' };

/**
 * Returns Chrome's headers and ClientHello from got-scraping. Its client is not used: before each request it probes
 * the host over a separate connection, which bypasses the guard and certificate verification.
 */
export function generateBrowserProfile(): { headers: HeaderList; hello: ClientHello } {
  const generated = (gotScraping.defaults.options.context.headerGenerator as HeaderGenerator).getHeaders(BROWSER);
  const options = new Options({ headers: generated });
  hooks.tlsHook(options);
  const { ciphers, signatureAlgorithms: sigalgs, ecdhCurve } = options.https;
  return {
    headers: omitConnectionHeaders(Object.entries(generated)),
    hello: { ciphers, sigalgs, ecdhCurve },
  };
}
