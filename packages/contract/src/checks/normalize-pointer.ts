import { hash } from 'node:crypto';
import { isCredentialName } from '@kennel/bruno-format';
import {
  appendPointer,
  type FlatSchema,
  flattenSchema,
  getChild,
  type OpenApiDocument,
  type Schema,
  splitPointer,
  type Violation,
} from '@kennel/bruno-openapi';

interface NormalizedPointer {
  pointer: string;
  /** Whether the value is, or is inside, a credential or a `writeOnly` property. */
  isConfidential: boolean;
}

/** A normalized location in the value. */
interface Node extends NormalizedPointer {
  parent?: Node;
  schema?: Schema;
  /** The schemas that may apply to the value, with their alternatives. */
  variants: FlatSchema[];
  children: Map<string, Node>;
}

const NAMING_KEYWORDS = new Set(['required', 'dependentRequired']);
const CLOSING_KEYWORDS = new Set(['additionalProperties', 'unevaluatedProperties']);

/**
 * Returns a function that makes a violation's pointer independent of the data in `value`. An index or an undeclared key
 * becomes `*`, and the repeated levels of a recursive schema are removed.
 */
export function createPointerNormalizer(
  document: OpenApiDocument,
  rootSchema: Schema,
  value: unknown,
): (violation: Violation) => NormalizedPointer {
  function createNode(parent: Node | undefined, key: string, schemas: Schema[]): Node {
    for (let ancestor = parent; ancestor; ancestor = ancestor.parent) {
      if (typeof ancestor.schema === 'object' && ancestor.schema === schemas[0]) return ancestor;
    }
    const variants = listVariants(document, schemas);
    const isSecret = isCredentialName(key) || variants.some((flat) => flat.writeOnly || flat.format === 'password');
    const pointer = parent ? appendPointer(parent.pointer, key) : '';
    const isConfidential = isSecret || Boolean(parent?.isConfidential);
    return { parent, schema: schemas[0], variants, children: new Map(), pointer, isConfidential };
  }

  function getChildNode(node: Node, parentValue: unknown, key: string): Node {
    // A discriminator variant may extend its parent schema with `allOf`, so the parent does not list it.
    const variants = node.variants.flatMap((flat) =>
      flat.discriminator && node.schema
        ? [flat, flattenSchema(document, node.schema, { value: parentValue, direction: 'response' })]
        : flat,
    );
    const isItem = Array.isArray(parentValue);
    const declared = isItem ? [] : variants.flatMap((flat) => (getChild(flat.properties, key) as Schema) ?? []);
    const normalizedKey = declared.length > 0 ? key : '*';
    const listUndeclaredKeySchemas = (flat: FlatSchema): (Schema | undefined)[] =>
      isItem
        ? [flat.items, ...(flat.prefixItems ?? [])]
        : [flat.additionalProperties, ...Object.values(flat.patternProperties ?? {})];
    const tags = node.variants.map(
      ({ discriminator }) => discriminator && getChild(parentValue, discriminator.propertyName),
    );
    return node.children.getOrInsertComputed(JSON.stringify([isItem, normalizedKey, tags]), () => {
      const schemas = declared.length > 0 ? declared : variants.flatMap(listUndeclaredKeySchemas);
      return createNode(
        node,
        normalizedKey,
        schemas.filter((schema) => schema !== undefined),
      );
    });
  }

  const root = createNode(undefined, '', [rootSchema]);
  return ({ instancePointer, keyword }) => {
    const keys = splitPointer(instancePointer);
    const lastKey = NAMING_KEYWORDS.has(keyword) || CLOSING_KEYWORDS.has(keyword) ? keys.pop() : undefined;
    let [node, current, isConfidential] = [root, value, root.isConfidential];
    for (const key of keys) {
      node = getChildNode(node, current, key);
      current = getChild(current, key);
      isConfidential ||= node.isConfidential || isCredentialName(key);
    }
    if (lastKey === undefined) return { pointer: node.pointer, isConfidential };
    const name = NAMING_KEYWORDS.has(keyword) ? lastKey : normalizeForbiddenKey(node, lastKey);
    return { pointer: appendPointer(node.pointer, name), isConfidential: isConfidential || isCredentialName(lastKey) };
  };
}

/** Hashing `key` omits it from the baseline but still distinguishes new forbidden properties from known ones. */
function normalizeForbiddenKey({ variants }: Node, key: string): string {
  return variants.some((flat) => flat.patternProperties) ? '*' : `*${hash('sha256', key).slice(0, 8)}`;
}

function listVariants(document: OpenApiDocument, schemas: Schema[]): FlatSchema[] {
  const pending = new Set(schemas);
  const variants: FlatSchema[] = [];
  for (const schema of pending) {
    const flat = flattenSchema(document, schema);
    variants.push(flat);
    const { oneOf = [], anyOf = [], dependentSchemas = {} } = flat;
    for (const branch of [...oneOf, ...anyOf, flat.then, flat.else, ...Object.values(dependentSchemas)]) {
      if (branch) pending.add(branch);
    }
  }
  return variants;
}
