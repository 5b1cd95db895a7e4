import { readFixture } from '../../src/fixtures.ts';
import { renderProbes } from '../../src/probes.ts';
import { createRedirect } from '../../src/responses.ts';
import type { Case, Scenario } from '../../src/scenario.ts';

const files = Object.fromEntries(
  ['server.pem', 'client.pem', 'client.key', 'client.pfx'].map((name) => [`tls/${name}`, readFixture(name)]),
);
const pem = { type: 'cert', certFilePath: 'tls/client.pem', keyFilePath: 'tls/client.key' };
const pfx = { type: 'pfx', pfxFilePath: 'tls/client.pfx', passphrase: '{{phrase}}' };
const withClientCertificate = { expectedRequest: { clientCertificate: 'client' } };
const tlsByName = {
  url: '@tls',
  pre: `req.setUrl(req.getUrl().replace('127.0.0.1', 'localhost'));`,
  ...withClientCertificate,
};
const fromScript = { pre: renderProbes`(await bru.sendRequest({ url: '@tls/script' })).status` };

const server = { protocol: 'http', hostname: '127.0.0.1', port: '@proxyPort' };
const anonymous = { inherit: false, config: { ...server, auth: { username: '', password: '', disabled: true } } };
const createRoutedCase = (name: string, url = '@url'): Case => ({ url, expectedRequest: { server: name } });

export default [
  {
    title: '--cacert and client certificates',
    args: ['--cacert', 'tls/server.pem', '--ignore-truststore', '--env', 'dev'],
    environments: { 'environments/dev': { vars: { phrase: 'open-sesame' } } },
    config: {
      clientCertificates: {
        enabled: true,
        certs: [
          { domain: '127.0.0.1', ...pem, certFilePath: 'tls/server.pem', disabled: true },
          { domain: '127.0.*.1', ...pem },
          { domain: 'localhost', ...pfx },
        ],
      },
    },
    files,
    cases: {
      'PEM by a wildcard': { url: '@tls', ...withClientCertificate },
      'PFX with a passphrase': tlsByName,
      'from a script': fromScript,
    },
  },
  {
    title: '--insecure and --client-cert-config',
    variants: ['yml safe'],
    args: ['--insecure', '--client-cert-config', 'certificates.json'],
    files: {
      ...files,
      'certificates.json': JSON.stringify({ enabled: true, certs: [{ domain: 'localhost', ...pem }] }),
    },
    cases: { 'another host gets none': { url: '@tls' }, 'the named host gets it': tlsByName },
  },
  {
    title: 'the proxy of a collection',
    args: ['--insecure'],
    config: {
      proxy: {
        inherit: false,
        config: { ...server, auth: { username: 'ann', password: 'p@ss word' }, bypassProxy: 'example.test, localhost' },
      },
    },
    cases: {
      HTTP: { ...createRoutedCase('proxy'), body: { text: 'x' } },
      HTTPS: createRoutedCase('proxy tunnel', '@tls'),
      'a bypassed host': createRoutedCase('main', '@localhostUrl'),
      'a redirect to a bypassed host': {
        ...createRoutedCase('main'),
        replies: { '/': createRedirect(302, '@localhostUrl/next'), '/next': {} },
      },
      'from a script': fromScript,
    },
  },
  {
    title: 'a SOCKS proxy, in the older form',
    variants: ['bru safe'],
    config: { proxy: { enabled: true, ...server, protocol: 'socks5', port: '@socksPort', auth: { enabled: false } } },
    cases: { HTTP: createRoutedCase('socks') },
  },
  {
    title: 'the proxy variables',
    variants: ['yml safe'],
    args: ['--insecure'],
    processEnv: {
      http_proxy: 'http://127.0.0.1:@proxyPort',
      HTTPS_PROXY: 'http://ann:word@127.0.0.1:@proxyPort',
      // Only the last entry matches: a range, another port and a suffix without a dot or `*` do not.
      no_proxy: '127.0.0.0/8;127.0.0.1:1 0.0.1, .127.0.0.1,::1,*host:@port',
    },
    cases: {
      HTTP: createRoutedCase('proxy'),
      HTTPS: createRoutedCase('proxy tunnel', '@tls'),
      no_proxy: createRoutedCase('main', '@localhostUrl'),
    },
  },
  {
    title: 'a disabled proxy',
    variants: ['yml safe'],
    config: { proxy: { ...anonymous, disabled: true } },
    processEnv: { http_proxy: 'http://127.0.0.1:@proxyPort' },
    cases: { 'connects directly': createRoutedCase('main') },
  },
  {
    title: '--noproxy',
    variants: ['bru safe'],
    args: ['--noproxy'],
    config: { proxy: anonymous },
    cases: { 'connects directly': createRoutedCase('main') },
  },
] satisfies Scenario[];
