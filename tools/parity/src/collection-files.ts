import { createRequire } from 'node:module';
import { basename } from 'node:path';
import { expandPlaceholders, expandPlaceholdersDeep } from './placeholders.ts';
import type { Case, Dialect, EnvironmentFile, IndexedCase, InheritableFields, Pairs, Scenario } from './scenario.ts';
import type { Ports } from './servers.ts';

const filestore = createRequire(import.meta.url)('@usebruno/filestore');

const WORKSPACE_MANIFEST = 'opencollection: 1.0.0\ninfo:\n  name: Workspace\n  type: workspace\n';

function toBrunoEntries(pairs: Pairs = [], extra: object = {}): object[] {
  return (Array.isArray(pairs) ? pairs : Object.entries(pairs)).map(([name, value]) => ({
    name: name.replace(/^~/, ''),
    value,
    enabled: !name.startsWith('~'),
    ...(typeof value === 'string' ? {} : { dataType: typeof value }),
    ...extra,
  }));
}

function toModeObject(choice: Record<string, unknown> | string): object {
  if (typeof choice === 'string') return { mode: choice };
  const [key] = Object.keys(choice);
  return { mode: key === 'akamaiEdgegrid' ? 'akamai-edgegrid' : key, ...choice };
}

function toInheritableFields(level: InheritableFields): object {
  return {
    headers: toBrunoEntries(level.headers),
    auth: toModeObject(level.auth ?? 'none'),
    vars: { req: toBrunoEntries(level.vars), res: toBrunoEntries(level.captures) },
    script: { req: level.pre, res: level.post },
    tests: level.tests,
  };
}

function toRequestModel(testCase: Case, name: string): object {
  const { method = testCase.body ? 'POST' : 'GET', body = 'none', assert = [] } = testCase;
  const form = testCase.body?.formUrlEncoded as Pairs | undefined;
  return {
    type: testCase.body?.graphql ? 'graphql-request' : 'http-request',
    name: testCase.name ?? name,
    seq: testCase.seq,
    tags: testCase.tags ?? [],
    settings: { encodeUrl: false, ...testCase.settings },
    request: {
      ...toInheritableFields(testCase),
      method,
      url: testCase.url,
      params: [
        ...toBrunoEntries(testCase.queryTable, { type: 'query' }),
        ...toBrunoEntries(testCase.pathParams, { type: 'path' }),
      ],
      body: toModeObject(form ? { formUrlEncoded: toBrunoEntries(form) } : body),
      assertions: toBrunoEntries(assert.map((line) => line.split(/: (.*)/s, 2) as [string, string])),
    },
  };
}

function toEnvironmentModel(file: EnvironmentFile, name: string): object {
  const secrets = (file.secrets ?? []).map((secret): [string, string] => [secret, '']);
  const variables = [...toBrunoEntries(file.vars, { secret: false }), ...toBrunoEntries(secrets, { secret: true })];
  return { name, extends: file.extends, variables };
}

/** Serializes the scenario with Bruno's own writers. Keys are paths relative to the collection root. */
export function renderCollectionFiles(
  scenario: Scenario,
  cases: IndexedCase[],
  format: Dialect,
  ports: Ports,
): Record<string, string | Uint8Array> {
  const files: Record<string, string | Uint8Array> = {};
  const { folders = {}, environments = {}, collection = {} } = expandPlaceholdersDeep(scenario, ports);
  const settings = JSON.stringify({ version: '1', name: 'Parity', type: 'collection', ...scenario.config });
  const config = expandPlaceholders(settings, ports).replace(/"port":"(\d+)"/, '"port":$1');
  const root = filestore.stringifyCollection({ request: toInheritableFields(collection) }, JSON.parse(config), {
    format,
  });
  Object.assign(
    files,
    format === 'bru' ? { 'bruno.json': config, 'collection.bru': root } : { 'opencollection.yml': root },
  );

  for (const [path, level] of Object.entries(folders)) {
    const meta = { name: basename(path), seq: level.seq, tags: level.tags };
    files[`${path}/folder.${format}`] = filestore.stringifyFolder(
      { meta, request: toInheritableFields(level) },
      { format },
    );
  }
  for (const [path, file] of Object.entries(environments)) {
    const isGlobal = path.startsWith('../');
    const fileFormat = isGlobal ? 'yml' : format;
    if (isGlobal) files[path.replace(/environments\/.*/, 'workspace.yml')] = WORKSPACE_MANIFEST;
    files[`${path}.${fileFormat}`] = filestore.stringifyEnvironment(toEnvironmentModel(file, basename(path)), {
      format: fileFormat,
    });
  }
  for (const { id, path, replies: _, ...testCase } of cases) {
    const expandedCase = expandPlaceholdersDeep({ url: '@url', ...testCase }, ports, id);
    files[`${path}.${format}`] =
      expandedCase.raw?.[format] ??
      filestore.stringifyRequest(toRequestModel(expandedCase, basename(path)), { format });
  }
  for (const [path, content] of Object.entries(scenario.files ?? {})) {
    files[path] = typeof content === 'string' ? expandPlaceholders(content, ports) : content;
  }
  return files;
}
