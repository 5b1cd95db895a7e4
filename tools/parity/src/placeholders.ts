import type { Ports } from './servers.ts';

/** Expands the `@name` placeholders that `Case` documents. */
export function expandPlaceholders(text: string, ports: Ports, id = ''): string {
  const host = `127.0.0.1:${ports.main}`;
  const values: Record<string, string | number> = {
    id,
    host,
    port: ports.main,
    origin: `http://${host}`,
    url: `http://${host}/${id}`,
    localhostUrl: `http://localhost:${ports.main}/${id}`,
    otherPortUrl: `http://127.0.0.1:${ports.otherPort}/${id}`,
    tls: `https://127.0.0.1:${ports.tls}/${id}`,
    proxyPort: ports.proxy,
    socksPort: ports.socks,
  };
  return text.replace(/@(\w+)/g, (match, name) => String(values[name] ?? match));
}

export function expandPlaceholdersDeep<Value>(value: Value, ports: Ports, id?: string): Value {
  return JSON.parse(expandPlaceholders(JSON.stringify(value), ports, id));
}
