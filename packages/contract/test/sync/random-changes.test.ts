import { modifyRequest } from '@kennel/bruno-format';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseJsonSource } from '../../src/merge/json-source.ts';
import { createJsonBody, readFiles } from './bookshop.ts';
import { DIALECTS, importProject } from './support.ts';

const RUN_COUNT = 4;

/** A field has one state per document version. Its constant description identifies it after a rename. */
const fieldArbitrary = fc.record({
  location: fc.constantFrom('query', 'header', 'body', 'nested'),
  isRequired: fc.boolean(),
  change: fc.constantFrom('none', 'added', 'removed', 'renamed', 'required', 'optional', 'retyped'),
  edit: fc.constantFrom('none', 'literal', 'template', 'deleted'),
});
const operationArbitrary = fc.record({
  fields: fc.array(fieldArbitrary, { minLength: 2, maxLength: 8 }),
  change: fc.constantFrom('none', 'none', 'moved', 'moved', 'added', 'removed'),
  bodyStyle: fc.constantFrom('compact', 'commented', 'tabs'),
});

function describeField({ isRequired, change }, index, isNew) {
  if (change === (isNew ? 'removed' : 'added')) return undefined;
  return {
    name: isNew && change === 'renamed' ? `new${index}` : `field${index}`,
    required: isNew && ['required', 'optional'].includes(change) ? change === 'required' : isRequired,
    description: `Field ${index}`,
    schema: { type: isNew && change === 'retyped' ? 'boolean' : 'integer', description: `Field ${index}` },
  };
}

function createDocument(operations, isNew) {
  const paths = operations.flatMap(({ fields, change }, index) => {
    if (change === (isNew ? 'removed' : 'added')) return [];
    const listFields = (location) =>
      fields.flatMap(
        (field, fieldIndex) => (field.location === location && describeField(field, fieldIndex, isNew)) || [],
      );
    const createSchema = (location, properties = {}) => ({
      type: 'object',
      required: [
        ...Object.keys(properties),
        ...listFields(location).flatMap(({ name, required }) => (required ? name : [])),
      ],
      properties: {
        ...properties,
        ...Object.fromEntries(listFields(location).map(({ name, schema }) => [name, schema])),
      },
    });
    const post = {
      operationId: `operation${index}`,
      parameters: ['query', 'header'].flatMap((location) =>
        listFields(location).map((field) => ({ ...field, in: location })),
      ),
      requestBody: createJsonBody(createSchema('body', { nested: createSchema('nested') })),
    };
    return [[isNew && change === 'moved' ? `/v2/things${index}/{key}/state` : `/things${index}/{id}`, { post }]];
  });
  return { openapi: '3.1.0', info: { title: 'Random' }, paths: { '/ping': { get: {} }, ...Object.fromEntries(paths) } };
}

const formatUserValue = ({ edit }, index) => (edit === 'template' ? `{{mine${index}}}` : `${7000 + index}`);

function createUserEdits({ fields, bodyStyle }) {
  const listEntries = (location) =>
    fields.flatMap((field, index) =>
      field.location === location && field.change !== 'added' ? [{ ...field, name: `field${index}`, index }] : [],
    );
  const formatRows = (location) =>
    Object.fromEntries(
      listEntries(location)
        .filter(({ edit }) => edit !== 'none')
        .map((field) => [field.name, field.edit === 'deleted' ? null : formatUserValue(field, field.index)]),
    );
  const formatObject = (location, extra: string[]) => {
    const members = listEntries(location)
      .filter(({ edit }) => edit !== 'deleted')
      .map((field) => `"${field.name}": ${field.edit === 'none' ? 1 : formatUserValue(field, field.index)}`)
      .concat(extra);
    if (bodyStyle === 'compact') return `{${members.join(', ')}}`;
    if (bodyStyle === 'tabs') return `{\n\t${members.join(',\n\t')}\n}`;
    const lines = members.map(
      (member, index) => `  ${member}${index < members.length - 1 ? ',' : ''} // ${location} ${index}`,
    );
    return `{ /* ${location} */\n${lines.join('\n')}\n}`;
  };
  return {
    query: { ...formatRows('query'), own: 'kept' },
    headers: { ...formatRows('header'), 'X-Own': 'kept' },
    pathParams: { id: '{{thing}}' },
    body: { type: 'json', content: formatObject('body', [`"nested": ${formatObject('nested', [])}`]) },
    scripts: { tests: '// A comment\ntest("mine", () => {});' },
    assert: [{ name: 'res.status', value: 'eq 200' }],
    docs: 'My notes',
  };
}

function listSentFields({ url, headers = [], body }): Map<string, string> {
  const members = body.content.matchAll(/"(\w+)": ?(\{\{\w+\}\}|\w+)/g).map(([, name, value]) => [name, value]);
  const enabledHeaders = headers.filter(({ disabled }) => !disabled).map(({ name, value }) => [name, value]);
  return new Map([...new URLSearchParams(url.split('?')[1]), ...enabledHeaders, ...members]);
}

test.each(DIALECTS)("random changes lose none of the user's edits to a %s collection", async (dialect) => {
  const property = fc.asyncProperty(
    fc.array(operationArbitrary, { minLength: 3, maxLength: 4 }),
    async (operations) => {
      const project = await importProject(createDocument(operations, false), dialect);
      const existing = [...operations.entries()].filter(([, { change }]) => change !== 'added');
      for (const [index, operation] of existing)
        await modifyRequest(await project.open(), `operation${index}`, createUserEdits(operation));
      const edited = await Promise.all(existing.map(([index]) => project.readRequest(`operation${index}`)));
      const editedFiles = readFiles(project.root);

      const { conflicts, added } = await project.sync(createDocument(operations, true));
      expect(added).toHaveLength(operations.length - existing.length);
      for (const [position, [index, { fields, change }]] of existing.entries()) {
        const path = `operation${index}.${dialect}`;
        if (change === 'removed') {
          expect(readFiles(project.root)[path]).toBe(editedFiles[path]);
          continue;
        }
        const [before, after] = [edited[position], await project.readRequest(`operation${index}`)];
        const { name, scripts, assert, docs, sequence } = before;
        expect(after).toMatchObject({ name, scripts, assert, docs, sequence, pathParams: [{ value: '{{thing}}' }] });
        expect(after.url).toContain(change === 'moved' ? `/v2/things${index}/:key/state?` : `/things${index}/:id?`);
        const listComments = ({ body }) => body.content.match(/\/\/.*|\/\*.*?\*\//g);
        expect(listComments(after)).toEqual(listComments(before));
        expect(parseJsonSource(after.body.content)).toBeDefined();
        expect(after.body.content.replace(/\/\/.*|\/\*.*?\*\//g, '')).not.toMatch(/,\s*\}/);

        const [sentBefore, sent] = [listSentFields(before), listSentFields(after)];
        expect([sent.get('own'), sent.get('X-Own')]).toEqual(['kept', 'kept']);
        for (const [fieldIndex, field] of fields.entries()) {
          const [previous, next] = [describeField(field, fieldIndex, false), describeField(field, fieldIndex, true)];
          if (previous && ['literal', 'template'].includes(field.edit)) {
            expect(sent.get((next ?? previous).name)).toBe(sentBefore.get(previous.name));
            expect(JSON.stringify(after)).toContain(formatUserValue(field, fieldIndex));
            if (!next)
              expect(conflicts).toContainEqual({
                path,
                field: expect.stringContaining(previous.name),
                change: 'removed',
              });
          } else if (next?.required && !previous?.required) expect(sent.has(next.name)).toBe(true);
          else if (!next || (previous && field.edit === 'deleted'))
            expect(sent.has((next ?? previous)?.name ?? '')).toBe(false);
        }
      }
    },
  );
  await fc.assert(property, { seed: 16 + DIALECTS.indexOf(dialect), numRuns: RUN_COUNT, endOnFailure: true });
});
