import { KennelError } from '@kennel/bruno-core';
import type { Collection } from '@kennel/bruno-format';
import { isInFolder } from '@kennel/bruno-format';
import { getChild, type OpenApiDocument, type Operation } from '@kennel/bruno-openapi';

/** Throws if a file fails to parse: each sync replaces the merge base, so a skipped file would lose updates. */
export function checkFilesParse(collection: Collection, folder: string): void {
  const broken = collection.list().broken.find(({ path }) => isInFolder(folder, path));
  if (broken) throw broken.error;
}

/** An operation that is missing because of a defect in `document` must not count as removed. */
export function checkDocumentIsComplete(document: OpenApiDocument, missing: Operation[]): void {
  const isUnresolved = ({ path, method }: Operation): boolean => {
    const pathItem = getChild(document.content.paths, path);
    const definitions = [pathItem, getChild(pathItem, method.toLowerCase())];
    return definitions.some((definition) => String(getChild(definition, '$ref')).startsWith('#/x-unresolved/'));
  };
  const operation = missing.find(isUnresolved);
  if (operation) {
    throw new KennelError('UNRESOLVED_REFERENCE', `The definition of ${operation.key} cannot be resolved.`, {
      place: document.locate(getChild(document.content.paths, operation.path) as object),
      remedy: 'Correct the reference, and sync again.',
    });
  }
  if (document.operations.length === 0) {
    throw new KennelError('INVALID_DOCUMENT', 'The document has no operation.', {
      remedy: 'Check that it has "paths".',
    });
  }
}
