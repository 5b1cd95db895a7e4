import { RULES as REQUEST_BLOCKS } from '../../bru/request.ts';
import { RULES as SHARED_BLOCKS } from '../../bru/shared.ts';
import { scanBlocks } from '../../bru/syntax/blocks.ts';
import { scanEnvironment } from '../../bru/syntax/environment.ts';
import { FENCE } from '../../bru/syntax/text.ts';
import type { Block } from '../../bru/syntax/tree.ts';
import type { FileKind } from '../../model/file-kinds.ts';

export function scanFileBlocks(kind: FileKind, text: string): Block[] {
  if (kind === 'environment') return scanEnvironment(text);
  return scanBlocks(text, kind === 'request' ? REQUEST_BLOCKS : SHARED_BLOCKS);
}

export function isTextBlock(kind: FileKind, { name }: Block): boolean {
  return kind !== 'environment' && REQUEST_BLOCKS.get(name)?.shape === 'text';
}

/**
 * Converts line ends to CRLF, except inside a `'''` value outside environments, where Bruno parses a carriage return as
 * content.
 */
export function convertBruToCrlf(kind: FileKind, text: string): string {
  const pairs = kind === 'environment' ? [] : scanFileBlocks(kind, text).flatMap((block) => block.pairs);
  const fenced = pairs.filter(({ value, valueStart }) => text.startsWith(FENCE, valueStart) && value.includes('\n'));
  return text.replaceAll('\n', (_, offset: number) =>
    fenced.some(({ valueStart, end }) => offset > valueStart && offset < end) ? '\n' : '\r\n',
  );
}
