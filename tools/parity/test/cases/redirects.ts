import { createRedirect } from '../../src/responses.ts';
import type { Case, Scenario } from '../../src/scenario.ts';

const createRedirectCase = (status: number, to = '@url/next'): Case => ({
  replies: { '/': createRedirect(status, to), '/next': { body: { arrived: true } } },
});
const redirectLoop: Case = { replies: { '/': createRedirect(302, '@url') } };
const postRequest: Case = { body: { json: '{"a":1}' }, headers: { 'X-Mine': '1' } };

export default [
  {
    title: 'redirects',
    cases: {
      ...Object.fromEntries(
        [300, 301, 302, 303, 307, 308].map((status) => [
          `${status} after a POST`,
          { ...postRequest, ...createRedirectCase(status) },
        ]),
      ),
      '302 after a PUT': { ...postRequest, ...createRedirectCase(302), method: 'PUT' },
      '302 after a HEAD': { ...createRedirectCase(302), method: 'HEAD' },
      '307 with a form': { ...createRedirectCase(307), body: { formUrlEncoded: { a: 'b c' } } },
      '307 with multipart': {
        ...createRedirectCase(307),
        body: { multipartForm: [{ type: 'text', name: 'a', value: '1', enabled: true }] },
      },
      'a location from the root': createRedirectCase(302, '/@id/next?a=b c'),
      'a relative location': { ...createRedirectCase(302, '../next'), url: '@url/a/b' },
      'a location with no scheme': createRedirectCase(302, '//@host/@id/next'),
      'no location': { replies: { '/': { status: 302 } } },
      'auth stays on the same origin': { ...createRedirectCase(302), auth: { bearer: { token: 'stays-here' } } },
      'other headers cross origins': {
        ...createRedirectCase(307, '@otherPortUrl/next'),
        headers: { 'X-Mine': '1', 'X-Amz-Date': 'today' },
      },
      'Authorization crosses origins with forwardAuthorizationHeader': {
        ...createRedirectCase(302, '@otherPortUrl/next'),
        auth: { bearer: { token: 'travels-on' } },
        settings: { forwardAuthorizationHeader: true },
      },
      'Authorization is removed without forwardAuthorizationHeader': {
        ...createRedirectCase(302, '@otherPortUrl/next'),
        auth: { bearer: { token: 'stops-here' } },
        settings: { forwardAuthorizationHeader: false },
      },
      'a limit of five from a script': { ...redirectLoop, pre: 'req.setMaxRedirects(5);' },
      'a limit in the settings': { ...redirectLoop, settings: { maxRedirects: 2 } },
      'a limit of zero': { ...redirectLoop, settings: { maxRedirects: 0 } },
      'a limit from a script': { ...redirectLoop, pre: 'req.setMaxRedirects(1);' },
      'the setting overrides the script': {
        ...redirectLoop,
        settings: { maxRedirects: 2 },
        pre: 'req.setMaxRedirects(1);',
      },
      'not followed': { ...createRedirectCase(302), settings: { followRedirects: false } },
    },
  },
] satisfies Scenario[];
