import { validatedEnvironmentExtendsFrom } from '@usebruno/common/utils';
import type { Environment, EnvironmentVariable } from '../model/index.ts';
import type { Reader } from '../source/reader.ts';
import { SECRET_REFERENCE_FIELDS } from '../source/secret-providers.ts';
import { applyDataType, toEntry } from './blocks/entries.ts';
import { mergeValues } from './blocks/rule.ts';
import { EXTERNAL_SECRETS, scanEnvironment } from './syntax/environment.ts';
import type { Block, Pair } from './syntax/tree.ts';

export const environmentReader: Reader<Environment> = {
  read(text) {
    const blocks = scanEnvironment(text);
    const environment: Environment = blocks.length > 0 ? {} : { variables: [] };
    for (const block of blocks) mergeValues(environment, readBlock(block));
    return environment;
  },

  createLocator(text) {
    const blocks = scanEnvironment(text);
    const variables = blocks.flatMap(({ name, pairs }) => {
      if (name === 'vars') return pairs.flatMap((pair) => toRows(pair).map(() => pair));
      return name === 'vars:secret' ? pairs : [];
    });
    return ([part, index, key]) => {
      if (part === 'variables' && typeof index === 'number') {
        return key === 'value' ? variables[index]?.valueStart : variables[index]?.start;
      }
      return blocks.find((block) => String(part) in readBlock(block))?.start;
    };
  },
};

function readBlock({ name, pairs }: Block): object {
  switch (name) {
    case 'vars':
      return { variables: pairs.flatMap(toRows) };
    case 'vars:secret':
      return { variables: pairs.map((pair) => toVariable(pair, true)) };
    case 'color:':
      return { color: pairs[0]?.value };
    case 'extends:':
      return readParents(pairs[0]?.value);
    case 'extends':
      return readParents(pairs.map((pair) => pair.key));
    default:
      return readExternalSecrets(name.slice(EXTERNAL_SECRETS.length), pairs);
  }
}

function toVariable(pair: Pair, secret: boolean): EnvironmentVariable {
  return applyDataType<EnvironmentVariable>({ ...toEntry(pair), secret, type: 'text' });
}

/** If `pair` has several `@description` annotations, each but the last becomes a separate row with an empty name. */
function toRows(pair: Pair): EnvironmentVariable[] {
  const variable = toVariable(pair, false);
  const { annotations = [], enabled } = variable;
  const descriptions = annotations.filter(({ name }) => name === 'description');
  if (descriptions.length < 2) return [variable];

  const otherAnnotations = annotations.filter(({ name }) => name !== 'description');
  return descriptions.map((annotation, index) => {
    const description = annotation.value ?? '';
    return index === descriptions.length - 1
      ? { ...variable, annotations: [...otherAnnotations, annotation], description }
      : { name: '', value: '', enabled, annotations: [annotation], description, secret: false, type: 'text' };
  });
}

function readParents(value: unknown): object {
  const parents = validatedEnvironmentExtendsFrom(value);
  return parents ? { extends: parents } : {};
}

function readExternalSecrets(type: string, pairs: Pair[]): object {
  const referenceField = SECRET_REFERENCE_FIELDS.get(type);
  if (!referenceField) return {};
  const variables = pairs
    .flatMap(toRows)
    .filter(({ name }) => name)
    .map(({ name, value, enabled, annotations }) => ({
      name,
      [referenceField]: typeof value === 'string' ? value : '',
      enabled,
      ...(annotations && { annotations }),
    }));
  return { externalSecrets: { type, variables } };
}
