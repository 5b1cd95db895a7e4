import protobuf from 'protobufjs';

const MAX_DEPTH = 4;
/** After this many fields, only the `required` fields of proto2 are set. */
const MAX_FIELD_COUNT = 200;

/** The well-known types whose valid values are narrower than their field types. */
const WELL_KNOWN_SAMPLES = new Map<string, object>([
  ['.google.protobuf.Any', { type_url: 'type.googleapis.com/google.protobuf.Empty' }],
  ['.google.protobuf.Duration', { seconds: '1' }],
  ['.google.protobuf.FieldMask', { paths: [] }],
  ['.google.protobuf.Timestamp', { seconds: '1704067200' }],
]);

/** Returns a sample message of type `root` in Bruno's JSON format, with one member per oneof and no recursion. */
export function createSampleMessage(root: protobuf.Type): object {
  let remainingCount = MAX_FIELD_COUNT;

  function createMessage(type: protobuf.Type, ancestors: protobuf.Type[]): object {
    const wellKnownSample = WELL_KNOWN_SAMPLES.get(type.fullName);
    if (wellKnownSample) return wellKnownSample;
    const path = [...ancestors, type];
    const populatedOneofs = new Set<protobuf.OneOf>();
    const entries = type.fieldsArray.flatMap((field) => {
      const { resolvedType, partOf, required } = field;
      const isMessage = resolvedType instanceof protobuf.Type;
      if (isMessage && path.includes(resolvedType)) return [];
      const isTooLarge = remainingCount <= 0 || (isMessage && path.length >= MAX_DEPTH);
      const isOmitted = field.options?.deprecated || field.declaringField || (partOf && populatedOneofs.has(partOf));
      if (!required && (isTooLarge || isOmitted)) return [];
      if (partOf) populatedOneofs.add(partOf);
      remainingCount--;
      const value = isMessage ? createMessage(resolvedType, path) : createLeafValue(field);
      if (field instanceof protobuf.MapField)
        return [[field.name, { [String(createScalar(field.keyType, 'key'))]: value }]];
      return [[field.name, field.repeated ? [value] : value]];
    });
    return Object.fromEntries(entries);
  }

  return createMessage(root, []);
}

/** By convention the enum value 0 means "unspecified", so a nonzero value is preferred. */
function createLeafValue({ type, resolvedType }: protobuf.FieldBase): unknown {
  if (!(resolvedType instanceof protobuf.Enum)) return createScalar(type, 'string');
  const values = Object.entries(resolvedType.values);
  return (values.find(([, number]) => number !== 0) ?? values[0])?.[0];
}

function createScalar(type: string, text: string): unknown {
  if (type === 'string') return text;
  if (type === 'bytes') return btoa(text);
  if (type === 'bool') return true;
  if (type === 'float' || type === 'double') return 1.5;
  return type.endsWith('64') ? '1' : 1;
}
