import * as format from '@kennel/bruno-format';
import * as v from 'valibot';
import { defineTool, type Tool } from '../../mcp/tool.ts';
import { collectionPath, defineOptionalBoolean } from '../../schema/fields.ts';
import { variableValue } from '../../schema/request-fields.ts';
import { createWriteOptions, formatWriteResult, openForWriting, writeOutput } from './writing.ts';

const variable = {
  name: v.string(),
  value: v.optional(variableValue),
  secret: defineOptionalBoolean('Only its name is stored'),
};
const variables = v.union([
  v.array(v.strictObject({ ...variable, disabled: defineOptionalBoolean() })),
  v.record(v.string(), v.nullable(variableValue)),
]);

export const createEnvironment: Tool = defineTool({
  name: 'create_environment',
  toolset: 'author',
  destructive: true,
  description: 'Write a new environment.',
  input: v.strictObject({ collectionPath, name: v.string(), variables, overwrite: defineOptionalBoolean() }),
  output: writeOutput,
  async run({ collectionPath, name, ...contents }, { context }) {
    const { collection } = await openForWriting(context, { collectionPath });
    return formatWriteResult(
      context,
      await format.createEnvironment(collection, name, contents, createWriteOptions(context)),
    );
  },
});

export const updateEnvironment: Tool = defineTool({
  name: 'update_environment',
  toolset: 'author',
  destructive: true,
  description: 'Merge variables into an environment, or replace them all. In a map, null removes one.',
  input: v.strictObject({
    collectionPath,
    name: v.string(),
    variables,
    mode: v.optional(v.picklist(['merge', 'replace'])),
  }),
  output: writeOutput,
  async run({ collectionPath, name, ...changes }, { context }) {
    const { collection } = await openForWriting(context, { collectionPath });
    return formatWriteResult(
      context,
      await format.updateEnvironment(collection, name, changes, createWriteOptions(context)),
    );
  },
});

export const setEnvironmentVariable: Tool = defineTool({
  name: 'set_environment_variable',
  toolset: 'author',
  destructive: true,
  description: 'Add or change one variable.',
  input: v.strictObject({ collectionPath, environment: v.string(), ...variable, enabled: defineOptionalBoolean() }),
  output: writeOutput,
  async run({ collectionPath, environment, enabled, ...given }, { context }) {
    const { collection } = await openForWriting(context, { collectionPath });
    const changes = { variables: [{ ...given, disabled: enabled === undefined ? undefined : !enabled }] };
    const written = await format.updateEnvironment(collection, environment, changes, createWriteOptions(context));
    return formatWriteResult(context, written);
  },
});

export const removeEnvironmentVariable: Tool = defineTool({
  name: 'remove_environment_variable',
  toolset: 'author',
  destructive: true,
  description: 'Remove one variable.',
  input: v.strictObject({ collectionPath, environment: v.string(), name: v.string() }),
  output: writeOutput,
  async run({ collectionPath, environment, name }, { context }) {
    const { collection } = await openForWriting(context, { collectionPath });
    const written = await format.removeEnvironmentVariable(collection, environment, name, createWriteOptions(context));
    return formatWriteResult(context, written);
  },
});
