import { isRecord } from '@kennel/bruno-core';
import type { Shape } from '../syntax/blocks.ts';
import { removeIndent } from '../syntax/text.ts';
import type { Block, Pair } from '../syntax/tree.ts';

/**
 * Defines the syntax of a block and its mapping to the block data, the untyped record from which the model is built.
 */
export interface BlockRule {
  shape: Shape;
  /** The path in the block data at which the result of `read` is stored. */
  target: string[];
  read(block: Block, text: string): unknown;
  /** Additional members that are merged into the block data if the block is present. */
  implies?: Record<string, unknown>;
}

export type BlockRules = ReadonlyMap<string, BlockRule>;

export function createPairsRule(target: string, read: (pairs: Pair[]) => unknown): BlockRule {
  return { shape: 'request', target: target.split('.'), read: ({ pairs }) => read(pairs) };
}

export function createTextRule(target: string): BlockRule {
  return {
    shape: 'text',
    target: target.split('.'),
    read: ({ content }, text) => removeIndent(text.slice(content.start, content.end)),
  };
}

/** Returns `rules` with `shape` as the grammar of each dictionary block. */
export function applyGrammar(shape: Shape, rules: Record<string, BlockRule>): BlockRules {
  const entries = Object.entries(rules);
  return new Map(entries.map(([name, rule]) => [name, rule.shape === 'text' ? rule : { ...rule, shape }]));
}

export function buildBlockData<Data>(text: string, blocks: Block[], rules: BlockRules): Data {
  const data = {};
  for (const block of blocks) {
    const rule = rules.get(block.name);
    if (!rule) continue;
    mergeNestedValue(data, rule.target, rule.read(block, text));
    if (rule.implies) mergeValues(data, structuredClone(rule.implies));
  }
  return data as Data;
}

function mergeNestedValue(
  destination: Record<string, unknown>,
  target: string[],
  addition: unknown,
  depth = 0,
): object {
  const key = target[depth] ?? '';
  const existing = destination[key];
  const isLast = depth === target.length - 1;
  destination[key] = isLast
    ? mergeValues(existing, addition)
    : mergeNestedValue(isRecord(existing) ? existing : {}, target, addition, depth + 1);
  return destination;
}

/**
 * Merges `addition` into `destination`: arrays are concatenated, records are merged recursively, and other values are
 * replaced.
 */
export function mergeValues(destination: unknown, addition: unknown): unknown {
  if (Array.isArray(destination) && Array.isArray(addition)) {
    for (const item of addition) destination.push(item);
    return destination;
  }
  if (!isRecord(destination) || !isRecord(addition)) return addition === undefined ? destination : addition;
  for (const key of Object.keys(addition)) {
    if (key !== '__proto__')
      destination[key] = Object.hasOwn(destination, key) ? mergeValues(destination[key], addition[key]) : addition[key];
  }
  return destination;
}
