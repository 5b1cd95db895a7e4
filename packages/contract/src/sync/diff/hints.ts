import { sampleOperation } from '@kennel/bruno-format/openapi';
import {
  flattenSchema,
  matchMediaType,
  type OpenApiDocument,
  type Operation,
  type Schema,
} from '@kennel/bruno-openapi';
import type { GetHint, MergeHints } from '../../merge/index.ts';
import type { DefinitionComparer } from './definition-comparer.ts';
import type { Revisions } from './documents.ts';
import { type Field, listChildFields, listParameterFields } from './fields.ts';
import { pairFields } from './pair-fields.ts';

/** Creates hints for renamed and newly required fields. Without `before`, all required fields are newly required. */
export function createMergeHints(
  comparer: DefinitionComparer,
  before: Operation | undefined,
  after: Operation,
): MergeHints {
  const { documents } = comparer;
  const listParameters = (location: 'query' | 'header' | 'cookie'): Revisions<Field[]> => ({
    before: before ? listParameterFields(documents.before, before, location) : [],
    after: listParameterFields(documents.after, after, location),
  });
  const cookies = listParameters('cookie');
  const toVariable = (field: Field): Field => ({ ...field, name: field.name.replace(/\W/g, '_') });
  const getCookieHint = createHintGetter(comparer, () => ({
    before: cookies.before.map(toVariable),
    after: cookies.after.map(toVariable),
  }));
  return {
    query: createHintGetter(comparer, () => listParameters('query')),
    header: createHintGetter(comparer, () => listParameters('header')),
    // A cookie's variable is always enabled. The header's `enabled` flag controls whether the cookie is sent.
    variable: (name) => ({ previousName: getCookieHint(name)?.previousName, requirement: 'required' }),
    body: createChildHintGetter(comparer, selectBodySchemas(documents.after, before, after)),
  };
}

/** Returns the schemas for the media type that a request of `after` sends. */
function selectBodySchemas(document: OpenApiDocument, before: Operation | undefined, after: Operation) {
  const media = sampleOperation(document, { ...after, parameters: [] }).body?.media;
  const content = before?.requestBody?.content ?? [];
  return { before: (matchMediaType(content, media?.mediaType ?? '') ?? content[0])?.schema, after: media?.schema };
}

function createChildHintGetter(comparer: DefinitionComparer, { before, after }: Partial<Revisions<Schema>>): GetHint {
  const { documents } = comparer;
  return createHintGetter(comparer, () => ({
    before: listChildFields(documents.before, before ?? true, 'request'),
    after: listChildFields(documents.after, after ?? true, 'request'),
  }));
}

/** Schemas may be recursive, so `listFields` runs only when the merge reaches its level. */
function createHintGetter(comparer: DefinitionComparer, listFields: () => Revisions<Field[]>): GetHint {
  let hints: Map<string, ReturnType<GetHint>> | undefined;
  return (name) => {
    hints ??= new Map(
      pairFields(comparer.documents, listFields()).flatMap(({ before, after }) => {
        if (!after) return [];
        const hint: ReturnType<GetHint> = {
          previousName: before?.name === after.name ? undefined : before?.name,
          requirement: after.isRequired ? (before?.isRequired ? 'required' : 'became-required') : 'optional',
          isKnown: before !== undefined,
          isUnchanged: before && hasSameValues(comparer, { before, after }),
          getHint: createChildHintGetter(comparer, { before: before?.schema, after: after.schema }),
        };
        return [[after.name, hint] as const];
      }),
    );
    return hints.get(name);
  };
}

/** Compares definitions rather than samples, which also change when the body's example becomes invalid. */
function hasSameValues(comparer: DefinitionComparer, fields: Revisions<Field>): boolean {
  const [before, after] = (['before', 'after'] as const).map((revision) => {
    const { schema, settings } = fields[revision];
    const { description, title, deprecated, ...keywords } = flattenSchema(comparer.documents[revision], schema);
    return [keywords, settings];
  });
  return comparer.isSame(before, after);
}
