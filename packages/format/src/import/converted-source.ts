import type { ImportedCollection, ImportNote, NoteCollector } from './common/imported.ts';

/** A source that the caller has converted to Bruno's model. */
export interface ConvertedSource
  extends Pick<ImportedCollection, 'name' | 'items' | 'environments' | 'knownCredentials'> {
  kind: 'graphql' | 'grpc';
  notes: ImportNote[];
  /** The contents of additional files, keyed by path relative to the collection root. */
  files: Map<string, string>;
}

export function readConvertedSource(
  { kind, notes: sourceNotes, files, ...imported }: ConvertedSource,
  notes: NoteCollector,
): [ConvertedSource['kind'], ImportedCollection] {
  for (const { message, where } of sourceNotes) for (const location of ['', ...where]) notes.addNote(message, location);
  const link: ImportedCollection['link'] = {
    createConfig: () => ({}),
    planFiles(changeSet, directory) {
      for (const [path, text] of files) changeSet.addTextFile(directory, path, text);
    },
  };
  return [kind, { ...imported, link }];
}
