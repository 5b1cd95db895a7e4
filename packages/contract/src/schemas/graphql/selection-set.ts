import {
  type GraphQLArgument,
  type GraphQLField,
  type GraphQLInterfaceType,
  type GraphQLNamedType,
  type GraphQLObjectType,
  getNamedType,
  isInterfaceType,
  isLeafType,
  isObjectType,
  isRequiredArgument,
  isUnionType,
} from 'graphql';

export const PAGE_SIZE = 10;
const MAX_DEPTH = 3;
const MAX_FIELD_COUNT = 60;
const MAX_FIELDS_PER_TYPE = 30;
const MAX_UNION_MEMBERS = 5;

/** Returns the selection set for `type` at the greatest depth within `MAX_FIELD_COUNT`. It is empty for a leaf type. */
export function formatSelectionSet(type: GraphQLNamedType): string {
  for (let maxDepth = MAX_DEPTH; ; maxDepth--) {
    const budget = { fieldCount: maxDepth > 1 ? MAX_FIELD_COUNT : Number.POSITIVE_INFINITY };
    const selections = listSelections(type, { maxDepth, budget, ancestors: [] });
    if (budget.fieldCount >= 0) return isLeafType(type) ? '' : `{ ${selections.join(' ') || '__typename'} }`;
  }
}

interface SelectionContext {
  maxDepth: number;
  budget: { fieldCount: number };
  ancestors: GraphQLNamedType[];
}

function listSelections(type: GraphQLNamedType, outer: SelectionContext): string[] {
  const context = { ...outer, ancestors: [...outer.ancestors, type] };
  if (isObjectType(type)) return listFields(type, context);
  if (isInterfaceType(type)) return ['__typename', ...listFields(type, context)];
  if (!isUnionType(type)) return [];
  const typesByName = new Map<string, string>();
  const fragments = type
    .getTypes()
    .slice(0, MAX_UNION_MEMBERS)
    .flatMap((member) => {
      // Fields of two fragments may share a response name only if they have the same type.
      const fields = listFields(member, context, ({ name, type: fieldType }) =>
        typesByName.getOrInsert(name, String(fieldType)) === String(fieldType)
          ? name
          : `${name}_${member.name}: ${name}`,
      );
      return fields.length > 0 ? `... on ${member.name} { ${fields.join(' ')} }` : [];
    });
  return ['__typename', ...fragments];
}

/** Omits a field that is deprecated, has a required argument, or references an ancestor type. */
function listFields(
  type: GraphQLObjectType | GraphQLInterfaceType,
  context: SelectionContext,
  formatName = (field: GraphQLField<unknown, unknown>): string => field.name,
): string[] {
  const { maxDepth, budget, ancestors } = context;
  const selections: string[] = [];
  for (const field of Object.values(type.getFields())) {
    if (budget.fieldCount < 0 || selections.length === MAX_FIELDS_PER_TYPE) break;
    const fieldType = getNamedType(field.type);
    if (field.deprecationReason || field.args.some(isRequiredArgument)) continue;
    const isLeaf = isLeafType(fieldType);
    if (!isLeaf && (ancestors.length >= maxDepth || ancestors.includes(fieldType))) continue;
    const nested = listSelections(fieldType, context);
    if (!isLeaf && nested.length === 0) continue;
    budget.fieldCount--;
    const pageSize = field.args.some(isPageSizeArgument) ? `(first: ${PAGE_SIZE})` : '';
    selections.push(`${formatName(field)}${pageSize}${isLeaf ? '' : ` { ${nested.join(' ')} }`}`);
  }
  return selections;
}

/** Many servers require `first` for a connection, although the schema declares it optional. */
export function isPageSizeArgument({ name, type }: GraphQLArgument): boolean {
  return name === 'first' && String(type) === 'Int';
}
