import { relative, sep } from 'node:path';
import { KennelError } from '@kennel/bruno-core';
import { findWorkspaceRoot } from '../collection/find-root.ts';
import { loadReaders } from '../collection/layout.ts';
import { openWorkspace } from '../collection/open-workspace.ts';
import { catchKennelError } from '../collection/read-file.ts';
import type { Collection } from '../model/collection.ts';
import type { Document } from './documents.ts';

/** Loads the readable environments of the workspace that contains `root`, with paths relative to `root`. */
export async function loadGlobalEnvironments({ root }: Collection): Promise<Document[]> {
  const workspaceRoot = findWorkspaceRoot(root);
  if (!workspaceRoot || workspaceRoot === root) return [];
  const workspace = await openWorkspace(workspaceRoot).catch(() => undefined);
  const reader = (await loadReaders('yml')).environment;
  return (workspace?.environmentNames() ?? []).flatMap((name) => {
    const file = catchKennelError(() => workspace?.environment(name));
    if (!file || file instanceof KennelError) return [];
    const path = relative(root, file.absolutePath).replaceAll(sep, '/');
    return { kind: 'environment', file: { ...file, path }, reader };
  });
}
