import type { Cookie } from 'tough-cookie';
import type { WarningCollector } from '../shared/warnings.ts';

/** Appends the `stored` cookies to the request's own `header`. For a name in both, the value in `header` is kept. */
export function mergeCookieHeader(header: string, stored: Cookie[], warnings: WarningCollector): string {
  const declared = header
    .split(';')
    .map((pair) => pair.trim())
    .filter(Boolean);
  const names = new Set(declared.map((pair) => pair.split('=')[0]?.trim()));
  if (declared.length) {
    const overridden = stored.filter(({ key }) => names.has(key)).map(({ key }) => key);
    const conflict = overridden.length ? `, over the stored ${overridden.join(', ')}` : '';
    warnings.addWarning(
      'BRU_DIFFERENCE',
      `The request's own Cookie header is sent${conflict}. bru run sends only the stored cookies.`,
    );
  }
  const added = stored.filter(({ key }) => !names.has(key)).map((cookie) => cookie.cookieString());
  return [...declared, ...added].join('; ');
}
