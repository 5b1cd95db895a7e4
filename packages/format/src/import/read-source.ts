import { CORE_SCHEMA, load, mergeTag, type YAMLException } from 'js-yaml';
import { MAX_NESTING } from '../limits.ts';
import { YamlNode } from '../yml/node.ts';
import {
  createInvalidSourceError,
  type ImportedCollection,
  type NoteCollector,
  type SourceKind,
} from './common/imported.ts';
import { isCurlCommand } from './curl/is-curl.ts';
import { extractDocumentText } from './document-text.ts';
import { convertPostman, convertPostmanEnvironment } from './sources/postman.ts';

const SUPPORTED_SOURCES =
  'Give OpenAPI 3, Swagger 2, a Postman 2 collection or environment, an Insomnia 4 or 5 export, HAR, or curl.';

/** Recognizes most OpenAPI documents, in YAML or JSON, without parsing them twice and even if they do not parse. */
const OPENAPI_VERSION_KEY = /(^|\n|^\s*\{\s*)["']?(openapi|swagger)["']?[ \t]*:/;

export async function readSource(
  sourceText: string,
  notes: NoteCollector,
  importOpenApi: (text: string) => Promise<ImportedCollection>,
): Promise<[SourceKind, ImportedCollection]> {
  if (!sourceText.trim()) throw createInvalidSourceError('The source is empty.', SUPPORTED_SOURCES);
  if (isCurlCommand(sourceText))
    return ['curl', await (await import('./curl/parse-curl.ts')).parseCurl(sourceText, notes)];
  const text = extractDocumentText(sourceText);
  if (OPENAPI_VERSION_KEY.test(text)) return ['openapi', await importOpenApi(text)];
  const document = new YamlNode(parseSource(text), () => 0);
  if (document.has('openapi') || document.has('swagger')) return ['openapi', await importOpenApi(text)];
  if (document.get('log').has('entries')) {
    const { convertHar } = await import('./har/convert-har.ts');
    return ['har', await convertHar(document, notes)];
  }
  if (
    document.has('resources') ||
    /^(collection|spec|environment)\.insomnia\.rest\//.test(document.get('type').toText())
  ) {
    const { convertInsomnia } = await import('./insomnia/convert-insomnia.ts');
    return ['insomnia', await convertInsomnia(document, notes)];
  }
  // Postman's API wraps the object that its app exports.
  for (const candidate of [document, document.get('collection'), document.get('environment')]) {
    if (Array.isArray(candidate.get('item').raw)) return ['postman', await convertPostman(candidate, notes)];
    if (candidate.has('values')) return ['postman-environment', await convertPostmanEnvironment(candidate)];
  }
  if (document.has('requests') && (document.has('order') || document.has('folders') || document.has('id'))) {
    throw createInvalidSourceError(
      'The source is a Postman collection of version 1.',
      'Convert it: npx postman-collection-transformer convert -i FILE -j 1.0.0 -p 2.1.0 -o NEW_FILE',
    );
  }
  if (document.has('collections') && document.has('environments')) {
    throw createInvalidSourceError(
      'The source is a Postman data dump, which contains several collections and environments.',
      'Export each collection as Collection v2.1 and each environment, and import those files.',
    );
  }
  throw createInvalidSourceError('The format of the source is not supported.', SUPPORTED_SOURCES);
}

/** Parses YAML or JSON. As in `JSON.parse`, a duplicate key overrides the earlier value. */
function parseSource(text: string): unknown {
  try {
    return load(text, { schema: CORE_SCHEMA.withTags(mergeTag), json: true, maxDepth: MAX_NESTING });
  } catch (error) {
    const line = (error as YAMLException).mark?.line;
    throw createInvalidSourceError(
      `The source is neither JSON nor YAML${line === undefined ? '' : `: see line ${line + 1}`}.`,
      SUPPORTED_SOURCES,
    );
  }
}
