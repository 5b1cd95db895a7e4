import { KennelError } from '@kennel/bruno-core';
import { getParentPath } from '../collection/layout.ts';
import { catchKennelError } from '../collection/read-file.ts';
import { resolveRequest } from '../collection/resolve-request.ts';
import { analyzeScript } from '../lint/analysis/scripts.ts';
import type { Collection, RequestFile } from '../model/collection.ts';
import type { Document } from './documents.ts';
import { listTextFields, type Occurrence } from './text-fields.ts';

/** The source between the quotes of a call's first argument. `value` is the string that it evaluates to. */
export interface LiteralArgument extends Occurrence {
  callee: string;
  value: string;
}

export type RequestCall = LiteralArgument & { target: RequestFile };

const REQUEST_CALLEE = /\b(setNextRequest|runRequest)\b/;

export function listLiteralArguments(document: Document, calleePattern: RegExp): LiteralArgument[] {
  return listTextFields(document, (text) => calleePattern.test(text)).flatMap((field) =>
    (field.name === 'scripts' ? analyzeScript(field).calls : []).flatMap(
      ({ callee, literal, segments: [value = ''] }) =>
        literal && calleePattern.test(callee)
          ? { field, index: literal.start, text: field.text.slice(literal.start, literal.end), callee, value }
          : [],
    ),
  );
}

/** Returns a function that lists the `setNextRequest` and `runRequest` calls that name a request of `collection`. */
export function createRequestCallFinder(collection: Collection): (document: Document) => RequestCall[] {
  const requestsByName = Map.groupBy(collection.list().requests, ({ model }) => String(model.name));
  const targetsByPath = new Map<string, RequestFile | KennelError>();

  function resolveTarget(
    { file }: Document,
    { callee, value }: LiteralArgument,
  ): RequestFile | KennelError | undefined {
    if (callee.endsWith('runRequest'))
      return targetsByPath.getOrInsertComputed(value, () => catchKennelError(() => resolveRequest(collection, value)));
    // If several requests have the same name, a run of the caller's folder resolves the name to the request in that
    // folder.
    const namesakes = requestsByName.get(value) ?? [];
    return namesakes.find(({ path }) => getParentPath(path) === getParentPath(file.path)) ?? namesakes[0];
  }

  return (document) =>
    listLiteralArguments(document, REQUEST_CALLEE).flatMap((call) => {
      const target = resolveTarget(document, call);
      return target && !(target instanceof KennelError) ? { ...call, target } : [];
    });
}
