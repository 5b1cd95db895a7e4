import type { BatchEdit, Collection } from '@kennel/bruno-format';
import type { ConvertedDocument } from '@kennel/bruno-format/openapi';
import { isEquivalent, type MergeResult } from '../../merge/index.ts';
import type { DefinitionComparer } from '../diff/definition-comparer.ts';
import type { Revisions } from '../diff/documents.ts';
import type { SyncReport } from '../result.ts';
import type { VariableIndex } from './variables.ts';

/** The inputs shared by the planning functions. */
export interface PlanContext {
  collection: Collection;
  /** The Bruno folder that contains the document's requests. Empty for the collection root. */
  folder: string;
  /** If false, `comparer` uses the new document for both revisions. */
  hasStoredCopy: boolean;
  comparer: DefinitionComparer;
  /** The converted requests of the operations that changed or have no request. */
  converted: Revisions<ConvertedDocument>;
  variables: VariableIndex;
}

type Update = Extract<BatchEdit, { type: 'update' }>;

/** The edits of a sync, and their report. */
export class Plan {
  readonly edits: BatchEdit[] = [];
  readonly report: SyncReport = {
    hasDrift: false,
    added: [],
    updated: [],
    obsolete: [],
    unmatched: [],
    conflicts: [],
    breakingChanges: [],
    variables: [],
    notes: [],
  };

  addUpdate<Edit extends Update>(
    { kind, file }: Pick<Edit, 'kind' | 'file'>,
    { model, conflicts }: MergeResult<Edit['model']>,
  ): void {
    const { path } = file;
    this.report.conflicts.push(...conflicts.map((conflict) => ({ path, ...conflict })));
    if (model === file.model) return;
    this.edits.push({ type: 'update', kind, file, model } as Update);
    const [before, after] = [flattenModel(file.model), flattenModel(model)];
    const fields = Object.keys(after).filter((field) => !isEquivalent(before[field], after[field]));
    this.report.updated.push({ path, fields });
  }
}

function flattenModel(model: Update['model']): Record<string, unknown> {
  const { request, ...fields } = model as { request?: object };
  return { ...request, ...fields };
}
