import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { readProgramOutput } from './run-program.ts';
import { convertProxyVariables, type ProcessVariables, type SystemProxySettings } from './settings.ts';

const GNOME_SETTING = /^org\.gnome\.system\.proxy\.?(\w*) (\S+) (?:@as )?(.*)$/gm;
const KDE_SETTING = /^([\w ]+?)(?:\[\$\w+\])? *=(.*)$/gm;
const PROXY_VARIABLE = /\b((?:https?|all|no)_proxy) *= *(?:"([^"]*)"|'([^']*)'|([^\s"']+))/gi;

/** Reads the first of GNOME, KDE, `/etc/environment` and systemd that has a proxy. `etcDirectory` is `/etc`. */
export async function readLinuxProxy(
  env: ProcessVariables,
  etcDirectory = '/etc',
): Promise<SystemProxySettings | undefined> {
  const configDirectory = env.XDG_CONFIG_HOME || (env.HOME && join(env.HOME, '.config'));
  const readUserFile = (name: string): string => (configDirectory ? readTextFile(join(configDirectory, name)) : '');
  // `gsettings` is a child process, so it runs only if one of its databases contains the key segment "proxy".
  const hasGnomeSettings = [
    ...['dconf/user', 'glib-2.0/settings/keyfile'].map(readUserFile),
    ...listFiles(join(etcDirectory, 'dconf/db')).map(readTextFile),
  ].some((database) => database.includes('proxy'));
  const systemdFiles = listFiles(join(etcDirectory, 'systemd/system.conf.d')).filter((path) => path.endsWith('.conf'));
  return (
    (hasGnomeSettings ? await readGnomeProxy(env) : undefined) ??
    parseKdeProxy(readUserFile('kioslaverc')) ??
    parseKdeProxy(readUserFile('kdeglobals')) ??
    parseProxyVariables(readTextFile(join(etcDirectory, 'environment'))) ??
    parseProxyVariables(systemdFiles.map(readTextFile).join('\n'))
  );
}

async function readGnomeProxy(env: ProcessVariables): Promise<SystemProxySettings | undefined> {
  const output = await readProgramOutput('gsettings', ['list-recursively', 'org.gnome.system.proxy'], env);
  const values = new Map<string, string>();
  for (const [, schema, key, value = ''] of output.matchAll(GNOME_SETTING))
    values.set(`${schema}.${key}`, value.replace(/^\[|\]$|'/g, ''));
  const formatAddress = (schema: string): string | undefined =>
    values.get(`${schema}.host`) && `${values.get(`${schema}.host`)}:${values.get(`${schema}.port`)}`;

  const [mode, pacUrl] = [values.get('.mode'), values.get('.autoconfig-url')];
  if (mode === 'auto' && pacUrl) return { pacUrl };
  if (mode !== 'manual') return undefined;
  return {
    httpProxy: formatAddress('http'),
    httpsProxy: formatAddress('https'),
    bypassList: values.get('.ignore-hosts'),
  };
}

function parseKdeProxy(text: string): SystemProxySettings | undefined {
  const group = text.split(/^\[/m).find((section) => section.startsWith('Proxy Settings]'));
  if (!group) return undefined;
  const values = new Map(Array.from(group.matchAll(KDE_SETTING), ([, key, value]) => [key, value?.trim()]));
  // KDE separates the port from the host with a space.
  const formatAddress = (key: string): string | undefined => values.get(key)?.replace(/ +(?=\d+$)/, ':');

  const [proxyType, pacUrl] = [values.get('ProxyType'), values.get('Proxy Config Script')];
  if (proxyType === '2' && pacUrl) return { pacUrl };
  if (proxyType !== '1') return undefined;
  return {
    httpProxy: formatAddress('httpProxy'),
    httpsProxy: formatAddress('httpsProxy'),
    bypassList: values.get('NoProxyFor'),
  };
}

function parseProxyVariables(text: string): SystemProxySettings | undefined {
  if (!text) return undefined;
  const matches = text.replace(/^[ \t]*[#;].*/gm, '').matchAll(PROXY_VARIABLE);
  return convertProxyVariables(matches.map(([, name = '', ...values]) => [name, values.join('')]));
}

/** Returns `''` for a missing or unreadable file. `existsSync` avoids the cost of an exception. */
function readTextFile(path: string): string {
  try {
    return existsSync(path) ? readFileSync(path, 'utf8') : '';
  } catch {
    return '';
  }
}

function listFiles(directory: string): string[] {
  try {
    return existsSync(directory) ? readdirSync(directory).map((name) => join(directory, name)) : [];
  } catch {
    return [];
  }
}
