import type { RequestResult, RunResult } from '@kennel/bruno-engine';
import type { Omissions } from '../common/omissions.ts';
import { type Entry, listEntries } from './entries.ts';
import { TextBudget } from './text-budget.ts';

/** The render context shared by all parts of a page. */
export interface PageContext {
  run: RunResult;
  omissions: Omissions;
  budget: TextBudget;
  /** The entries in run order. */
  entries: Entry[];
  getEntry(result: RequestResult): Entry;
}

export function createPageContext(run: RunResult, omissions: Omissions): PageContext {
  const entries = listEntries(run);
  const entriesByResult = new Map(entries.map((entry) => [entry.result, entry]));
  const getEntry = (result: RequestResult): Entry => entriesByResult.get(result) as Entry;
  return { run, omissions, budget: new TextBudget(), entries, getEntry };
}
