import type { ContractReport } from '@kennel/bruno-engine';
import {
  describeAffectedOperations,
  describeEntry,
  describeViolation,
  describeViolationCounts,
} from '../../common/contract.ts';
import { formatLocation } from '../../common/messages.ts';
import type { PageContext } from '../context.ts';
import { html, type Markup } from '../markup.ts';
import { renderLinkList, renderList, renderPanel, renderStatusIcon } from './elements.ts';

/** Renders the new violations by cause, with links to their requests, and the stale baseline entries. */
export function renderContract(report: ContractReport, context: PageContext): Markup {
  const violations = renderList('findings failed', report.violations, (group) => {
    const entries = context.entries.filter(({ result }) => result.checks.some(({ cause }) => cause === group.cause));
    return html`${renderStatusIcon('failed')}<div>
      <code>${describeViolation(group)}</code> <span class="aside">${formatLocation(group.place, context.run.collection.root)}</span>
      ${renderLinkList(describeAffectedOperations(group), entries, context)}
    </div>`;
  });
  const staleEntries = renderList(
    'findings skipped',
    report.baseline.stale,
    (entry) => html`${renderStatusIcon('skipped', 'stale')}<div>
      <code>${describeEntry(entry)}</code> <span class="aside">stale</span>
    </div>`,
  );
  return renderPanel('contract', 'Contract', describeViolationCounts(report), [violations, staleEntries]);
}
