// Collections for running in-memory requests.
import { KennelError } from '@kennel/bruno-core';
import type { Collection } from '../model/collection.ts';
import { createEmptySettings } from '../rules/defaults.ts';

/** Returns a view of `collection` from which requests inherit only variables: no auth, headers or scripts. */
export function createVariablesOnlyCollection(collection: Collection): Collection {
  return {
    ...collection,
    shared(folder) {
      const file = collection.shared(folder);
      const request = { ...createEmptySettings(), vars: { req: file?.model.request?.vars.req } };
      return file && { ...file, model: { ...file.model, request } };
    },
  };
}

/** Returns an in-memory collection with no files. */
export function createEmptyCollection(): Collection {
  const throwNotFound = (name: string): never => {
    throw new KennelError('NOT_FOUND', `There is no collection, and so no "${name}".`);
  };
  return {
    root: '',
    name: '',
    dialect: 'yml',
    marked: false,
    config: {},
    warnings: [],
    list: () => ({ requests: [], broken: [], foreign: [], folders: [] }),
    request: throwNotFound,
    findRequest: () => undefined,
    shared: () => undefined,
    dotEnv: () => ({}),
    environmentNames: () => [],
    environment: throwNotFound,
  };
}
