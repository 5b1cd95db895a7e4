import { KennelError } from '@kennel/bruno-core';
import { type Collection, type NewExample, resolveRequest } from '@kennel/bruno-format';
import * as v from 'valibot';
import type { ServerContext } from '../../context/server-context.ts';
import { findStoredResponse } from '../../context/stored-response.ts';
import { withDescription } from '../../schema/fields.ts';

export const examples = v.optional(
  withDescription(v.array(v.strictObject({ name: v.string(), runId: v.string() })), 'Responses to save'),
);

export function resolveExamples(
  context: ServerContext,
  collection: Collection,
  request: string,
  references: v.InferOutput<typeof examples>,
): NewExample[] | undefined {
  return references?.map(({ name, runId }) => {
    const response = findStoredResponse(context, runId, resolveRequest(collection, request).path);
    if (response.body !== undefined || response.size === 0) return { name, response };
    throw new KennelError('INVALID_ARGUMENTS', `The body for the example "${name}" is binary, or was not stored`);
  });
}
