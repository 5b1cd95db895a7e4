import { isRecord } from '@kennel/bruno-core';
import protobuf from 'protobufjs';
import { TransportError } from '../common/errors.ts';

const BASE64 = /^[A-Za-z\d+/]*={0,2}$/;
const CANONICAL_INTEGER = /^(?:0|-?[1-9]\d*)$/;

/** The encoder drops unknown fields and coerces invalid values, so an invalid message would be sent altered. */
export function validateMessage(type: protobuf.Type, message: unknown, path = ''): asserts message is object {
  const fields = type.fieldsArray.map(({ name }) => name);
  const typeName = type.fullName.slice(1);
  if (!isRecord(message)) throw createValidationError(path, `must be an object with the fields of ${typeName}`, fields);

  if (typeName === 'google.protobuf.Any' && '@type' in message) {
    const { '@type': url, ...packed } = message;
    const packedType = type.root.lookup(String(url).replace(/.*\//, ''));
    if (!(packedType instanceof protobuf.Type)) throw createValidationError(path, `has the unknown @type ${url}`);
    validateMessage(packedType, packed, path);
    return;
  }

  for (const [name, value] of Object.entries(message)) {
    const fieldPath = path ? `${path}.${name}` : name;
    if (fields.includes(name)) validateField(type.fields[name] as protobuf.Field, value, fieldPath);
    // A decoded response names the set field of each oneof, and must be valid as a request.
    else if (!type.oneofsArray.some((oneof) => oneof.name === name && oneof.oneof.includes(value as string)))
      throw createValidationError(fieldPath, `is not in ${typeName}`, fields);
  }
  for (const { name, oneof } of type.oneofsArray) {
    const setFields = oneof.filter((field) => message[field] != null);
    if (setFields.length > 1)
      throw createValidationError(path, `sets ${setFields.join(' and ')}, but the oneof ${name} holds only one`);
  }
}

function validateField(field: protobuf.FieldBase, value: unknown, path: string): void {
  if (value === null) return;
  if (field instanceof protobuf.MapField) {
    if (!isRecord(value)) throw createValidationError(path, 'must be an object');
    for (const [key, item] of Object.entries(value)) {
      if (!isValidMapKey(field.keyType, key))
        throw createValidationError(path, `has the key "${key}", which is not of the type ${field.keyType}`);
      validateValue(field, item, `${path}.${key}`);
    }
  } else if (field.repeated) {
    if (!Array.isArray(value)) throw createValidationError(path, 'must be a list');
    for (const [index, item] of value.entries()) validateValue(field, item, `${path}[${index}]`);
  } else {
    validateValue(field, value, path);
  }
}

function validateValue({ type, resolvedType }: protobuf.FieldBase, value: unknown, path: string): void {
  if (resolvedType instanceof protobuf.Type) {
    validateMessage(resolvedType, value, path);
  } else if (resolvedType) {
    const names = Object.keys(resolvedType.values);
    if (!Number.isInteger(value) && !names.includes(value as string))
      throw createValidationError(path, `must be a value of ${resolvedType.name}`, names);
  } else if (type.endsWith('64') && Number.isInteger(value) && !Number.isSafeInteger(value)) {
    throw createValidationError(path, 'loses precision as a JSON number, so it must be in quotes');
  } else if (!isValidScalar(type, value)) {
    throw createValidationError(path, `must be of the type ${type}${type === 'bytes' ? ', in base64' : ''}`);
  }
}

function isValidMapKey(type: string, key: string): boolean {
  if (type === 'string') return true;
  if (type === 'bool') return key === 'true' || key === 'false';
  // protobufjs parses any other 8-character string as the raw bytes of a 64-bit key.
  return CANONICAL_INTEGER.test(key) && isValidScalar(type, key);
}

function isValidScalar(type: string, value: unknown): boolean {
  if (type === 'bool') return typeof value === 'boolean';
  if (type === 'bytes') return typeof value === 'string' ? BASE64.test(value) : Array.isArray(value);
  if (typeof value === 'object') return false;
  if (type === 'string') return true;
  const text = String(value);
  if (type === 'float' || type === 'double') return text === 'NaN' || (text !== '' && !Number.isNaN(Number(text)));
  if (!/^-?\d+$/.test(text)) return false;
  const truncate = /^(uint|fixed)/.test(type) ? BigInt.asUintN : BigInt.asIntN;
  return truncate(Number(type.slice(-2)), BigInt(text)) === BigInt(text);
}

function createValidationError(path: string, problem: string, candidates?: string[]): TransportError {
  return new TransportError('INVALID_MESSAGE', `${path ? `The field "${path}"` : 'The message'} ${problem}`, {
    candidates,
  });
}
