// Syntax trees, for the rules that check source text which the model omits.
import { RULES as REQUEST_BLOCKS } from '../../bru/request.ts';
import { RULES as SHARED_BLOCKS } from '../../bru/shared.ts';
import { scanBlocks } from '../../bru/syntax/blocks.ts';
import type { Block } from '../../bru/syntax/tree.ts';
import type { SourceFile } from '../../model/collection.ts';
import { parseDocument } from '../../yml/document.ts';
import type { YamlNode } from '../../yml/node.ts';
import { memoizeLastResult } from '../framework/memoize.ts';
import { getTextWithoutBom } from '../framework/position.ts';
import type { SettingsFile } from '../framework/rule.ts';

export function isBru({ path }: SourceFile<unknown>): boolean {
  return path.toLowerCase().endsWith('.bru');
}

/** Returns an empty array for a YAML file. */
export const getBlocks: (file: SettingsFile) => Block[] = memoizeLastResult((file) =>
  isBru(file) ? scanBlocks(getTextWithoutBom(file), 'type' in file.model ? REQUEST_BLOCKS : SHARED_BLOCKS) : [],
);

/** Returns undefined for a `.bru` file. */
export const getDocument: (file: SourceFile<unknown>) => YamlNode | undefined = memoizeLastResult((file) =>
  isBru(file) ? undefined : parseDocument(getTextWithoutBom(file)),
);
