import { renderProbes } from '../../../src/probes.ts';
import { BOTH_SANDBOXES, type Case, type Scenario } from '../../../src/scenario.ts';

const readProbes = renderProbes`
  [list.get('One'), list.get('one'), list.get('none'), list.get()]
  [list.one('One'), list.one('none')]
  [list.all(), list.count()]
  [list.has('One'), list.has('ONE'), list.has('One', '1'), list.has('One', 1), list.has({ key: 'One' }), list.has()]
  [list.indexOf('Two'), list.indexOf({ key: 'Two', value: '2' }), list.indexOf({ key: 'Two' }), list.indexOf(5)]
  ((seen) => [list.each((item, index) => seen.push([item.key, index])), seen])([])
  list.filter((item) => item.value === '2')
  [list.find((item) => item.value === '2'), list.find(() => false)]
  list.map((item, index) => index + item.key)
  [list.reduce((text, item) => text + item.value, ''), list.reduce((first) => first)]
  [list.toObject(), list.toObject(true, false)]
  [list.toString(), list.toJSON()]
`;
const renderReadProbes = (list: string) => readProbes.replace(/\blist\./g, `${list}.`);

const headers = { One: '1', Two: '2', '~Off': '3' };
const createHeaderListCase = (pre: string): Case => ({ headers, body: { text: 'x' }, pre });
const cookies = {
  '/': { headers: { 'Set-Cookie': ['One=1', 'Two=2; HttpOnly; Expires=Fri, 01 Jan 2100 00:00:00 GMT'] } },
};

export default [
  {
    title: 'lists',
    variants: BOTH_SANDBOXES,
    collection: { vars: { base: 'http://localhost:@port' } },
    cases: {
      'reading request headers': createHeaderListCase(renderReadProbes('req.headerList')),
      'reading response headers': {
        replies: { '/': { headers: { One: '1', Two: '2' } } },
        post: renderReadProbes('res.headerList'),
      },
      'a context for callbacks': createHeaderListCase(renderProbes`
        req.headerList.map(function (item) { return this.mark + item.key; }, { mark: '#' })
        req.headerList.reduce(function (text) { return text + this.mark; }, '', { mark: '#' })
        typeof req.headerList.idx
      `),
      'add and upsert': createHeaderListCase(renderProbes`
        void [req.headerList.add({ key: 'A', value: '1' }), req.headerList.add('B: x: y'), req.headerList.add('C', '3')]
        void [req.headerList.add('no colon'), req.headerList.add(), req.headerList.upsert({ value: 'no key' })]
        void [req.headerList.upsert('One', 'new'), req.headerList.upsert({ key: 'D', value: '4' })]
        req.headerList.toObject()
      `),
      'upsert in another letter case': createHeaderListCase(
        renderProbes`(req.headerList.upsert('ONE', 'new'), req.headerList.all())`,
      ),
      'what upsert returns': {
        ...createHeaderListCase(
          renderProbes`[req.headerList.upsert('A', '1'), req.headerList.upsert('a', '2'), req.headerList.upsert(5)]`,
        ),
        only: 'developer',
      },
      remove: createHeaderListCase(renderProbes`
        [req.headerList.remove('ONE'), req.headerList.remove({ key: 'off' }), req.headerList.remove('none')]
        [req.headerList.remove((item) => item.value === '2'), req.headerList.all()]
      `),
      clear: createHeaderListCase(renderProbes`[req.headerList.clear(), req.headerList.count()]`),
      populate: createHeaderListCase(renderProbes`
        req.headerList.populate([{ key: 'one', value: 'kept out' }, { key: 'A', value: '1' }, null])
        [req.headerList.populate('B: 2\r\n\nC:3'), req.headerList.populate(5), req.headerList.toObject()]
      `),
      repopulate: createHeaderListCase(
        renderProbes`[req.headerList.repopulate([{ key: 'One', value: 'new' }]), req.headerList.all()]`,
      ),
      assimilate: createHeaderListCase(renderProbes`
        [req.headerList.assimilate([{ key: 'One', value: 'new' }]), req.headerList.toObject()]
        [req.headerList.assimilate([], true), req.headerList.count()]
        [req.headerList.assimilate([{ key: 'A', value: '1' }], true), req.headerList.all()]
      `),
      'response headers are read-only': {
        post: renderProbes`
          throwsError(() => res.headerList.add('A', '1'))
          throwsError(() => res.headerList.upsert('A', '1'))
          throwsError(() => res.headerList.remove('x-kind'))
          throwsError(() => res.headerList.clear())
          throwsError(() => res.headerList.populate([]))
          throwsError(() => res.headerList.repopulate([]))
          throwsError(() => res.headerList.assimilate([]))
        `,
      },
      'reading cookies': {
        replies: cookies,
        post: renderReadProbes('bru.cookies'),
        tests: renderProbes`[bru.cookies.idx(1), bru.cookies.idx(9)]`,
      },
      'writing cookies': {
        url: '{{base}}/@id',
        pre: renderProbes`
          bru.cookies.clear()
          bru.cookies.add({ key: 'a', value: '1' })
          bru.cookies.upsert({ key: 'a', value: '2' })
          awaitCallback((done) => bru.cookies.add({ key: 'b', value: '3', path: '/@id' }, done))
          Promise.all(['c', 'd'].map((key) => bru.cookies.add({ key, value: '4' })))
          [await bru.cookies.remove('c'), await bru.cookies.delete('d'), await bru.cookies.remove('none')]
          throwsError(() => bru.cookies.add('text'))
          throwsError(() => bru.cookies.add({ value: 'no key' }))
          bru.cookies.toObject()
        `,
        post: renderProbes`[await awaitCallback((done) => bru.cookies.clear(done)), bru.cookies.count()]`,
      },
      'what the cookie list inherits': {
        only: 'developer',
        url: '@localhostUrl',
        pre: renderProbes`
          [await bru.cookies.append({ key: 'a', value: '1' }), bru.cookies.toObject()]
          throwsError(() => bru.cookies.prepend({}))
          throwsError(() => bru.cookies.insert({}))
          throwsError(() => bru.cookies.insertAfter({}))
          throwsError(() => bru.cookies.populate([]))
          throwsError(() => bru.cookies.repopulate([]))
          throwsError(() => bru.cookies.assimilate([]))
        `,
      },
      'the jar': {
        url: '@localhostUrl',
        pre: `const jar = bru.cookies.jar();\nconst summarizeCookie = (cookie) => cookie && [cookie.key, cookie.value, cookie.domain, cookie.path, cookie.httpOnly];\n${renderProbes`
          [await jar.clear(), await jar.getCookies('@localhostUrl')]
          jar.setCookie('{{base}}/@id', 'a', '1')
          jar.setCookie('@localhostUrl', { key: 'b', value: '2', path: '/@id', httpOnly: true, maxAge: 60 })
          jar.setCookies('@localhostUrl', [{ key: 'c', value: '3' }, { key: 'd', value: '4' }])
          [summarizeCookie(await jar.getCookie('@localhostUrl', 'b')), await jar.getCookie('@localhostUrl', 'B')]
          (await jar.getCookies('@localhostUrl')).map(summarizeCookie)
          [await jar.hasCookie('@localhostUrl', 'a'), await jar.hasCookie('@localhostUrl', 'none'), await jar.hasCookie('@origin', 'a')]
          [await jar.deleteCookie('@localhostUrl', 'c'), await jar.deleteCookie('@localhostUrl', 'none'), await jar.hasCookie('@localhostUrl', 'c')]
          awaitCallback((done) => jar.setCookie('@localhostUrl', 'e', '5', done))
          awaitCallback((done) => jar.setCookie('@localhostUrl', { key: 'f', value: '6' }, done))
          awaitCallback((done) => jar.hasCookie('@localhostUrl', 'e', done))
          summarizeCookie((await awaitCallback((done) => jar.getCookie('@localhostUrl', 'e', done)))[1])
          (await awaitCallback((done) => jar.getCookies('@localhostUrl', done)))[1].length
          awaitCallback((done) => jar.deleteCookie('@localhostUrl', 'f', done))
          throwsError(() => jar.getCookie('@localhostUrl'))
          throwsError(() => jar.getCookies(''))
          throwsError(() => jar.setCookie('@localhostUrl', '', '1'))
          throwsError(() => jar.setCookies('@localhostUrl', 'text'))
          (await awaitCallback((done) => jar.getCookie('', 'a', done)))[0]
        `}`,
        post: `const jar = bru.cookies.jar();\n${renderProbes`[await jar.deleteCookies('@localhostUrl'), await jar.getCookies('@localhostUrl')]`}`,
      },
    },
  },
] satisfies Scenario[];
