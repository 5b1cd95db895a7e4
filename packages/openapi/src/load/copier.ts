import { isRecord } from '@kennel/bruno-core';
import { createDocumentError } from '../errors.ts';
import { appendPointer, type JsonObject, setChild } from '../json.ts';
import { MAX_EXPANSION, MAX_PATTERN_LENGTH } from '../limits.ts';
import type { DocumentWarning } from '../model.ts';
import { getChildType, isArrayType, isMapType, type NodeType } from './grammar.ts';
import type { Origin } from './source-file.ts';
import type { SourceSet } from './source-set.ts';

export interface Scope extends Origin {
  /** The pointer of the nearest enclosing schema with an `$id`, else the empty pointer. */
  resourcePointer: string;
  /** The nesting depth of inlined references at this node. */
  inlineDepth: number;
}

/** A reference that is not yet rewritten. `holder[key]` is its source text. */
export interface PendingReference {
  holder: JsonObject;
  key: string;
  type: NodeType;
  scope: Scope;
}

export type SourceWarning = Omit<DocumentWarning, 'place'> & { origin: Origin };

/** Copies source nodes by type. Omits malformed nodes, and records origins and references. */
export class Copier {
  readonly origins = new Map<object, Origin>();
  readonly references: PendingReference[] = [];
  readonly warnings: SourceWarning[] = [];
  readonly #sources: SourceSet;
  #copiedSize = 0;

  constructor(sources: SourceSet) {
    this.#sources = sources;
  }

  copyNode(value: unknown, type: NodeType, scope: Scope): unknown {
    this.#countSize(typeof value === 'string' ? value.length : 1, scope);
    if (type === 'data' && (typeof value !== 'object' || value === null)) return value;
    if (type === 'schema' && typeof value === 'boolean') return value;
    // Drafts before 2020-12 write a tuple as an array under `items`.
    if (type === 'schema' && Array.isArray(value) && scope.pointer.endsWith('/items')) type = 'schema[]';
    if (Array.isArray(value) && (type === 'data' || isArrayType(type))) {
      return value
        .map((item, index) => this.#copyChild(item, type, String(index), scope))
        .filter((item) => item !== undefined);
    }
    const defect = findDefect(value, type);
    if (!defect) return this.#copyObject(value as JsonObject, type, scope);
    this.warnings.push({ code: 'INVALID_DEFINITION', message: `${defect}; the value is ignored`, origin: scope });
    return undefined;
  }

  #copyObject(source: JsonObject, type: NodeType, scope: Scope): JsonObject {
    if (type === 'schema' && typeof source.$id === 'string') scope = { ...scope, resourcePointer: scope.pointer };
    const isReference = type !== 'data' && typeof source.$ref === 'string';
    const copy: JsonObject = {};
    for (const key of Object.keys(source)) {
      this.#countSize(key.length, scope);
      const child = isReference && key === '$ref' ? source.$ref : this.#copyChild(source[key], type, key, scope);
      if (child !== undefined) setChild(copy, key, child);
    }
    if (type === 'data') return copy;
    if (isReference) this.references.push({ holder: copy, key: '$ref', type, scope });
    if (isMapType(type) || type === 'paths' || type === 'responses') return copy;
    this.origins.set(copy, scope);
    if (type === 'schema' || type === 'parameter' || type === 'header') this.#inspectSchema(copy, scope);
    return copy;
  }

  #copyChild(value: unknown, parentType: NodeType, key: string, parent: Scope): unknown {
    const type = getChildType(parentType, key);
    const scope = type === 'data' ? parent : { ...parent, pointer: appendPointer(parent.pointer, key) };
    return this.copyNode(value, type, scope);
  }

  #inspectSchema({ pattern, patternProperties, discriminator, $dynamicRef }: JsonObject, scope: Scope): void {
    const patterns = [pattern, ...Object.keys(patternProperties ?? {})];
    if (patterns.some((source) => typeof source === 'string' && source.length > MAX_PATTERN_LENGTH)) {
      const message = `A pattern is longer than ${MAX_PATTERN_LENGTH} characters`;
      throw createDocumentError('LIMIT_EXCEEDED', message, scope.file.locatePointer(`${scope.pointer}/pattern`));
    }
    if ($dynamicRef !== undefined) {
      this.warnings.push({ code: 'UNSUPPORTED_KEYWORD', message: '$dynamicRef is not evaluated', origin: scope });
    }
    const mapping = isRecord(discriminator) && isRecord(discriminator.mapping) ? discriminator.mapping : {};
    for (const [key, target] of Object.entries(mapping)) {
      // Any other value is the name of a component schema.
      const isReference = typeof target === 'string' && /[#/]|\.(json|ya?ml)$/i.test(target);
      if (isReference) this.references.push({ holder: mapping, key, type: 'schema', scope });
    }
  }

  #countSize(size: number, { file, pointer }: Scope): void {
    this.#copiedSize += size;
    const maxSize = this.#sources.totalSize * 4 + MAX_EXPANSION;
    if (this.#copiedSize <= maxSize) return;
    const message = `References expand the document to more than ${maxSize} characters`;
    throw createDocumentError('LIMIT_EXCEEDED', message, file.locatePointer(pointer));
  }
}

function findDefect(value: unknown, type: NodeType): string | undefined {
  if (isArrayType(type)) return 'Expected an array';
  if (!isRecord(value)) return 'Expected an object';
  return type === 'parameter' && !value.in && typeof value.$ref !== 'string' ? 'A parameter needs "in"' : undefined;
}
