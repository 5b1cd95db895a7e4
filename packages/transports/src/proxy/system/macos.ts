import { readProgramOutput } from './run-program.ts';
import type { ProcessVariables, SystemProxySettings } from './settings.ts';

export async function readMacOsProxy(env: ProcessVariables): Promise<SystemProxySettings | undefined> {
  return parseScutilOutput(await readProgramOutput('/usr/sbin/scutil', ['--proxy'], env));
}

/** Reads only the top-level keys, which are indented by 2 spaces. Nested dictionaries belong to single interfaces. */
export function parseScutilOutput(output: string): SystemProxySettings | undefined {
  const values = new Map(Array.from(output.matchAll(/^ {2}(\w+) : (.*)$/gm), ([, key, value]) => [key, value]));
  const isEnabled = (key: string): boolean => values.get(key) === '1';
  const formatAddress = (scheme: string, defaultPort: number): string | undefined =>
    isEnabled(`${scheme}Enable`) && values.has(`${scheme}Proxy`)
      ? `${values.get(`${scheme}Proxy`)}:${values.get(`${scheme}Port`) ?? defaultPort}`
      : undefined;

  const pacUrl = values.get('ProxyAutoConfigURLString');
  if (isEnabled('ProxyAutoConfigEnable') && pacUrl) return { pacUrl };
  const [httpProxy, httpsProxy] = [formatAddress('HTTP', 80), formatAddress('HTTPS', 443)];
  if (!httpProxy && !httpsProxy) return undefined;
  const exceptions = /^ {2}ExceptionsList : <array> \{([^}]*)/m.exec(output)?.[1]?.match(/(?<= : ).+/g) ?? [];
  const bypassList = [...exceptions, ...(isEnabled('ExcludeSimpleHostnames') ? ['<local>'] : [])].join();
  return { httpProxy, httpsProxy, bypassList };
}
