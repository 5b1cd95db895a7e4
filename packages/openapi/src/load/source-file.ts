import { KennelError } from '@kennel/bruno-core';
import { CORE_SCHEMA, load, mergeTag, type YAMLException } from 'js-yaml';
import { appendPointer, getChild, splitPointer, visitNodes } from '../json.ts';
import { MAX_EXPANSION, MAX_NESTING } from '../limits.ts';
import type { DocumentLocation } from '../model.ts';
import { type FindPosition, indexPositions } from './positions.ts';

/** A node of a source file. */
export interface Origin {
  file: SourceFile;
  pointer: string;
}

/** One parsed JSON or YAML file. Its indexes are built on first use. */
export class SourceFile {
  readonly location: string;
  readonly text: string;
  readonly root: unknown;
  #findPosition?: FindPosition;
  #identifiers?: Map<string, string>;

  constructor(location: string, data: string | Uint8Array) {
    this.location = location;
    this.text =
      typeof data === 'string' ? data.replace(/^\uFEFF/, '') : new TextDecoder(getEncoding(data)).decode(data);
    this.root = parseText(this.text, location);
  }

  /** Ignores the keys of `pointer` that are absent from the file, such as keys inserted by the Swagger 2 upgrade. */
  locatePointer(pointer: string): DocumentLocation {
    let node = this.root;
    const keys = splitPointer(pointer).filter((key) => {
      const child = getChild(node, key);
      if (child !== undefined) node = child;
      return child !== undefined;
    });
    this.#findPosition ??= indexPositions(this.text);
    return { file: this.location, ...this.#findPosition(keys), pointer: appendPointer('', ...keys) };
  }

  /** Returns the pointer of the schema whose `$id` is `identifier`, or whose `$anchor` is `identifier` after `#`. */
  findIdentifier(identifier: string): string | undefined {
    if (!this.#identifiers) {
      const identifiers = new Map<string, string>();
      if (/\$(id|anchor)\b/.test(this.text)) {
        visitNodes(this.root, ({ $id, $anchor }, pointer) => {
          if (typeof $id === 'string') identifiers.set($id, pointer);
          if (typeof $anchor === 'string') identifiers.set(`#${$anchor}`, pointer);
        });
      }
      this.#identifiers = identifiers;
    }
    return this.#identifiers.get(identifier);
  }
}

/** Windows PowerShell saves files as UTF-16 with a byte order mark. */
const getEncoding = (bytes: Uint8Array) => (bytes[0] === 0xff && bytes[1] === 0xfe ? 'utf-16le' : 'utf-8');

/** Parses JSON or YAML. An error never quotes `text`, which may be any file. */
function parseText(text: string, file: string): unknown {
  let root: unknown;
  try {
    // `JSON.parse` is much faster than the YAML parser, which is the fallback and locates JSON syntax errors.
    root = JSON.parse(text);
  } catch {
    root = parseYaml(text, file);
  }
  checkExpansion(root, text.length * 2 + MAX_EXPANSION, file);
  return root;
}

function parseYaml(text: string, file: string): unknown {
  try {
    return load(text, { schema: CORE_SCHEMA.withTags(mergeTag), json: true, maxDepth: MAX_NESTING });
  } catch (error) {
    const { line = 0, column = 0 } = (error as YAMLException).mark ?? {};
    throw new KennelError('INVALID_DOCUMENT', `The file is neither valid JSON nor valid YAML: see line ${line + 1}.`, {
      place: { file, line: line + 1, column: column + 1 },
    });
  }
}

/** Enforces `maxSize` on `root`, because YAML aliases can expand to a circular or exponentially large value. */
function checkExpansion(root: unknown, maxSize: number, file: string): void {
  let size = 0;
  (function measureNode(node: unknown, depth: number): void {
    size += typeof node === 'string' ? node.length + 1 : 1;
    if (depth > MAX_NESTING || size > maxSize) {
      const message =
        size > maxSize
          ? `YAML aliases expand the file to more than ${maxSize} characters.`
          : `The file is nested more than ${MAX_NESTING} levels deep.`;
      throw new KennelError('LIMIT_EXCEEDED', message, { place: { file, line: 1, column: 1 } });
    }
    if (typeof node !== 'object' || node === null) return;
    const isArray = Array.isArray(node);
    for (const [key, child] of Object.entries(node)) {
      if (!isArray) size += key.length;
      measureNode(child, depth + 1);
    }
  })(root, 0);
}
