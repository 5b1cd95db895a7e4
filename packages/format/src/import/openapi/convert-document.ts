import { KennelError } from '@kennel/bruno-core';
import type { OpenApiDocument, Operation, Server } from '@kennel/bruno-openapi';
import type { FolderItem } from '../../author/items.ts';
import type { EnvironmentVariable, RequestModel } from '../../model/index.ts';
import { createEmptySettings } from '../../rules/defaults.ts';
import type { ImportedCollection } from '../common/imported.ts';
import { convertOperation, formatDocs } from './convert-operation.ts';
import { type CredentialField, convertSecurity, type GetCredentialName } from './security.ts';
import { formatLine } from './templates.ts';
import { formatBaseUrl } from './url.ts';

/** The variable for each credential, by `<scheme name> <field>`. */
export type CredentialNames = Record<string, string>;

export interface ConvertedDocument extends ImportedCollection {
  /** Each request in `items`, with its operation. */
  requests: { operation: Operation; model: RequestModel; notes: string[] }[];
  /** The operations whose conversion failed. */
  failures: { operation: Operation; error: KennelError }[];
  credentialNames: CredentialNames;
}

const PUBLIC_FIELDS: CredentialField[] = ['username', 'oauth_client_id'];

/**
 * Converts `document` to a collection with one folder per first tag and one environment per server. Credentials use
 * their names in `credentialNames`, or else generated names that are not in `reservedNames`.
 */
export function convertDocument(
  document: OpenApiDocument,
  options: { reservedNames?: Iterable<string>; credentialNames?: CredentialNames; operations?: Operation[] } = {},
): ConvertedDocument {
  const credentialNames = { ...options.credentialNames };
  const usedNames = new Set([...(options.reservedNames ?? []), ...Object.values(credentialNames)]);
  const variables = new Map<string, EnvironmentVariable>();
  const getCredentialName: GetCredentialName = (scheme, field) => {
    const key = `${scheme.name} ${field}`;
    let name = credentialNames[key] ?? field;
    for (let number = 2; !credentialNames[key] && usedNames.has(name); number++) name = `${field}${number}`;
    credentialNames[key] = name;
    usedNames.add(name);
    variables.set(name, createVariable(name, '', !PUBLIC_FIELDS.includes(field)));
    return name;
  };

  const inheritedAuth = convertSecurity(document, document.security, getCredentialName).auth;
  const requests: ConvertedDocument['requests'] = [];
  const failures: ConvertedDocument['failures'] = [];
  for (const operation of options.operations ?? document.operations) {
    try {
      requests.push({ operation, ...convertOperation(document, operation, { getCredentialName, inheritedAuth }) });
    } catch (error) {
      if (!(error instanceof KennelError) || error.code === 'LIMIT_EXCEEDED') throw error;
      failures.push({ operation, error });
    }
  }

  return {
    name: formatLine(document.info.title),
    root: { request: { ...createEmptySettings(), auth: inheritedAuth }, docs: formatDocs(document.info.description) },
    items: groupRequestsByTag(document, requests),
    environments: document.servers.map((server, index) => ({
      name: getEnvironmentName(server, index),
      variables: [
        createVariable('baseUrl', formatBaseUrl(server.url), false),
        ...structuredClone([...variables.values()]),
      ],
    })),
    requests,
    failures,
    credentialNames,
  };
}

function createVariable(name: string, value: string, secret: boolean): EnvironmentVariable {
  return { name, value, enabled: true, type: 'text', secret };
}

function getEnvironmentName({ name, description, url }: Server, index: number): string {
  return formatLine(name ?? description ?? '') || (url ? `Environment ${index + 1}` : 'default');
}

/** Groups requests by tag. Scripts look up requests by name, so duplicate names include the method and path. */
function groupRequestsByTag(
  { content }: OpenApiDocument,
  requests: ConvertedDocument['requests'],
): ImportedCollection['items'] {
  const usedNames = new Set<string | undefined>();
  for (const { operation, model } of requests) {
    if (usedNames.has(model.name?.toLowerCase())) model.name = `${model.name} (${formatLine(operation.key)})`;
    usedNames.add(model.name?.toLowerCase());
  }
  const tags: Record<string, unknown>[] = Array.isArray(content.tags) ? content.tags : [];
  const descriptions = new Map(
    tags.map(({ name, description }) => [String(name), typeof description === 'string' ? description : '']),
  );
  const groups = Map.groupBy(requests, ({ operation }) => operation.tags[0] ?? '');
  return Array.from(groups).flatMap(([tag, members]): ImportedCollection['items'] => {
    const items = members.map(({ model }) => model);
    const folder: FolderItem = {
      type: 'folder',
      name: formatLine(tag),
      root: { docs: formatDocs(descriptions.get(tag)) },
      items,
    };
    return folder.name ? [folder] : items;
  });
}
