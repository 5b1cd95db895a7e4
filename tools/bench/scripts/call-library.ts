// Usage: call-library.ts NAME INPUT_JSON. Calls one library function in the working directory, and prints its outcome.
// The imports are dynamic, so that each call loads only the packages that a user's script would.
import { writeFile } from 'node:fs/promises';
import type { RunnerOptions, RunOptions } from '@kennel/bruno-engine';
import type { RefactorOperation, UsageQuery } from '@kennel/bruno-format';

export interface LibraryOutcome {
  count?: number;
  /** Overrides the duration of the process. */
  durationMs?: number;
}

async function openWorkingCollection() {
  return (await import('@kennel/bruno-format')).openCollection('.');
}

async function loadDocument(spec?: string) {
  const collection = await openWorkingCollection();
  const { loadCollectionDocument } = await import('@kennel/bruno-contract');
  return { collection, document: await loadCollectionDocument(collection, { spec }) };
}

async function runCollection(options: RunnerOptions & RunOptions): Promise<LibraryOutcome> {
  const { summary } = await (await import('@kennel/bruno-engine')).runCollection('.', options);
  return { count: summary.tests.passed };
}

const CALLS = {
  runCollection,
  async listRequests() {
    const { openCollection } = await import('@kennel/bruno-format');
    const startTime = performance.now();
    const { requests } = (await openCollection('.')).list();
    return { durationMs: performance.now() - startTime, count: requests.length };
  },
  async importSource(source: { file: string }) {
    await (await import('@kennel/bruno-contract/schemas')).importSource(source, { parent: '.' });
  },
  async checkContract({ spec, minCoverage }: { spec: string; minCoverage: number }) {
    const { collection, document } = await loadDocument(spec);
    const { createContractValidator } = await import('@kennel/bruno-contract');
    return runCollection({ validators: [await createContractValidator(document, { collection, minCoverage })] });
  },
  async findUnrequestedOperations() {
    const { collection, document } = await loadDocument();
    return { count: (await import('@kennel/bruno-contract')).findUnrequestedOperations(document, collection).length };
  },
  async syncCollection(options: { spec: string }) {
    await (await import('@kennel/bruno-contract')).syncCollection(await openWorkingCollection(), options);
  },
  async generateSuite({ spec }: { spec: string }) {
    const { document } = await loadDocument(spec);
    const { generateSuite } = await import('@kennel/bruno-contract/generate');
    return { count: (await generateSuite(document, { parent: '.' }, {})).reachedCount };
  },
  async findUsages(query: UsageQuery) {
    const { findUsages } = await import('@kennel/bruno-format');
    return { count: (await findUsages(await openWorkingCollection(), query)).usages.length };
  },
  async refactorCollection({ operations }: { operations: RefactorOperation[] }) {
    await (await import('@kennel/bruno-format')).refactorCollection(await openWorkingCollection(), operations);
  },
  async undoRefactor({ operations }: { operations: RefactorOperation[] }) {
    const { EditHistory, refactorCollection } = await import('@kennel/bruno-format');
    const history = new EditHistory();
    await refactorCollection(await openWorkingCollection(), operations, {
      onCommit: (inverse) => history.addEdit(inverse),
    });
    const startTime = performance.now();
    await history.undoEdit();
    return { durationMs: performance.now() - startTime };
  },
  async mergeReports({ files, junitFile }: { files: string[]; junitFile: string }) {
    const run = await (await import('@kennel/bruno-reporters/merge')).mergeReports(files);
    await writeFile(junitFile, await (await import('@kennel/bruno-reporters')).renderReport('junit', run));
  },
} satisfies Record<string, (input: never) => Promise<LibraryOutcome> | Promise<void>>;

export type LibraryCall = {
  [Name in keyof typeof CALLS]: [Name, ...Parameters<(typeof CALLS)[Name]>];
}[keyof typeof CALLS];

const [name, input = '{}'] = process.argv.slice(2) as [keyof typeof CALLS, string?];
console.log(JSON.stringify((await CALLS[name](JSON.parse(input))) ?? {}));
