import { abbreviateText } from '../describe/text.ts';
import type { SchemaOperation, SchemaOperationDescription } from './model.ts';

/** Maximum lengths in characters. The `types` limit applies separately to input types and output types. */
const MAX_LENGTHS = { description: 1000, signature: 2000, type: 2000, types: 4000, sample: 8000 };

interface TypeGraph<Type> {
  inputTypes: Type[];
  outputTypes: Type[];
  formatType(type: Type): string;
  listReferencedTypes(type: Type): Type[];
}

/** Describes an operation in bounded space. */
export function createDescription<Type>(
  { key, description, deprecated }: Pick<SchemaOperation, 'key' | 'description' | 'deprecated'>,
  signature: string,
  graph: TypeGraph<Type>,
  sample: object,
): SchemaOperationDescription {
  return {
    operation: key,
    description: description && abbreviateText(description, MAX_LENGTHS.description),
    deprecated: deprecated || undefined,
    signature: abbreviateText(signature, MAX_LENGTHS.signature),
    types: [...new Set([...formatTypes(graph.inputTypes, graph), ...formatTypes(graph.outputTypes, graph)])],
    ...(JSON.stringify(sample).length <= MAX_LENGTHS.sample
      ? { sample }
      : { sampleError: `The sample is longer than ${MAX_LENGTHS.sample} characters.` }),
  };
}

/** Formats the types that are reachable from `roots`, breadth first, until the budget is used. */
function formatTypes<Type>(roots: Type[], { formatType, listReferencedTypes }: TypeGraph<Type>): string[] {
  const queue = new Set(roots);
  const definitions: string[] = [];
  let remainingLength = MAX_LENGTHS.types;
  for (const type of queue) {
    const definition = abbreviateText(formatType(type), MAX_LENGTHS.type);
    remainingLength -= definition.length;
    if (remainingLength < 0) break;
    definitions.push(definition);
    for (const referenced of listReferencedTypes(type)) queue.add(referenced);
  }
  return definitions;
}
