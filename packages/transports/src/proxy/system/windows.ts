import { win32 } from 'node:path';
import { readProgramOutput } from './run-program.ts';
import { convertProxyVariables, type ProcessVariables, type SystemProxySettings } from './settings.ts';

const INTERNET_SETTINGS = String.raw`Software\Microsoft\Windows\CurrentVersion\Internet Settings`;
const REGISTRY_KEYS = [
  `HKCU\\${INTERNET_SETTINGS}`,
  // `netsh winhttp show proxy` prints this key, but starts slowly and localizes its output.
  `HKLM\\${INTERNET_SETTINGS}\\Connections`,
  String.raw`HKLM\SYSTEM\CurrentControlSet\Control\Session Manager\Environment`,
  String.raw`HKCU\Environment`,
];
const REGISTRY_VALUE = /^ +(\S+) +REG_\w+ +(.*\S)/gm;
/** In `WinHttpSettings`, 3 32-bit fields precede the length-prefixed proxy list and bypass list. */
const WINHTTP_HEADER_BYTES = 12;

export async function readWindowsProxy(env: ProcessVariables): Promise<SystemProxySettings | undefined> {
  // The path is absolute, because Windows searches the working directory for a program first.
  const program = win32.join(env.SystemRoot ?? env.SYSTEMROOT ?? 'C:\\Windows', 'System32', 'reg.exe');
  return parseRegistryOutputs(
    await Promise.all(REGISTRY_KEYS.map((key) => readProgramOutput(program, ['query', key], env))),
  );
}

/** `outputs` has the output of `reg query` for each of `REGISTRY_KEYS`. The first key with a proxy is used. */
export function parseRegistryOutputs(outputs: string[]): SystemProxySettings | undefined {
  const [internetOptions, connections, machineVariables = [], userVariables = []] = outputs.map(
    (output) => new Map(output.matchAll(REGISTRY_VALUE).map(([, name = '', value = '']) => [name, value])),
  );
  const pacUrl = internetOptions?.get('AutoConfigURL');
  if (pacUrl) return { pacUrl };
  const proxyList = Number(internetOptions?.get('ProxyEnable')) === 1 ? internetOptions?.get('ProxyServer') : undefined;
  return (
    parseProxyList(proxyList, internetOptions?.get('ProxyOverride')) ??
    parseWinHttpSettings(Buffer.from(connections?.get('WinHttpSettings') ?? '', 'hex')) ??
    convertProxyVariables(machineVariables) ??
    convertProxyVariables(userVariables)
  );
}

function parseWinHttpSettings(bytes: Buffer): SystemProxySettings | undefined {
  const texts: string[] = [];
  for (let offset = WINHTTP_HEADER_BYTES; offset + 4 <= bytes.length;) {
    const end = offset + 4 + bytes.readUInt32LE(offset);
    texts.push(bytes.toString('latin1', offset + 4, end));
    offset = end;
  }
  return parseProxyList(texts[0], texts[1]);
}

/** `proxyList` is `host:port` for all schemes, or `http=host:port;https=host:port`. */
function parseProxyList(
  proxyList: string | undefined,
  bypassList: string | undefined,
): SystemProxySettings | undefined {
  if (!proxyList) return undefined;
  const findAddress = (scheme: string): string | undefined =>
    proxyList.includes('=') ? new RegExp(`\\b${scheme}=([^;\\s]+)`).exec(proxyList)?.[1] : proxyList;
  return { httpProxy: findAddress('http'), httpsProxy: findAddress('https'), bypassList };
}
