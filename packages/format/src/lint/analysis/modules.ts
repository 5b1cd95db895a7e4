import { normalize, posix } from 'node:path';
import { hasHiddenSegment, KennelError } from '@kennel/bruno-core';
import { FileTree } from '../../collection/file-tree.ts';
import { catchKennelError } from '../../collection/read-file.ts';
import type { Collection, SourceFile } from '../../model/collection.ts';
import type { Reader } from '../../source/reader.ts';
import { memoize } from '../framework/memoize.ts';
import type { Field, SettingsFile } from '../framework/rule.ts';
import { listSettingsFiles } from '../framework/subjects.ts';
import { listScriptFields } from './fields.ts';
import { analyzeScript } from './scripts.ts';

const RELATIVE_REQUIRE = /require\s*\(\s*['"`]\./;

export const moduleReader: Reader<Field> = { read: (text) => ({ path: ['text'], text }) };

/** Returns the scripts in the files of `collection`, and the modules that they require. A module has no `file`. */
export const listAllScripts: (collection: Collection) => { field: Field; file?: SettingsFile }[] = memoize(
  (collection) => {
    const scripts = listSettingsFiles(collection).flatMap((file) =>
      listScriptFields(file).map((field) => ({ field, file })),
    );
    const modules = listRequiredModules(
      collection.root,
      scripts.map(({ field }) => field),
    );
    return [...scripts, ...modules.map(({ model }) => ({ field: model }))];
  },
);

/** Returns the JavaScript files below `root` that `scripts` require, directly or transitively. */
export function listRequiredModules(root: string, scripts: Field[]): SourceFile<Field>[] {
  const tree = new FileTree(root, { linkRoots: [] });
  const modules = new Set<SourceFile<Field>>();
  const directories = new Map(scripts.map((field) => [field, '']));
  // The map iterator also visits the modules that the loop inserts.
  for (const [field, directory] of directories) {
    for (const { callee, segments } of RELATIVE_REQUIRE.test(field.text) ? analyzeScript(field).calls : []) {
      const [specifier = ''] = segments;
      const module = callee === 'require' && specifier.startsWith('.') && readModule(tree, directory, specifier);
      if (!module) continue;
      modules.add(module);
      directories.set(module.model, posix.dirname(module.path));
    }
  }
  return [...modules];
}

function readModule(tree: FileTree, directory: string, specifier: string): SourceFile<Field> | undefined {
  const path = posix.join(directory, specifier);
  for (const name of /\.c?js$/.test(path) ? [path] : [`${path}.js`, `${path}/index.js`]) {
    // These files are not part of the collection, so a `require` call must not expose them to a search or an edit.
    if (hasHiddenSegment(normalize(name)) || name.split('/').includes('node_modules')) continue;
    const file = catchKennelError(() => tree.read(tree.toRelativePath(name), moduleReader));
    if (file && !(file instanceof KennelError)) return file;
  }
  return undefined;
}
