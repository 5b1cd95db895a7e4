import { parse as parsePath } from 'node:path';
import { isRecord, KennelError } from '@kennel/bruno-core';
import { appendPointer, asObject, type JsonObject, setChild, splitPointer } from '../json.ts';
import { MAX_NESTING } from '../limits.ts';
import { describeUnresolvedReference, formatReference, UNRESOLVED_PREFIX } from '../references.ts';
import { Copier, type PendingReference, type Scope, type SourceWarning } from './copier.ts';
import { getSectionPointer } from './grammar.ts';
import type { Origin, SourceFile } from './source-file.ts';
import type { SourceSet } from './source-set.ts';

export interface Bundle {
  content: JsonObject;
  origins: Map<object, Origin>;
  warnings: SourceWarning[];
}

const FATAL_CODES = ['LIMIT_EXCEEDED', 'ABORTED', 'ABORT_ERR'];

type Target = Origin & { value: unknown };

/**
 * Bundles the files of a document so that every reference targets a component. Any other target is copied into the
 * components once, or inlined if its type has no section. References are not expanded, so cycles terminate.
 */
export async function bundleDocument(root: SourceFile, sources: SourceSet, isSwagger: boolean): Promise<Bundle> {
  const copier = new Copier(sources);
  const content = asObject(copier.copyNode(root.root, 'root', createScope({ file: root, pointer: '' }, 0)));
  /** The pointer in `content` of each target that has been copied, by type and source. */
  const componentPointers = new Map<string, string>();
  const nameCounts = new Map<string, number>();
  const hoistedReferences: [PendingReference, Target, string][] = [];
  const getTargetKey = (type: string, { file, pointer }: Origin) => `${type} ${file.location}#${pointer}`;

  /** Replaces the reference by its target. Fields beside `$ref` take precedence. */
  function inlineTarget({ holder, type, scope }: PendingReference, target: Target): void {
    if (scope.inlineDepth > MAX_NESTING) throw new KennelError('UNRESOLVED_REFERENCE', 'It is circular.');
    const firstIndex = copier.references.length;
    const copy = copier.copyNode(target.value, type, createScope(target, scope.inlineDepth + 1));
    if (!isRecord(copy)) throw new KennelError('UNRESOLVED_REFERENCE', 'Its target is not an object.');
    delete holder.$ref;
    for (const [key, value] of Object.entries(copy)) if (!Object.hasOwn(holder, key)) setChild(holder, key, value);
    for (const nested of copier.references.slice(firstIndex)) if (nested.holder === copy) nested.holder = holder;
    if (copier.origins.delete(copy)) copier.origins.set(holder, target);
  }

  function addComponent(type: string, target: Target, sectionPointer: string): string {
    let section = content;
    for (const key of splitPointer(sectionPointer)) {
      section[key] ??= {};
      section = asObject(section[key]);
    }
    const baseName = splitPointer(target.pointer).at(-1) ?? parsePath(target.file.location).name;
    let name = baseName;
    while (name in section) {
      const count = (nameCounts.get(baseName) ?? 1) + 1;
      nameCounts.set(baseName, count);
      name = `${baseName}-${count}`;
    }
    section[name] = copier.copyNode(target.value, type, createScope(target, 0));
    return appendPointer(sectionPointer, name);
  }

  async function resolvePendingReference(reference: PendingReference): Promise<void> {
    const { holder, key, type, scope } = reference;
    const target = await sources.resolveTarget(String(holder[key]), { ...scope, pointer: scope.resourcePointer });
    const sectionPointer = getSectionPointer(type, isSwagger);
    if (!sectionPointer) return inlineTarget(reference, target);
    if (!isRecord(target.value) && typeof target.value !== 'boolean') {
      throw new KennelError('UNRESOLVED_REFERENCE', 'Its target is not an object.');
    }
    const isComponent = ({ file, pointer }: Origin) =>
      file === root && pointer.slice(0, pointer.lastIndexOf('/')) === sectionPointer;
    const targetKey = getTargetKey(type, target);
    if (isComponent(target)) setChild(holder, key, formatReference(target.pointer));
    else if (isComponent(scope) && Object.keys(holder).join() === '$ref' && !componentPointers.has(targetKey)) {
      // The component is an alias of the target. Its name is preserved because discriminators reference it.
      componentPointers.set(targetKey, scope.pointer);
      inlineTarget(reference, target);
    } else hoistedReferences.push([reference, target, sectionPointer]);
  }

  // Copying a target appends to `copier.references`. Hoisting runs last, so that component names are preserved.
  while (copier.references.length > 0) {
    for (const reference of copier.references) {
      await resolvePendingReference(reference).catch((error) =>
        markUnresolvedReference(reference, error, copier.warnings),
      );
    }
    copier.references.length = 0;
    for (const [{ holder, key, type }, target, sectionPointer] of hoistedReferences.splice(0)) {
      const pointer = componentPointers.getOrInsertComputed(getTargetKey(type, target), () =>
        addComponent(type, target, sectionPointer),
      );
      setChild(holder, key, formatReference(pointer));
    }
  }
  return { content, origins: copier.origins, warnings: copier.warnings };
}

function createScope({ file, pointer }: Origin, inlineDepth: number): Scope {
  return { file, pointer, resourcePointer: '', inlineDepth };
}

function markUnresolvedReference(
  { holder, key, scope }: PendingReference,
  error: KennelError,
  warnings: SourceWarning[],
): void {
  // An error without a `code`, such as a cancellation, aborts the load instead of failing only this reference.
  const isFatal = typeof error.code === 'string' ? FATAL_CODES.includes(error.code) : !(error instanceof URIError);
  if (isFatal) throw error;
  const reference = String(holder[key]).replace(UNRESOLVED_PREFIX, '');
  const message = `${describeUnresolvedReference(reference)}. ${error.message}`;
  warnings.push({ code: 'UNRESOLVED_REFERENCE', message, origin: { ...scope, pointer: `${scope.pointer}/$ref` } });
  setChild(holder, key, UNRESOLVED_PREFIX + reference);
}
