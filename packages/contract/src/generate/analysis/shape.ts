import {
  type FlatSchema,
  flattenSchema,
  generateValue,
  type OpenApiDocument,
  type Schema,
  validateValue,
} from '@kennel/bruno-openapi';

export type ValueType = 'string' | 'integer' | 'number' | 'boolean' | 'array' | 'object';

const MAX_UNION_DEPTH = 4;
const shapesByDocument = new WeakMap<OpenApiDocument, Map<unknown, Shape>>();

export function getShape(document: OpenApiDocument, schema: Schema = true): Shape {
  const isReference = typeof schema === 'object' && schema.$ref && Object.keys(schema).length === 1;
  return shapesByDocument
    .getOrInsertComputed(document, () => new Map())
    .getOrInsertComputed(isReference ? schema.$ref : schema, () => new Shape(document, schema));
}

/** A schema reduced to one type and one set of keywords. A union is reduced to its first non-null alternative. */
export class Shape {
  readonly keywords: FlatSchema;
  readonly type: ValueType | undefined;
  /** The name of the schema under `components`. */
  readonly name: string | undefined;
  /** Whether the schema also accepts values that `keywords` do not describe. */
  readonly isUnion: boolean = false;
  readonly #document: OpenApiDocument;
  readonly #schema: Schema;
  #properties: Map<string, Shape> | undefined;

  constructor(document: OpenApiDocument, schema: Schema) {
    this.#document = document;
    this.#schema = schema;
    this.name = getSchemaName(schema);
    this.keywords = flattenSchema(document, schema);
    for (let depth = 0; depth < MAX_UNION_DEPTH; depth++) {
      const { oneOf, anyOf, ...common } = this.keywords;
      const branches = (oneOf ?? anyOf ?? []).filter((branch) => `${flattenSchema(document, branch).type}` !== 'null');
      if (branches[0] === undefined) break;
      this.isUnion ||= branches.length > 1;
      this.name ??= getSchemaName(branches[0]);
      this.keywords = flattenSchema(document, { allOf: [branches[0], common] });
    }
    const types = this.keywords.type?.filter((type) => type !== 'null') ?? [];
    this.isUnion ||= types.length > 1;
    this.type = types[0] ?? inferType(this.keywords);
  }

  get properties(): ReadonlyMap<string, Shape> {
    this.#properties ??= new Map(
      Object.entries(this.keywords.properties).map(([name, schema]) => [name, getShape(this.#document, schema)]),
    );
    return this.#properties;
  }

  get items(): Shape {
    return getShape(this.#document, this.keywords.items);
  }

  get additionalProperties(): Shape {
    return getShape(this.#document, this.keywords.additionalProperties || true);
  }

  get isNumeric(): boolean {
    return this.type === 'integer' || this.type === 'number';
  }

  get isBinary(): boolean {
    return this.keywords.format === 'binary' || this.keywords.contentMediaType === 'application/octet-stream';
  }

  /** The values of `const` or `enum`, the default first. */
  get permittedValues(): unknown[] | undefined {
    const { const: constant, enum: values, default: defaultValue } = this.keywords;
    if (constant !== undefined) return [constant];
    return values
      ?.filter((value: unknown) => value !== null && value !== '')
      .sort((left: unknown, right: unknown) => Number(right === defaultValue) - Number(left === defaultValue));
  }

  /** Returns the shape at `path`, where a number selects an array's items. */
  getDescendant(path: readonly (string | number)[]): Shape | undefined {
    return path.reduce<Shape | undefined>(
      (shape, key) => (typeof key === 'number' ? shape?.items : shape?.properties.get(key)),
      this,
    );
  }

  isValid(value: unknown): boolean {
    return validateValue(this.#document, this.#schema, value, 'request').length === 0;
  }

  generateValue(options: Parameters<typeof generateValue>[2]): unknown {
    return generateValue(this.#document, this.#schema, options);
  }
}

function getSchemaName(schema: Schema): string | undefined {
  if (typeof schema !== 'object') return undefined;
  return schema.allOf?.length === 1 ? getSchemaName(schema.allOf[0] as Schema) : schema.$ref?.split('/').at(-1);
}

function inferType({ properties, items }: FlatSchema): ValueType | undefined {
  if (Object.keys(properties).length > 0) return 'object';
  return items ? 'array' : undefined;
}
