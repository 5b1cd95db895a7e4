import { isBrunoVariableDataType, parseValueByDataType } from '@usebruno/common/utils';
import type { Assertion, DataType, Entry, Header, Param, Variable, VariableValue } from '../model/index.ts';
import type { YamlNode } from './node.ts';

/** Accepts a string, or a mapping that has the string in `content`. */
export function readRichText(value: YamlNode): string {
  return typeof value.raw === 'string' ? value.raw : value.get('content').getValueOrDefault('');
}

/** Returns null if the text is only whitespace. */
export function readNonBlankText(value: YamlNode): string | null {
  const content = value.get('content');
  if (!content.isMissing && typeof content.raw !== 'string') content.throwTypeError('text');
  return readRichText(value).trim() ? readRichText(value) : null;
}

/** Omits a description that is only whitespace. */
export function readDescription(row: YamlNode): { description?: string } | undefined {
  const description = readNonBlankText(row.get('description'));
  return description ? { description } : undefined;
}

/** Preserves a description that is only whitespace. */
export function readRawDescription(row: YamlNode): { description?: string } | undefined {
  const node = row.get('description');
  return node.raw ? { description: readRichText(node) } : undefined;
}

export function toEntry(row: YamlNode, getDescription = readDescription): Entry {
  return {
    name: row.get('name').toText(),
    value: row.get('value').toText(),
    enabled: row.isEnabled,
    ...getDescription(row),
  };
}

export function toHeaders(list: YamlNode): Header[] {
  return list.listRows().map((row) => toEntry(row.requireMapping(), readRawDescription));
}

export function toParams(list: YamlNode): Param[] {
  return list.listRows().map((row) => ({ type: row.get('type').raw as Param['type'], ...toEntry(row) }));
}

export function toAssertions(list: YamlNode): Assertion[] {
  return list.listRows().map((row) => {
    const [operator, operand] = [row.get('operator'), row.get('value')];
    const value = operand.isMissing ? operator.toText() : `${operator.raw} ${operand.toText()}`;
    return { name: row.get('expression').toText(), value, enabled: row.isEnabled, ...readDescription(row) };
  });
}

/** The `value` of `row` is a string or a `{type, data}` mapping. */
export function toTypedEntry(row: YamlNode): Entry<VariableValue> & { dataType?: DataType } {
  const entry = toEntry(row, readRawDescription);
  const value = row.get('value');
  if (!value.has('type') || !value.has('data')) return entry;
  const [dataType, data] = [value.get('type').raw, value.get('data').toText()];
  if (!isBrunoVariableDataType(dataType) || dataType === 'string') return { ...entry, value: data };
  return { ...entry, value: parseValueByDataType(data, dataType), dataType };
}

export function toVariables(list: YamlNode): Variable[] {
  return list.listRows().map((row) => ({ local: false, ...toTypedEntry(row) }));
}

export function listPostResponseActions(list: YamlNode): YamlNode[] {
  return list
    .listRows()
    .filter((row) => row.get('type').raw === 'set-variable' && row.get('phase').raw === 'after-response');
}

export function toPostResponseVariables(list: YamlNode): Variable<string>[] {
  return listPostResponseActions(list).map((row) => ({
    name: row.get('variable').get('name').toText(),
    value: row.get('selector').get('expression').toText(),
    enabled: row.isEnabled,
    local: false,
    ...readRawDescription(row),
  }));
}
