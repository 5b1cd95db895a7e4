import { KennelError } from '@kennel/bruno-core';
import {
  applyEdits,
  type Collection,
  type FileWriteResult,
  findOpenApiLocations,
  maskUrlCredentials,
  type WriteOptions,
} from '@kennel/bruno-format';
import { createLinkEntry, planLinkEntry } from '@kennel/bruno-format/openapi';
import type { OpenApiDocument } from '@kennel/bruno-openapi';
import { type DocumentOptions, loadCollectionDocument } from '../document/index.ts';
import { assertNotGenerated } from '../generate/output/manifest.ts';
import { planSync } from './plan/plan-sync.ts';
import type { SyncReport, SyncResult } from './result.ts';

export interface SyncOptions extends DocumentOptions, WriteOptions {
  /** Reports the changes without writing files. */
  dryRun?: boolean;
  /** Deletes the requests of operations that the document no longer has. */
  prune?: boolean;
  /** Called at the start of each step. A dry run has no `write` step. */
  onStep?(step: 'read' | 'compare' | 'write'): void;
}

export async function syncCollection(collection: Collection, options: SyncOptions): Promise<SyncResult> {
  const { dryRun, prune = false, secrets, onCommit, onStep, signal } = options;
  // The stored copy is the merge base, so it must not be the fallback for an unavailable document.
  const spec = options.spec ?? findOpenApiLocations(collection)?.source;
  if (spec === undefined) {
    throw new KennelError('NO_LINKED_DOCUMENT', 'The collection is not linked to an OpenAPI file or URL.', {
      remedy: 'Name a document: --spec on the command line, "spec" in a tool.',
    });
  }
  onStep?.('read');
  const document = await loadCollectionDocument(collection, { ...options, spec });
  const source = maskUrlCredentials(document.location);
  onStep?.('compare');
  if (dryRun) return { source, ...(await planSync(collection, document, prune)).report };

  assertNotGenerated(collection.root);
  let report!: SyncReport;
  let link: ReturnType<typeof createChangedLink>;
  const written = await applyEdits(
    collection,
    async (current) => {
      const plan = await planSync(current, document, prune);
      report = plan.report;
      link = createChangedLink(current, document, report.hasDrift);
      onStep?.('write');
      return plan.edits;
    },
    {
      secrets,
      onCommit,
      signal,
      usesOwnReader: true,
      extendChangeSet: async (changeSet, directory) => link && planLinkEntry(changeSet, directory, link),
    },
  );
  const paths = listNewRequestPaths(written);
  return { source, ...report, added: report.added.map((request, index) => ({ ...request, path: paths[index] })) };
}

/** Returns undefined if the link is current, so that a no-op sync preserves the link's timestamp. */
function createChangedLink({ root, config }: Collection, document: OpenApiDocument, hasDrift: boolean) {
  const previous = config.openapi?.[0];
  const entry = { ...createLinkEntry(document, root), groupBy: String(previous?.groupBy ?? 'tags') };
  const isCurrent = previous?.sourceUrl === entry.sourceUrl && previous?.specHash === entry.specHash;
  return isCurrent && !hasDrift ? undefined : entry;
}

/** `written` is in edit order, which matches the order of `SyncReport.added`. */
function listNewRequestPaths(written: FileWriteResult[]): string[] {
  return written
    .filter(({ action, path }) => action === 'created' && !/^environments\/|\/folder\.\w+$|\.json$/.test(path))
    .map(({ path }) => path);
}
