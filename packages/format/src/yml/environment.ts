import { validatedEnvironmentExtendsFrom } from '@usebruno/common/utils';
import type { DataType, Environment, EnvironmentVariable, ExternalSecrets } from '../model/index.ts';
import { SECRET_REFERENCE_FIELDS } from '../source/secret-providers.ts';
import { readRawDescription, toEntry, toTypedEntry } from './entries.ts';
import type { YamlNode } from './node.ts';

export function toEnvironment(document: YamlNode): Environment {
  const parents = validatedEnvironmentExtendsFrom(document.get('extends').raw);
  const externalSecrets = toExternalSecrets(document.get('externalSecrets'));
  return {
    name: document.get('name').toText('Untitled Environment'),
    variables: document.get('variables').listRows().map(toVariable),
    color: document.get('color').getValueOrDefault(null),
    ...(parents && { extends: parents }),
    ...(externalSecrets && { externalSecrets }),
  };
}

function toVariable(row: YamlNode): EnvironmentVariable {
  if (row.requireMapping().get('secret').raw !== true) return { ...toTypedEntry(row), type: 'text', secret: false };
  const dataType = row.get('type').getValueOrDefault<DataType | 'string' | 'null'>('string');
  return {
    ...toEntry(row, readRawDescription),
    value: '',
    type: 'text',
    secret: true,
    ...(dataType !== 'string' && dataType !== 'null' && { dataType }),
  };
}

function toExternalSecrets(secrets: YamlNode): ExternalSecrets | undefined {
  const type = secrets.get('type').toText();
  const referenceField = SECRET_REFERENCE_FIELDS.get(type);
  if (!referenceField) return undefined;
  const variables = secrets
    .get('variables')
    .listElements()
    .filter((row) => row.get('name').raw)
    .map((row) => ({
      name: row.get('name').toText(),
      enabled: row.isEnabled,
      [referenceField]: row.get(referenceField).toText(),
    }));
  return { type, variables };
}
