import { dirname } from 'node:path';
import {
  type FileWriteResult,
  type Finding,
  findCollectionRoot,
  groupFindings,
  lintEdit,
  SEVERITIES,
} from '@kennel/bruno-format';
import { maskKnownSecrets } from '../../context/secrets.ts';
import type { ServerContext } from '../../context/server-context.ts';

const MAX_FINDINGS = 10;

/** Returns the most severe findings of the written files, and of the other files that the write broke. */
export async function lintWrittenFiles(
  context: ServerContext,
  written: FileWriteResult[],
): Promise<object[] | undefined> {
  const rootsByDirectory = new Map<string, string | undefined>();
  const filesByRoot = Map.groupBy(written, ({ absolutePath }) =>
    rootsByDirectory.getOrInsertComputed(dirname(absolutePath), findCollectionRoot),
  );
  const findings: Finding[][] = [];
  for (const [root, files] of filesByRoot) if (root) findings.push(await lintCollectionEdit(context, root, files));
  const listedFindings = groupFindings(findings.flat())
    .sort((a, b) => SEVERITIES.indexOf(a.severity) - SEVERITIES.indexOf(b.severity))
    .slice(0, MAX_FINDINGS)
    .map(({ fix: _fix, repeats, ...finding }) => ({ ...finding, repeatCount: repeats?.length }));
  return listedFindings.length > 0 ? listedFindings : undefined;
}

async function lintCollectionEdit(context: ServerContext, root: string, files: FileWriteResult[]): Promise<Finding[]> {
  const { collection } = await context.collections.openCollection(root);
  const environment = collection.environmentNames().find((name) => name === context.settings.environment);
  return maskKnownSecrets(context, collection, await lintEdit(collection, files, { environment }));
}
