import { createRedirect } from '../../src/responses.ts';
import type { Scenario } from '../../src/scenario.ts';

const createSetCookieReplies = (cookies: string[], status = 200) => ({
  '/': { status, headers: { 'Set-Cookie': cookies } },
});
const redirectReplies = { '/': createRedirect(302, '@url/next', { 'Set-Cookie': 'hop=1; Path=/' }), '/next': {} };

export default [
  {
    title: 'the jar',
    cases: {
      'an explicit header with an empty jar': { headers: { Cookie: 'mine=1;other=2' } },
      'cookies are set': {
        replies: createSetCookieReplies([
          'a=1; Path=/',
          'b=x=y; Path=/; HttpOnly',
          'quoted="q r"; Path=/',
          'scoped=1; Path=/nowhere',
          'old=1; Path=/; Expires=Thu, 01 Jan 1970 00:00:00 GMT',
          'foreign=1; Domain=example.test; Path=/',
          'secure=1; Path=/; Secure',
          'malformed',
        ]),
      },
      'cookies are sent': {},
      'cookies are sent to any port of the host': { url: '@otherPortUrl' },
      'cookies are not sent to another host': { url: '@localhostUrl' },
      'an error status replaces and removes': {
        replies: createSetCookieReplies(['a=2; Path=/', 'b=; Path=/; Max-Age=0'], 500),
      },
      'a redirect sets one': { replies: redirectReplies },
      'the default path': {
        url: '@url/a/b',
        replies: { '/a/b': createRedirect(302, '@url/a/c', { 'Set-Cookie': 'near=1' }), '/a/c': {} },
      },
      'the remaining cookies': {},
    },
  },
  {
    title: '--disable-cookies and --reporter-skip-body',
    variants: ['yml safe'],
    args: ['--disable-cookies', '--reporter-skip-body'],
    cases: {
      'cookies are set': { replies: createSetCookieReplies(['a=1; Path=/']) },
      'a redirect sets one': { replies: redirectReplies },
      'only an explicit header is sent': { headers: { Cookie: 'mine=1' } },
    },
  },
] satisfies Scenario[];
