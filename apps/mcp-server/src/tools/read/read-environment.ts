import { MASK, maskCredentials, toVariableFields } from '@kennel/bruno-format';
import * as v from 'valibot';
import { collectKnownSecrets } from '../../context/secrets.ts';
import { defineTool, type Tool } from '../../mcp/tool.ts';
import { measureJson, takeWithinBudget } from '../../results/size-limit.ts';
import { anyObject, collectionPath, defineOptionalString } from '../../schema/fields.ts';
import { getMaxResultChars, maxResultChars } from './omit-fields.ts';

/** Reserved for the fields other than `variables`. */
const RESERVED_CHARS = 500;

interface EnvironmentFields {
  name: string;
  variables?: { name: string }[];
}

export const readEnvironment: Tool = defineTool({
  name: 'read_environment',
  toolset: 'read',
  description: `Read an environment's variables. Secrets come by name only; literal credentials show as ${MASK}.`,
  input: v.strictObject({ collectionPath, name: defineOptionalString('Omit for all environments'), maxResultChars }),
  output: v.looseObject({
    name: defineOptionalString(),
    variables: v.optional(v.array(anyObject)),
    environments: v.optional(v.array(anyObject)),
  }),
  getMaxResultChars,
  async run({ collectionPath, name, ...limits }, { context }) {
    const { collection } = await context.collections.openCollection(collectionPath);
    const secrets = collectKnownSecrets(context, collection);
    const maxChars = getMaxResultChars(limits);
    const describeEnvironment = (name: string): EnvironmentFields => {
      const { model, warnings } = collection.environment(name);
      const fields = { name, extends: model.extends, variables: toVariableFields(model) };
      return maskCredentials(
        { ...fields, warnings: warnings.length ? warnings.map(({ message }) => message) : undefined },
        secrets,
      );
    };
    if (name !== undefined) return { ...fitVariables(describeEnvironment(name), maxChars) };

    const environments = collection.environmentNames().map((entry) => {
      try {
        return { ...describeEnvironment(entry) };
      } catch (error) {
        return { name: entry, error: (error as Error).message };
      }
    });
    if (measureJson({ environments }) <= maxChars) return { environments };
    return {
      omitted: 'The variables. Give name to read one environment.',
      environments: environments.map((environment) => ({ ...environment, variables: undefined })),
    };
  },
});

/**
 * Omits the longest variables until `environment` fits `maxChars`. None is truncated, as a caller may write it back.
 */
function fitVariables(environment: EnvironmentFields, maxChars: number): EnvironmentFields & { omitted?: string } {
  const totalChars = measureJson(environment);
  if (totalChars <= maxChars) return environment;
  const { variables = [] } = environment;
  const budget = maxChars - RESERVED_CHARS;
  const shortestFirst = variables
    .filter((entry) => measureJson(entry) <= budget)
    .sort((a, b) => measureJson(a) - measureJson(b));
  const includedVariables = new Set(takeWithinBudget(shortestFirst, budget));
  return {
    omitted: `The ${variables.length - includedVariables.size} longest variables. maxResultChars: ${totalChars} returns everything.`,
    ...environment,
    variables: variables.filter((variable) => includedVariables.has(variable)),
  };
}
