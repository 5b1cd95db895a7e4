import type { KennelWarning } from '@kennel/bruno-core';
import { KennelError, type SourcePosition } from '@kennel/bruno-core';
import type { SourceFile } from '../model/collection.ts';
import { createPositionFinder } from './positions.ts';
import { type Locator, type ModelPath, type Reader, TextParseError } from './reader.ts';

const BOM = '\uFEFF';

export type FileName = Pick<SourceFile<unknown>, 'path' | 'absolutePath'>;

export function parseSource<Model>(name: FileName, content: string, reader: Reader<Model>): SourceFile<Model> {
  const { path, absolutePath } = name;
  const hasBom = content.startsWith(BOM);
  const text = hasBom ? content.slice(1) : content;
  const warnings: KennelWarning[] = [];
  if (hasBom)
    warnings.push({
      code: 'BYTE_ORDER_MARK',
      message: `${path} starts with a byte order mark, which Bruno may refuse. Save it as plain UTF-8.`,
    });
  if (path.endsWith('.yaml'))
    warnings.push({ code: 'YAML_EXTENSION', message: `Bruno does not read ${path}. Rename it to end in .yml.` });

  let locator: Locator | undefined;
  let findPosition: ((offset: number) => SourcePosition) | undefined;
  function locate(...modelPath: ModelPath): SourcePosition | undefined {
    locator ??= reader.createLocator?.(text);
    findPosition ??= createPositionFinder(path, text);
    const offset = locator?.(modelPath);
    return offset === undefined ? undefined : findPosition(offset);
  }

  return { path, absolutePath, text: content, model: readModel(path, text, reader), warnings, locate };
}

function readModel<Model>(path: string, text: string, reader: Reader<Model>): Model {
  try {
    if (text.slice(0, 4).includes('\0'))
      throw new TextParseError(0, 'The file is not UTF-8 text.', 'Save it as UTF-8.');
    return reader.read(text);
  } catch (error) {
    if (!(error instanceof TextParseError)) throw error;
    const place = createPositionFinder(path, text)(error.offset);
    throw new KennelError(error.code, error.message, { place, remedy: error.remedy });
  }
}
