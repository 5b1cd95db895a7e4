import { YamlNode } from '../../yml/node.ts';
import { checkJsonBody } from '../common/body.ts';
import { type ImportedCollection, listRequests, type NoteCollector } from '../common/imported.ts';
import { normalizeDocument } from '../postman/normalize-document.ts';
import { normalizeItem } from '../postman/normalize-item.ts';
import { preserveRequestOrder } from '../postman/request-order.ts';
import { runConverter } from './convert.ts';

interface ConverterOutput {
  collection: ImportedCollection & { packageReport: Record<'needsInstall' | 'unsupported' | 'devMode', string[]> };
  issues: { path: string; severity: string }[];
}

const SCHEMA_URL = 'https://schema.getpostman.com/json/collection/v2.1.0/collection.json';
/** The packages that the converter reports, although scripts can require them in the safe sandbox. */
const SAFE_PACKAGES = ['ajv', 'ajv-formats', 'atob', 'btoa', 'buffer', 'chai', 'crypto-js', 'moment', 'tv4'];
const REFORMATTED_VARIABLES = ['randomPhoneNumber', 'randomPhoneNumberExt', 'randomCreditCardMask', 'randomLocale'];

export async function convertPostman(document: YamlNode, notes: NoteCollector): Promise<ImportedCollection> {
  const source = new YamlNode(normalizeDocument(document.raw), () => 0);
  // newman does not read `info.schema`, and the converter accepts only its exact values.
  const info = { ...Object(source.get('info').raw), schema: SCHEMA_URL };
  const input = { ...Object(normalizeItem(source, notes)), info };
  const { collection, issues } = await runConverter<ConverterOutput>('postmanToBruno', input);
  for (const { path, severity } of issues) {
    notes.addNote(severity === 'error' ? 'A malformed item was left out.' : 'A malformed setting was left out.', path);
  }
  const { needsInstall, unsupported, devMode } = collection.packageReport;
  for (const name of [...needsInstall, ...devMode].filter((candidate) => !SAFE_PACKAGES.includes(candidate)))
    notes.addNote('Scripts need the developer sandbox for this package.', name);
  for (const name of unsupported) notes.addNote('Scripts use a package that only Postman has.', name);
  collection.items = preserveRequestOrder(collection.items);
  const { translateScripts } = await import('../postman/translate-collection.ts');
  translateScripts(collection, notes);
  for (const { name, request } of listRequests(collection.items))
    if (request.body?.json) checkJsonBody(request.body.json, (message) => notes.addNote(message, name));
  for (const name of REFORMATTED_VARIABLES)
    notes.addMarker(`{{$${name}}}`, `{{$${name}}} has another format in Bruno than in Postman.`);
  // Postman runs the collection's post-response script first, and the request's last.
  return { ...collection, config: { scripts: { flow: 'sequential' } } };
}

export async function convertPostmanEnvironment(document: YamlNode): Promise<ImportedCollection> {
  const environment = await runConverter<ImportedCollection['environments'][number]>(
    'postmanToBrunoEnvironment',
    normalizeDocument(document.raw),
  );
  const name = String(environment.name || 'Postman');
  const variables = environment.variables?.map(({ value, ...variable }) => ({
    ...variable,
    value: typeof value === 'string' ? value : JSON.stringify(value),
  }));
  return { name, items: [], environments: [{ name, variables }] };
}
