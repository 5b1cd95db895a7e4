import { posix } from 'node:path';
import { findNearestNames, KennelError } from '@kennel/bruno-core';
import pluralize from 'pluralize';
import { serializeDocument } from '../../author/rewrite.ts';
import { getFolderTitle } from '../../collection/resolve-folder.ts';
import { createInvalidFieldError } from '../../fields/values.ts';
import type { Document } from '../../usages/documents.ts';
import type { Draft } from '../draft.ts';
import { listSubfolders, setFolderMeta } from '../folder-files.ts';
import { requireFolder } from '../selection.ts';
import type { OperationResult, RefactorOperation } from '../types.ts';

interface Item {
  path: string;
  name: string | undefined;
  seq: number | undefined;
  isFolder: boolean;
}

export async function reorderItems(draft: Draft, operation: RefactorOperation<'reorder'>): Promise<OperationResult> {
  const folder = requireFolder(draft, operation.folder ?? '');
  draft.assertFilesReadable(folder);
  const items = listItems(draft, folder);
  const resolveItem = createItemResolver(items, folder);
  const named = new Set(operation.order.map(resolveItem));
  if (named.size === 0 || named.size < operation.order.length)
    throw createInvalidFieldError('"order" must name at least one item, and each item once.');

  // Bruno numbers subfolders and requests separately, and runs the subfolders first.
  const groups = Map.groupBy(named.union(new Set(items)), ({ isFolder }) => isFolder);
  const pending = [...groups.values()]
    .filter((group) => group.some((item) => named.has(item)))
    .flatMap((group) =>
      group.flatMap((item, index) => (item.seq === index + 1 ? [] : setSequence(draft, item, index + 1))),
    );
  await Promise.all(pending);
  return { summary: `Renumbered ${pluralize('item', pending.length, true)}` };
}

/** Returns the subfolders and the requests of `folder`, in execution order. */
function listItems(draft: Draft, folder: string): Item[] {
  const { collection } = draft;
  const requests = collection.list(folder, { recursive: false }).requests.toSorted((a, b) => a.model.seq - b.model.seq);
  return [
    ...listSubfolders(draft, folder).map((item) => ({
      ...item,
      name: getFolderTitle(collection, item.path),
      isFolder: true,
    })),
    ...requests.map(({ path, model: { name, seq } }) => ({ path, name, seq, isFolder: false })),
  ];
}

function createItemResolver(items: Item[], folder: string): (reference: string) => Item {
  const itemsByName = new Map<string, Set<Item>>();
  for (const item of items) {
    const { base, name: stem } = posix.parse(item.path);
    const names = item.isFolder ? [base] : [base, stem, posix.join(folder, stem)];
    for (const name of [item.path, ...names, String(item.name ?? base)])
      itemsByName.getOrInsert(name, new Set()).add(item);
  }
  return (reference) => {
    const matches = [...(itemsByName.get(reference) ?? [])];
    const item = matches.length === 1 ? matches[0] : matches.find(({ path }) => path === reference);
    if (item) return item;
    if (matches.length > 1) {
      const candidates = matches.map(({ path }) => path);
      throw new KennelError('AMBIGUOUS_REQUEST', `${matches.length} items are named "${reference}".`, { candidates });
    }
    throw new KennelError('NOT_FOUND', `${folder || 'The root'} has no request or subfolder "${reference}".`, {
      candidates: findNearestNames(
        reference,
        items.map(({ name, path }) => String(name ?? posix.basename(path))),
      ),
    });
  };
}

async function setSequence(draft: Draft, { path, isFolder }: Item, seq: number): Promise<void> {
  if (isFolder) return setFolderMeta(draft, path, { seq });
  const document = draft.files.get(path)?.document as Document<'request'>;
  draft.setDocument(await serializeDocument(document, { ...document.file.model, seq }, draft.collection.dialect));
}
