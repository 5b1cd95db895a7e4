import { FileTree } from '../collection/file-tree.ts';
import { loadReaders, MARKERS } from '../collection/layout.ts';
import { listScriptFields } from '../lint/analysis/fields.ts';
import { listRequiredModules, moduleReader } from '../lint/analysis/modules.ts';
import type { Field } from '../lint/framework/rule.ts';
import { getAllSubjects, type Unreadable } from '../lint/framework/subjects.ts';
import type { Collection, SourceFile } from '../model/collection.ts';
import type { Models } from '../model/file-kinds.ts';
import type { DialectReaders, Reader } from '../source/reader.ts';
import { parseSource } from '../source/source-file.ts';

/** `config` is `bruno.json`, and `module` is a JavaScript file that a script requires. */
type DocumentModels = Models & { config: Pick<Models['root'], 'config'>; module: Field };

type DocumentKind = keyof DocumentModels;

/** A file that can refer to a variable or a request, with the reader that parsed it. */
export type Document<Kind extends DocumentKind = DocumentKind> = {
  [Name in Kind]: { kind: Name; file: SourceFile<DocumentModels[Name]>; reader: Reader<unknown> };
}[Kind];

export async function loadDocuments(
  collection: Collection,
): Promise<{ documents: Document[]; unreadable: Unreadable[] }> {
  const readers = await loadReaders(collection.dialect);
  const { readable, unreadable } = getAllSubjects(collection);
  const documents = readable.map(({ kind, file }): Document => {
    const document = { kind, file, reader: readers[kind === 'request' ? 'item' : kind] } as Document;
    return kind === 'root' && collection.dialect === 'yml' ? includeConfig(document, readers) : document;
  });
  if (collection.dialect === 'bru') documents.push(...loadConfig(collection, readers));
  const scripts = readable.flatMap(({ kind, file }) =>
    kind !== 'environment' && file.text.includes('require') ? listScriptFields(file) : [],
  );
  for (const file of listRequiredModules(collection.root, scripts))
    documents.push({ kind: 'module', file, reader: moduleReader });
  return { documents, unreadable };
}

/** Returns `document` with the content `text`, at `name`. Throws if `text` does not parse. */
export function reparseDocument<Item extends Document>(
  document: Item,
  text: string,
  name: Pick<SourceFile<unknown>, 'path' | 'absolutePath'> = document.file,
): Item {
  return { ...document, file: parseSource(name, text, document.reader) };
}

/** `opencollection.yml` stores both the shared settings and the config. */
function includeConfig(document: Document, { root, config }: DialectReaders): Document {
  const reader = { read: (text: string) => ({ ...root.read(text), config: config.read(text) }) };
  return reparseDocument({ ...document, reader }, document.file.text);
}

function loadConfig({ root }: Collection, { config }: DialectReaders): Document[] {
  const reader = { read: (text: string) => ({ config: config.read(text) }) };
  const marker = MARKERS.find(({ dialect }) => dialect === 'bru');
  const file = marker && new FileTree(root).read(marker.file, reader);
  return file ? [{ kind: 'config', file, reader }] : [];
}
