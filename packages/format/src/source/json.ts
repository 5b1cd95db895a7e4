import { isRecord } from '@kennel/bruno-core';
import type { CollectionConfig, Environment, EnvironmentVariable } from '../model/index.ts';
import { locateJsonError, parseExactJson } from './json-text.ts';
import { createEmptyFileError, type Reader, TextParseError } from './reader.ts';

export const jsonConfigReader: Reader<CollectionConfig> = { read: parseObject };

/** Parses one environment in Bruno's JSON export format. */
export const jsonEnvironmentReader: Reader<Environment> = {
  read(text) {
    const { name, variables, externalSecrets }: Environment = parseObject(text);
    if (!Array.isArray(variables)) {
      const remedy = 'Write {"variables": [{"name": "host", "value": "example.com"}]}.';
      throw new TextParseError(0, 'The environment has no "variables" list.', remedy);
    }
    return {
      name,
      variables: variables.filter(Boolean).map(applyVariableDefaults),
      ...(externalSecrets && { externalSecrets }),
    };
  },
};

function applyVariableDefaults({ name, value, enabled, secret }: EnvironmentVariable): EnvironmentVariable {
  return { name, value, type: 'text', enabled: enabled !== false, secret: secret || false };
}

function parseObject(text: string): Record<string, unknown> {
  if (!text.trim()) throw createEmptyFileError();
  let value: unknown;
  try {
    value = parseExactJson(text);
  } catch {
    // The message of `JSON.parse` quotes `text`, which may contain a secret.
    const { offset } = locateJsonError(text);
    throw new TextParseError(offset, 'The file is not valid JSON.', 'Look for a comment, or a stray comma or quote.');
  }
  if (!isRecord(value)) throw new TextParseError(0, 'The file does not hold a JSON object.', 'Write {...} at the top.');
  return value;
}
