import type { GroupOptions, Row } from '../options.ts';
import type { GroupLabel } from '../results.ts';
import type { Selection } from './select.ts';
import type { Step } from './steps.ts';

/** An isolated execution of a request list: a group, or one data row of a group. */
export interface PlannedGroup {
  label: GroupLabel;
  /** The group's index before `shard` and `rerunFailed` apply. */
  planIndex: number;
  options: GroupOptions;
  selection: Omit<Selection, 'requests'>;
  steps: Step[];
  row?: Row;
  rowCount: number;
}

/** Returns the steps of `group`, with each prerequisite inserted before the first step that requires it. */
export type PrerequisiteResolver = (group: PlannedGroup) => Promise<Step[]>;
