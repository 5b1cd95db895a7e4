import { renderProbes } from '../../../src/probes.ts';
import { createRedirect } from '../../../src/responses.ts';
import { BOTH_SANDBOXES, type Scenario } from '../../../src/scenario.ts';

const replies = {
  '/missing': { status: 404, body: { why: 'gone' } },
  '/text': { body: 'plain' },
  '/cookie': { headers: { 'Set-Cookie': 'side=1; Path=/' } },
  '/moved': createRedirect(302, '@url/text'),
  '/dropped': { fault: 'disconnect' as const },
  '/slow': { fault: 'timeout' as const },
};

/** The `User-Agent` header contains each runner's axios version. */
const ignore = /(?<=axios\/)[\d.]+/g;

export default [
  {
    title: 'requests from scripts',
    variants: BOTH_SANDBOXES,
    exit: 1,
    collection: { vars: { word: 'w' } },
    cases: {
      sendRequest: {
        replies,
        ignore,
        pre: renderProbes`
          bru.sendRequest('@url/text').then(({ status, statusText, data, headers }) => [status, statusText, data, headers['content-length']])
          (await bru.sendRequest({ url: '@url/{{word}}', params: { a: 'b c', d: [1, 2] }, headers: { 'X-One': '{{word}}' } })).data.id
          (await bru.sendRequest({ url: '@url/moved' })).data
          (await bru.sendRequest({ baseURL: '@url', url: '/text', auth: { username: 'ann', password: 'word' } })).status
        `,
      },
      'sendRequest with a body': {
        ignore,
        pre: renderProbes`
          (await bru.sendRequest({ method: 'post', url: '@url/json', data: { a: 1 } })).status
          (await bru.sendRequest({ method: 'PUT', url: '@url/text', data: 'a=1' })).status
          (await bru.sendRequest({ method: 'POST', url: '@url/form', data: { a: 'b c' }, headers: { 'Content-Type': 'application/x-www-form-urlencoded' } })).status
        `,
      },
      'sendRequest with options': {
        replies,
        ignore,
        pre: renderProbes`
          (await bru.sendRequest({ url: '@url/json', responseType: 'text' })).data.slice(0, 7)
          bru.sendRequest({ url: '@url/moved', maxRedirects: 0 }).catch((error) => error.status)
          (await bru.sendRequest({ url: '@url/missing', validateStatus: null })).data
          (await bru.sendRequest({ url: '@url/nested?x=1', params: { a: { b: 1 }, c: null, d: 'é&' } })).status
          (await bru.sendRequest({ method: 'POST', url: '@url/text', data: '{a', headers: { 'content-type': 'application/json' } })).status
          (await bru.sendRequest('@url/cookie')).headers['set-cookie'].length
        `,
      },
      'sendRequest that fails': {
        replies,
        ignore,
        pre: renderProbes`
          bru.sendRequest('@url/missing')
          bru.sendRequest('@url/missing').catch((error) => [error.status, error.code])
          throwsError(() => bru.sendRequest({ method: 'POST', url: '@url/dropped' }))
          throwsError(() => bru.sendRequest({ url: '@url/slow', timeout: 400 }))
          throwsError(() => bru.sendRequest({}))
        `,
      },
      'sendRequest with a callback': {
        replies,
        ignore,
        pre: renderProbes`
          new Promise((resolve) => bru.sendRequest('@url/text', (error, response) => resolve([error, response.data])))
          new Promise((resolve) => bru.sendRequest('@url/missing', (error, response) => resolve([error.status, response])))
          bru.sendRequest('@url/text', () => { throw new Error('In the callback'); })
        `,
      },
      'sendRequest stores no cookies': { replies, ignore, pre: `await bru.sendRequest('@url/cookie');` },
      // In developer mode, `bru` cannot load its own axios.
      axios: {
        only: 'safe',
        replies,
        ignore,
        pre: `const axios = require('axios');\n${renderProbes`
          (await axios('@url/text')).data
          (await axios({ method: 'post', url: '@url/call', data: [1] })).status
          (await axios.get('@url/get', { params: { a: 1 } })).headers['x-kind']
          (await axios.post('@url/post', { a: 1 }, { headers: { 'X-One': '1' } })).status
          [(await axios.put('@url/put', 'a')).status, (await axios.patch('@url/patch')).status, (await axios.delete('@url/delete')).status]
          axios.get('@url/missing').catch((error) => [error.message, error.isAxiosError, error.response.status, error.response.data])
        `}`,
      },
      'folder/inner': {
        headers: { 'X-Seen': '{{outer}}' },
        post: `bru.setVar('inner', (bru.getVar('inner') ?? 0) + 1);`,
        assert: ['res.status: eq 201'],
      },
      'folder/dropped': { method: 'POST', url: '@url/dropped', replies, outcome: 'error' },
      'folder/skipped': { pre: 'bru.runner.skipRequest();', outcome: 'skipped' },
      runRequest: {
        headers: { 'X-Seen': '{{inner}}' },
        pre: renderProbes`
          bru.setVar('outer', 'set')
          bru.runRequest('folder/inner').then(({ status, statusText, data, headers, size }) => [status, statusText, data.id, headers['x-kind'], size])
          Object.keys(await bru.runRequest('./folder/inner')).sort()
          bru.getVar('inner')
          (await bru.runRequest('folder/dropped')).status
          (await bru.runRequest('folder/skipped')).status
          throwsError(() => bru.runRequest('folder/none'))
        `,
      },
    },
  },
] satisfies Scenario[];
