import { spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, existsSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { connect } from 'node:net';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { createBruCollection, createTemporaryDirectory, startServer, writeFiles } from '@kennel/test-kit';
import { describe, expect, onTestFinished, test } from 'vitest';
import { startLiveApi } from '../../../tools/demo/live-api.ts';
import { connectClient, runKennel } from './support/kennel.ts';

const HAS_GSETTINGS = spawnSync('gsettings', ['get', 'org.gnome.system.proxy', 'mode']).status === 0;

const renderKdeSettings = (pacUrl) => `[Proxy Settings]\nProxyType=2\nProxy Config Script=${pacUrl}\n`;
const renderPacScript = (statements) => `function FindProxyForURL(url, host) { ${statements} }`;
const listUrls = ({ received }) => received.map(({ url }) => url);

/** Returns the process variables of a user whose settings name a local PAC file with the content `script`. */
function createPacSettings(script: string) {
  const directory = createTemporaryDirectory({ 'proxy.pac': script });
  writeFiles(directory, { kioslaverc: renderKdeSettings(join(directory, 'proxy.pac')) });
  return { XDG_CONFIG_HOME: directory };
}

describe.runIf(process.platform === 'linux')('the system proxy', () => {
  test('a PAC file sends one host through a proxy and another directly, and overrides the variables', async () => {
    const [api, proxy] = [await startServer(), await startServer()];
    const script = renderPacScript(`alert('to stdout');
      if (isPlainHostName(host) && isInNet(dnsResolve(host), '127.0.0.0', '255.0.0.0') && myIpAddress())
        return 'PROXY 127.0.0.1:${proxy.port}; DIRECT';
      return 'DIRECT';`);
    const pacServer = await startServer((_, response) => response.end(`\uFEFF${script}`));
    const proxiedUrl = `http://localhost:${api.port}/proxied`;
    const root = createBruCollection({ a: { url: proxiedUrl }, b: { url: `${api.url}/direct` } });
    const XDG_CONFIG_HOME = createTemporaryDirectory({ kioslaverc: renderKdeSettings(pacServer.url) });
    const { code, stdout } = await runKennel(['run', root], { env: { XDG_CONFIG_HOME, http_proxy: proxy.url } });
    expect(code, stdout).toBe(0);
    expect(stdout).not.toContain('to stdout');
    expect([proxy, api, pacServer].map(listUrls)).toEqual([[proxiedUrl], ['/direct'], ['/']]);
  });

  test('a PAC file applies to gRPC, WebSocket and event streams', async () => {
    const live = await startLiveApi();
    onTestFinished(live.close);
    const tunnelPorts = new Set();
    const proxy = createServer((_, response) =>
      response.setHeader('content-type', 'text/event-stream').end('data: from the proxy\n\n'),
    ).on('connect', ({ url }, socket) => {
      const port = url.split(':').at(-1);
      tunnelPorts.add(port);
      socket.on('error', () => {}).write('HTTP/1.1 200 OK\r\n\r\n');
      socket.pipe(connect(port, '127.0.0.1').on('error', () => {})).pipe(socket);
    });
    await once(proxy.listen(0, '127.0.0.1'), 'listening');
    onTestFinished(() => void proxy.close().closeAllConnections());
    const env = createPacSettings(renderPacScript(`return 'PROXY 127.0.0.1:${proxy.address().port}';`));
    const example = fileURLToPath(new URL('../../../examples/live', import.meta.url));
    const { callTool } = await connectClient([example, '--allow-host', 'localhost'], { env });
    const { groups } = await callTool('run_collection', { variables: live.variables, stream: { maxMessages: 4 } });
    expect(groups[0].results).toMatchObject([
      { name: 'Find a parcel', outcome: 'passed' },
      { outcome: 'passed' },
      { name: 'Chat', outcome: 'passed' },
      { events: { items: [{ data: 'from the proxy' }] } },
    ]);
    expect(tunnelPorts.size).toBe(2);
  });

  test('a server follows changed settings, reports a broken PAC file, and needs no --allow-host for the proxy', async () => {
    const [api, proxy] = [await startServer(), await startServer()];
    const pacServer = await startServer((_, response) => response.writeHead(404).end());
    const root = createBruCollection({ a: { url: api.url } });
    const env = createPacSettings('');
    const { callTool } = await connectClient([root, '--allow-host', `127.0.0.1:${api.port}`], { env });
    const runWithFiles = (files) => {
      writeFiles(env.XDG_CONFIG_HOME, files);
      return callTool('run_request', { request: 'a' });
    };
    for (const [files, cause] of [
      [{ 'proxy.pac': '<html>' }, 'could not be loaded'],
      [{ 'proxy.pac': 'var a = 1' }, 'FindProxyForURL'],
      [{ 'proxy.pac': renderPacScript('return missing(host)') }, 'missing is not defined'],
      [{ 'proxy.pac': renderPacScript('return "PROXY"') }, 'it returned "PROXY"'],
      [{ kioslaverc: renderKdeSettings(pacServer.url) }, 'status 404'],
    ]) {
      const result = JSON.stringify(await runWithFiles(files));
      for (const text of ["The system's PAC file", JSON.stringify(cause).slice(1, -1), '--noproxy'])
        expect(result).toContain(text);
    }
    expect(api.received).toEqual([]);
    expect((await runKennel(['run', root, '--noproxy'], { env })).code).toBe(0);

    await runWithFiles({ kioslaverc: `[Proxy Settings]\nProxyType=1\nhttpProxy=http://127.0.0.1 ${proxy.port}\n` });
    await runWithFiles({ kioslaverc: '' });
    expect([proxy, api].map(listUrls)).toEqual([[`${api.url}/`], ['/', '/']]);
  });

  test.runIf(HAS_GSETTINGS)("GNOME's proxy is used, except for its default ignore-hosts", async () => {
    const [api, proxy] = [await startServer(), await startServer()];
    const root = createBruCollection({ a: { url: api.url } });
    for (const extraLine of ['', 'ignore-hosts=@as []']) {
      const XDG_CONFIG_HOME = createTemporaryDirectory({
        'glib-2.0/settings/keyfile': `[system/proxy]\nmode='manual'\n${extraLine}\n[system/proxy/http]\nhost='127.0.0.1'\nport=${proxy.port}\n`,
      });
      await runKennel(['run', root], { env: { XDG_CONFIG_HOME, GSETTINGS_BACKEND: 'keyfile' } });
      expect([api.received.length, proxy.received.length]).toEqual([1, extraLine ? 1 : 0]);
    }
  });

  test('a run without these settings starts no gsettings, and loads no code for PAC files or secret managers', async () => {
    const HOME = createTemporaryDirectory({
      '.config/dconf/user': 'org/gnome/desktop/interface',
      gsettings: '#!/bin/sh\n: > "$HOME/started"',
      'spy.cjs': `process.on('exit', () => require('node:fs').appendFileSync(__dirname + '/loaded', Object.keys(require.cache).join('\\n') + '\\n'));`,
    });
    chmodSync(join(HOME, 'gsettings'), 0o755);
    const root = createBruCollection({ a: { url: (await startServer()).url } });
    const env = { HOME, PATH: HOME, NODE_OPTIONS: `--require ${JSON.stringify(join(HOME, 'spy.cjs'))}` };
    expect((await runKennel(['run', root], { env })).code).toBe(0);
    expect(existsSync(join(HOME, 'started'))).toBe(false);
    const loadedFiles = readFileSync(join(HOME, 'loaded'), 'utf8').trim().split('\n');
    const source = loadedFiles.map((file) => readFileSync(file, 'utf8')).join('');
    for (const marker of ['FindProxyForURL', 'PAC file', 'X-Vault-Token']) expect(source.includes(marker)).toBe(false);
  });
});
