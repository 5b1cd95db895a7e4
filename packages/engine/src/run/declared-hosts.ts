import { type Collection, resolveEnvironment } from '@kennel/bruno-format';
import { expandTemplate } from '../templates/expand.ts';

const OAUTH2_URL_FIELDS = ['authorizationUrl', 'accessTokenUrl', 'refreshTokenUrl'] as const;
const HOST_IN_URL = /\b[a-z][a-z\d+]*:\/\/(?:[^\s/"'`@]*@)?(\[[\da-f:.]+\]|[\w.-]+)/gi;

/** Returns the hosts in the URLs, variables and scripts of `collection`. Docs and examples are excluded. */
export function findDeclaredHosts(collection: Collection, processEnv: Record<string, string | undefined>): Set<string> {
  const { requests, folders } = collection.list();
  const shared = ['', ...folders].flatMap((folder) =>
    tryReadValue(() => collection.shared(folder)?.model.request ?? undefined),
  );
  const levels = [...shared, ...requests.map(({ model }) => model.request)];
  const environments = collection
    .environmentNames()
    .flatMap((name) => tryReadValue(() => resolveEnvironment(collection, name).variables));

  const declared = Object.fromEntries(
    levels.flatMap(({ vars }) => (vars.req ?? []).map(({ name, value }) => [name, value])),
  );
  const fromProcess = Object.entries({ ...processEnv, ...collection.dotEnv() }).map(([name, value]) => [
    `process.env.${name}`,
    value,
  ]);
  const templates = new Set([
    // Only the prefix of a URL contains the host, and many requests have the same prefix.
    ...requests.map(({ model }) => /^(\w+:\/\/)?[^/?]*/.exec(model.request.url ?? '')?.[0] ?? ''),
    ...levels.flatMap(({ auth }) => OAUTH2_URL_FIELDS.map((field) => auth?.oauth2?.[field] ?? '')),
  ]);

  const texts = levels.map(({ script, tests, vars }) => JSON.stringify([script, tests, vars]));
  for (const environment of [{}, ...environments]) {
    const variables = new Map([...Object.entries({ ...declared, ...environment }), ...fromProcess] as [
      string,
      unknown,
    ][]);
    const expandInEnvironment = (template: string): string => expandTemplate(template, (name) => variables.get(name));
    texts.push(...[...variables.values()].map((value) => expandInEnvironment(String(value))));
    texts.push(...[...templates].map(expandInEnvironment).map((url) => (url.includes('://') ? url : `http://${url}`)));
  }
  return new Set(
    texts.flatMap((text) => Array.from(text.matchAll(HOST_IN_URL), ([, host = '']) => host.toLowerCase())),
  );
}

// A file that does not parse declares no host. The run that uses the file reports the error.
export function tryReadValue<Value>(read: () => Value | undefined): Value[] {
  try {
    const value = read();
    return value === undefined ? [] : [value];
  } catch {
    return [];
  }
}
