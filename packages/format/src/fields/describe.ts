import { relative, sep } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { KennelError } from '@kennel/bruno-core';
import type { Collection, RequestFile } from '../model/collection.ts';
import { inherit } from '../rules/inherit.ts';
import { toAuthFields } from './auth.ts';
import { listUnusedBodyModes } from './body.ts';
import { getQueryRows, getSentQueryRows } from './query.ts';
import type { AuthFields, Row } from './types.ts';
import { omitEmptyFields } from './values.ts';

/** The settings that a request inherits from its folders and its collection. */
export interface InheritedFields {
  auth?: AuthFields & { from?: string };
  headers?: Row[];
  vars?: Row<unknown>[];
  /** By phase, the paths of the files with inherited scripts, in execution order. */
  scripts?: Record<string, string[]>;
  tags?: string[];
}

/** Returns the inherited settings of `file`, and notes on content that its fields omit. Credentials are not masked. */
export function describeRequestContext(
  collection: Collection,
  file: RequestFile,
): { inherited?: InheritedFields; notes?: string[] } {
  const notes = [...file.warnings.map(({ message }) => message), ...generateNotes(file)];
  try {
    return omitEmptyFields({ inherited: getInheritedFields(collection, file), notes });
  } catch (error) {
    if (!(error instanceof KennelError)) throw error;
    return {
      notes: [
        ...notes,
        `What it inherits is unknown, since ${error.place?.file ?? 'a folder'} is broken: ${error.message}`,
      ],
    };
  }
}

function getInheritedFields(collection: Collection, file: RequestFile): InheritedFields {
  const { request } = file.model;
  const strippedModel = {
    ...file.model,
    tags: [],
    request: { ...request, headers: [], vars: {}, script: {}, tests: null },
  };
  const { auth, authFrom, headers, variables, scripts, tags } = inherit(collection, {
    path: file.path,
    model: strippedModel,
  });
  const isOverridden = (name: string): boolean =>
    request.headers.some((header) => header.enabled && header.name.toLowerCase() === name.toLowerCase());
  const getScriptPath = (script: { file: string }): string =>
    relative(collection.root, script.file).replaceAll(sep, '/');
  return omitEmptyFields({
    auth: authFrom ? { ...toAuthFields(auth), from: authFrom } : undefined,
    headers: headers.filter(({ name }) => !isOverridden(name)),
    vars: Object.entries({ ...variables.collection, ...variables.folder }).map(([name, value]) => ({ name, value })),
    scripts: omitEmptyFields(
      Object.fromEntries(
        Object.entries(scripts).map(([phase, phaseScripts]) => [phase, phaseScripts.map(getScriptPath)]),
      ),
    ) as InheritedFields['scripts'],
    tags,
  });
}

function* generateNotes({ model }: RequestFile): Generator<string> {
  const { body, params } = model.request;
  const table = getQueryRows(model).filter(({ disabled }) => !disabled);
  if (params && table.length > 0 && !isDeepStrictEqual(table, getSentQueryRows(model))) {
    yield 'The query rows differ from the URL, and only the URL is sent.';
  }
  const unused = listUnusedBodyModes(body);
  if (unused.length > 0) yield `The file also holds a body that is not sent: ${unused.join(', ')}.`;
  if (model.app?.code) yield 'The file has app code, which only the desktop app runs.';
}
