import type { SourcePosition } from '@kennel/bruno-core';
import type { Finding } from './finding.ts';

export interface FindingGroup extends Finding {
  /** The other positions with the same rule, message and remedy. Absent if there are none. */
  repeats?: SourcePosition[];
}

/** Merges each repeated finding into its first occurrence. Errors and findings with a `fix` are not merged. */
export function groupFindings(findings: Finding[]): FindingGroup[] {
  const groups = new Map<string | Finding, FindingGroup>();
  for (const finding of findings) {
    const { file, line, column, severity, rule, message, remedy, fix } = finding;
    const key = severity === 'error' || fix ? finding : [severity, rule, message, remedy].join('\n');
    const group = groups.get(key);
    if (group) {
      group.repeats ??= [];
      group.repeats.push({ file, line, column });
    } else groups.set(key, { ...finding });
  }
  return [...groups.values()];
}
