import { renderProbes } from '../../../src/probes.ts';
import { BOTH_SANDBOXES, type Scenario } from '../../../src/scenario.ts';

export default [
  {
    title: 'libraries',
    variants: BOTH_SANDBOXES,
    config: { scripts: { additionalContextRoots: ['../common'] } },
    files: {
      'lib/one.js': `module.exports = { two: require('./deep/two').value, status: () => res.status };`,
      'lib/deep/two.js': `exports.value = require('btoa')('two');`,
      'lib/broken.js': `throw new Error('While loading');`,
      'lib/folder/index.js': 'module.exports = 3;',
      'node_modules/own/index.js': `module.exports = 'own package';`,
      '../common/shared.js': `module.exports = 'shared';`,
    },
    cases: {
      bytes: {
        pre: renderProbes`
          [btoa('é'), atob('YQ=='), require('btoa')('a'), require('atob')('Yg==')]
          [Buffer.from('é日').toString('base64'), require('buffer').Buffer.from('ff00', 'hex').length]
        `,
      },
      'moment and chai': {
        pre: renderProbes`
          require('moment').utc('2024-01-31').add(1, 'month').format('dddd D MMMM YYYY')
          require('chai').expect(1).to.equal(2)
        `,
      },
      'crypto-js': {
        pre: `const CryptoJS = require('crypto-js');\n${renderProbes`
          [CryptoJS.MD5('a').toString(), CryptoJS.HmacSHA256('a', 'k').toString(CryptoJS.enc.Base64)]
          CryptoJS.AES.decrypt(CryptoJS.AES.encrypt('é', 'k').toString(), 'k').toString(CryptoJS.enc.Utf8)
        `}`,
      },
      schemas: {
        pre: renderProbes`
          [require('tv4').validate(1, { type: 'string' }), require('tv4').error.message]
          ((ajv) => (require('ajv-formats')(ajv), ajv.validate({ type: 'string', format: 'date' }, 'x'), ajv.errorsText()))(new (require('ajv'))())
        `,
      },
      identifiers: {
        pre: `const { v1, v3, v4, v5, v7, validate, version } = require('uuid');\n${renderProbes`
          [v1(), v4(), v7()].map((id) => [validate(id), version(id)])
          [v3, v5].map((make) => make('a', '6ba7b810-9dad-11d1-80b4-00c04fd430c8'))
          [v4() === v4(), validate('x'), require('nanoid').nanoid().length]
        `}`,
      },
      path: { pre: renderProbes`require('path').resolve('/a/b', '../c', 'd')` },
      jsonwebtoken: {
        pre: `const tokens = require('jsonwebtoken');\nconst signed = tokens.sign({ a: 1, iat: 1 }, 'k');\n${renderProbes`
          [signed, tokens.sign({ iat: 1 }, 'k', { algorithm: 'HS512', expiresIn: '1h', issuer: 'me' })]
          [tokens.verify(signed, 'k'), tokens.decode(signed, { complete: true }), tokens.decode('x')]
          tokens.verify(signed, 'other')
          tokens.verify(tokens.sign({ exp: 1 }, 'k'), 'k')
          awaitCallback((done) => tokens.verify(signed, 'k', done))
          awaitCallback((done) => tokens.sign({ iat: 1 }, 'k', {}, done))
        `}`,
      },
      'files of the collection': {
        post: renderProbes`
          [require('./lib/one.js').two, require('./lib/one').status()]
          (async () => require('./lib/broken'))().catch((error) => error.message.endsWith('While loading'))
          throwsError(() => require('./lib/none'))
          throwsError(() => require('no-such-package'))
        `,
      },
      'the globals of safe mode': {
        only: 'safe',
        pre: renderProbes`
          [moment, tv4, Ajv, addFormats, axios, nanoid.nanoid, uuid.v4, path.resolve, jwt.sign].map((value) => typeof value)
          [crypto.randomBytes(4).toString('hex').length, crypto.getRandomValues(new Uint8Array(3)).length]
          [typeof process, typeof fetch]
          throwsError(() => require('fs'))
          throwsError(() => require('../common/shared.js'))
        `,
      },
      'the globals of developer mode': {
        only: 'developer',
        pre: renderProbes`
          [process, fetch, performance, crypto.randomUUID].map((value) => typeof value)
          [new URL('http://a/b?c=d').searchParams.get('c'), String(new URLSearchParams({ a: 'b c' }))]
          new TextDecoder().decode(new TextEncoder().encode('é'))
        `,
      },
      'the modules of developer mode': {
        only: 'developer',
        pre: renderProbes`
          [require('node:crypto').createHash('md5').update('a').digest('hex'), require('path').basename('/a/b')]
          require('fs').existsSync(bru.cwd() + '/lib/one.js')
          [require('./lib/folder'), require('own'), require('../common/shared.js')]
          require('lodash').chunk([1, 2, 3], 2)
          require('yaml').parse('a: [1]')
          require('xml2js').parseStringPromise('<a b="1">c</a>')
          require('handlebars').compile('{{a}}')({ a: '<' })
          typeof require('node-fetch')
        `,
      },
    },
  },
] satisfies Scenario[];
