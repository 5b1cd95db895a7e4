import { dirname, join, parse, resolve } from 'node:path';
import { KennelError, toErrorData } from '@kennel/bruno-core';
import { isHttpUrl, readSourceText, resolveRealPath } from '@kennel/bruno-format';
import { createReader, type Reader } from '@kennel/bruno-openapi';
import { loadProtoMethods } from '@kennel/bruno-transports/grpc';
import type { ApiSchema, SchemaOptions } from '../model.ts';
import { convertMethod } from './convert-method.ts';

const MAX_FILE_COUNT = 1000;
/**
 * Also matches comments and string literals, so that their content is not parsed as an import. Group 2 is the import
 * path.
 */
const IMPORT_STATEMENT =
  /\/\/.*|\/\*[\s\S]*?(?:\*\/|$)|\bimport\s*(?:public\s*)?(["'])(?!google\/protobuf\/)([^"'\n]+)\1|"(?:\\.|[^"\\\n])*"?|'(?:\\.|[^'\\\n])*'?/g;

interface ProtoFile {
  path: string;
  text: string;
}

/**
 * Loads a `.proto` file and its imports. `protoFiles` is flattened to one directory, so that a collection needs no
 * import path. Imports are resolved only for local files.
 */
export async function loadProtoFile(
  text: string,
  location: string | undefined,
  { directories = [] }: SchemaOptions,
): Promise<Pick<ApiSchema, 'operations' | 'protoFiles'>> {
  const isLocal = location !== undefined && !isHttpUrl(location);
  const mainPath = isLocal ? resolveRealPath(resolve(location)) : (location ?? 'schema.proto');
  const readFile = createReader({ directories: isLocal ? [dirname(mainPath), ...directories] : [] });
  const filesByName = new Map<string, ProtoFile>();
  const namesByPath = new Map<string, string>();

  function addFile(file: ProtoFile): string {
    return namesByPath.getOrInsertComputed(file.path, () => {
      if (filesByName.size >= MAX_FILE_COUNT)
        throw new KennelError('LIMIT_EXCEEDED', `${mainPath} imports more than ${MAX_FILE_COUNT} files.`);
      const stem = parse(file.path).name.replace(/\W/g, '_').toLowerCase();
      let name = `${stem}.proto`;
      for (let number = 2; filesByName.has(name); number++) name = `${stem}_${number}.proto`;
      filesByName.set(name, file);
      return name;
    });
  }

  const mainName = addFile({ path: mainPath, text });
  // The iterator also visits the files that the loop adds.
  for (const file of filesByName.values()) {
    const importedNames = new Map<string, string>();
    for (const { 2: importPath, index } of file.text.matchAll(IMPORT_STATEMENT)) {
      if (!importPath) continue;
      const imported = await findImport(importPath, file.path, readFile);
      if (!imported) throw createImportError(importPath, file, index);
      importedNames.set(importPath, addFile(imported));
    }
    file.text = file.text.replace(IMPORT_STATEMENT, (match, quote, importPath) =>
      importPath ? match.replace(quote + importPath, quote + importedNames.get(importPath)) : match,
    );
  }

  const methods = loadProtoMethods(mainName, (name, importer) => {
    const file = filesByName.get(name);
    if (file) return file;
    throw new KennelError('FILE_NOT_FOUND', `${importer} imports "${name}", which is not a well-known file.`);
  });
  if (methods.length === 0) {
    throw new KennelError('INVALID_SOURCE', `${mainPath} defines no rpc method.`, {
      remedy: 'Give the file that has the service.',
    });
  }
  return {
    operations: methods.map(convertMethod),
    protoFiles: new Map(filesByName.entries().map(([name, file]) => [name, file.text])),
  };
}

/** Tries the directory of `importer`, and then each of its ancestors, as the import path. */
async function findImport(importPath: string, importer: string, readFile: Reader): Promise<ProtoFile | undefined> {
  for (let directory = dirname(resolve(importer)); ; directory = dirname(directory)) {
    const path = join(directory, importPath);
    try {
      // `readFile` throws for a path outside the permitted directories.
      const text = await readSourceText({ url: path }, readFile);
      return { path: resolveRealPath(path), text };
    } catch (error) {
      if (!['FILE_NOT_FOUND', 'READ_NOT_PERMITTED'].includes(toErrorData(error).code)) throw error;
    }
    if (directory === dirname(directory)) return undefined;
  }
}

function createImportError(importPath: string, { path, text }: ProtoFile, index: number): KennelError {
  return new KennelError('FILE_NOT_FOUND', `${path} imports "${importPath}", which is in no permitted directory.`, {
    place: { file: path, line: text.slice(0, index).split('\n').length, column: 1 },
    remedy: 'Save the imported file under that path, relative to the importing file or one of its parent directories.',
  });
}
