import type { Locator, ModelPath } from '../source/reader.ts';
import { toSnakeCase } from './blocks/oauth2.ts';
import type { BlockRules } from './blocks/rule.ts';
import { scanBlocks } from './syntax/blocks.ts';
import type { Block } from './syntax/tree.ts';

const META_FIELDS: unknown[] = ['name', 'type', 'seq', 'tags'];
const ENDPOINT_FIELDS: unknown[] = ['url', 'method', 'methodType', 'protoPath'];
const ENDPOINTS = ['http', 'grpc', 'ws'];
/** Each of these blocks maps to one array element. In other blocks, each pair maps to one element. */
const ITEM_BLOCKS = ['example', 'body:grpc', 'body:ws'];

export function createBlockLocator(text: string, rules: BlockRules): Locator {
  const blocksByTarget = new Map<string, Block[]>();
  for (const block of scanBlocks(text, rules)) {
    const target = rules.get(block.name)?.target.join('.') ?? '';
    blocksByTarget.getOrInsert(target, []).push(block);
  }

  function findOffset(path: ModelPath): number | undefined {
    for (let length = path.length; length > 0; length--) {
      const blocks = blocksByTarget.get(path.slice(0, length).join('.'));
      const last = blocks?.at(-1);
      if (!blocks || !last) continue;
      const [segment, key] = path.slice(length);
      if (typeof segment === 'number') return findItemOffset(blocks, segment, key);
      if (segment !== undefined) return findFieldOffset(blocks, segment);
      if (rules.get(last.name)?.shape !== 'text') return blocks[0]?.start;
      return last.content.start + (text.startsWith('  ', last.content.start) ? 2 : 0);
    }
    return undefined;
  }

  return (path) =>
    toBlockDataPaths(path)
      .map(findOffset)
      .find((offset) => offset !== undefined);
}

/** Returns the paths in the block data from which the member at `modelPath` can originate. */
function toBlockDataPaths(modelPath: ModelPath): ModelPath[] {
  if (META_FIELDS.includes(modelPath[0])) return [['meta', ...modelPath]];
  const path = modelPath[0] === 'request' ? modelPath.slice(1) : modelPath;
  const [part = '', ...rest] = path;
  const inEndpoint = ENDPOINTS.map((endpoint) => [endpoint, part]);
  if (part === 'method') return [...inEndpoint, ['http']];
  if (ENDPOINT_FIELDS.includes(part) || rest[0] === 'mode') return [...inEndpoint, path];
  return part === 'headers' ? [path, ['metadata', ...rest]] : [path];
}

function findItemOffset(blocks: Block[], index: number, key: string | number | undefined): number | undefined {
  if (ITEM_BLOCKS.includes(blocks[0]?.name ?? '')) return blocks[index]?.start;
  let remaining = index;
  for (const { pairs } of blocks) {
    const pair = pairs[remaining];
    if (pair) return key === 'value' ? pair.valueStart : pair.start;
    remaining -= pairs.length;
  }
  return undefined;
}

function findFieldOffset(blocks: Block[], name: string): number | undefined {
  const keys = [name, toSnakeCase(name)];
  return blocks.flatMap(({ pairs }) => pairs).findLast(({ key }) => keys.includes(key))?.valueStart;
}
