import { createReadStream, existsSync, lstatSync } from 'node:fs';
import { mkdir } from 'node:fs/promises';
import { dirname, extname, relative, resolve } from 'node:path';
import { text } from 'node:stream/consumers';
import { containsPath, hasHiddenSegment } from '@kennel/bruno-core';
import { type Collection, resolveRealPath, writeFileAtomically } from '@kennel/bruno-format';
import { createFileReporter, type Reporter, type ReportFormat } from '@kennel/bruno-reporters';

/** The extension and leading content of each format. A report may overwrite only a file that matches them. */
const FILE_SIGNATURES: Record<string, { extension: RegExp; start: RegExp }> = {
  json: { extension: /^\.json$/, start: /^\[\s*(\{\s*"iterationIndex"|\])/ },
  junit: { extension: /^\.xml$/, start: /<testsuites\b/ },
  html: { extension: /^\.html?$/, start: /name="generator" content="Kennel"/ },
};

interface WrittenReport {
  format: string;
  path: string;
  bytes: number;
}

export interface ReportWriter {
  /** Keyed by format. */
  reporters: Record<string, Reporter>;
  /** After the run, returns the reports that were written, in the order of `pathsByFormat`. */
  listWrittenReports(): WrittenReport[];
}

/** Creates a reporter for each entry of `pathsByFormat`. A reporter whose path is not permitted fails on `run-end`. */
export function createReportWriter(
  collection: Collection,
  pathsByFormat: Partial<Record<ReportFormat, string>>,
): ReportWriter {
  const reporters: Record<string, Reporter> = {};
  const writtenReports = new Map<string, WrittenReport>();
  for (const [format, name] of Object.entries(pathsByFormat)) {
    if (!name) continue;
    reporters[format] = createFileReporter({
      format: format as ReportFormat,
      async write(chunks) {
        const path = await resolveReportPath(collection, format, name);
        await mkdir(dirname(path), { recursive: true });
        writtenReports.set(format, { format, path, bytes: await writeFileAtomically(path, chunks) });
      },
    });
  }
  return {
    reporters,
    listWrittenReports: () => Object.keys(reporters).flatMap((format) => writtenReports.get(format) ?? []),
  };
}

async function resolveReportPath({ root, marked }: Collection, format: string, name: string): Promise<string> {
  const path = resolveRealPath(resolve(root, name));
  const signature = FILE_SIGNATURES[format];
  if (!marked) throw new Error('the directory has no bruno.json or opencollection.yml');
  // After `resolveRealPath`, only a dangling symlink is still a symlink.
  if (!containsPath(root, path) || lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink())
    throw new Error('it is outside the collection');
  if (hasHiddenSegment(relative(root, path))) throw new Error('it is a dot-file, or in a dot-directory');
  if (!signature?.extension.test(extname(path).toLowerCase()) || /[\\/](bruno|package)\.json$/i.test(path))
    throw new Error(`that is not a name for a ${format} report`);
  const existingPrefix = existsSync(path) ? await text(createReadStream(path, { end: 999 })) : '';
  if (existingPrefix && !signature.start.test(existingPrefix)) throw new Error('that file is not a report');
  return path;
}
