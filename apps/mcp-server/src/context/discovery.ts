import { existsSync, readFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { basename, dirname, join } from 'node:path';
import {
  type FoundCollection,
  findCollectionRoot,
  findCollections,
  findWorkspaceRoot,
  openWorkspace,
} from '@kennel/bruno-format';

/** Finds the collections under `path` and, if it is a workspace, those that its `workspace.yml` lists. */
export async function findCollectionsInPath(path: string): Promise<FoundCollection[]> {
  const directory = basename(path) === 'workspace.yml' ? dirname(path) : path;
  const listedPaths =
    findWorkspaceRoot(directory) === directory
      ? (await openWorkspace(directory)).collections.map(({ path }) => path)
      : [];
  return deduplicateCollections(
    (await Promise.all([directory, ...listedPaths].filter(existsSync).map(findCollections))).flat(),
  );
}

/**
 * Finds collections when no directory is served: at the working directory, or else in `workspacePath` or the Bruno
 * app's preferences.
 */
export async function discoverCollections(workspacePath: string | undefined): Promise<FoundCollection[]> {
  const workingDirectory = process.cwd();
  // Without a project, clients start servers in `/` or the home directory, which are too large to search.
  const isProject = workingDirectory !== homedir() && workingDirectory !== dirname(workingDirectory);
  const localCollections = isProject
    ? await findCollectionsInPath(
        findCollectionRoot(workingDirectory) ?? findWorkspaceRoot(workingDirectory) ?? workingDirectory,
      )
    : [];
  if (localCollections.length) return localCollections;
  return deduplicateCollections(
    (await Promise.all((workspacePath ? [workspacePath] : readBrunoAppPaths()).map(findCollectionsInPath))).flat(),
  );
}

function readBrunoAppPaths(): string[] {
  const { APPDATA, XDG_CONFIG_HOME } = process.env;
  const configDirectory =
    process.platform === 'darwin'
      ? join(homedir(), 'Library/Application Support')
      : (APPDATA ?? XDG_CONFIG_HOME ?? join(homedir(), '.config'));
  const directory = join(configDirectory, 'bruno');
  try {
    const {
      lastOpenedCollections = [],
      workspaces,
      preferences,
    } = JSON.parse(readFileSync(join(directory, 'preferences.json'), 'utf8'));
    const paths = [
      join(directory, 'default-workspace'),
      preferences?.general?.defaultWorkspacePath,
      workspaces?.lastOpenedWorkspaces,
      lastOpenedCollections,
    ];
    return paths.flat().filter((path) => typeof path === 'string');
  } catch {
    return [join(directory, 'default-workspace')];
  }
}

export function deduplicateCollections(collections: FoundCollection[]): FoundCollection[] {
  return [...new Map(collections.map((collection) => [collection.root, collection])).values()];
}
