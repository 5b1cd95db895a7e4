import type { Coverage, CoverageState, OperationCoverage } from '@kennel/bruno-engine';
import { describeCoverage, describeLowCoverage } from '../../common/contract.ts';
import type { PageContext } from '../context.ts';
import { compareFailuresFirst, type Entry } from '../entries.ts';
import { html, type Markup } from '../markup.ts';
import { renderNote, renderPanel, renderStatusIcon } from './elements.ts';

const STATES = {
  failed: { className: 'failed', mark: '✕', label: 'failed' },
  'not-exercised': { className: 'unchecked', mark: '○', label: 'not exercised' },
  passed: { className: 'passed', mark: '✓', label: 'passed' },
} as const satisfies Record<CoverageState, object>;
const DEFAULT_TAG = 'untagged';

/** Renders one row per tag with one cell per operation. A row expands to its operations and their statuses. */
export function renderCoverageMap(coverage: Coverage, { entries }: PageContext): Markup {
  const entriesByOperation = new Map<string, Entry>();
  for (const entry of entries.toSorted(compareFailuresFirst))
    for (const { operation } of entry.result.operationCalls ?? []) entriesByOperation.getOrInsert(operation, entry);
  const operationsByTag = new Map<string, OperationCoverage[]>();
  for (const operation of coverage.operations)
    for (const tag of operation.tags ?? [DEFAULT_TAG]) operationsByTag.getOrInsert(tag, []).push(operation);

  const [total = '', ...counts] = describeCoverage(coverage);
  const lowCoverage = describeLowCoverage(coverage);
  return renderPanel('coverage', 'Coverage', total, [
    lowCoverage && renderNote('failed', 'Coverage', lowCoverage),
    Array.from(
      operationsByTag,
      ([tag, operations]) => html`<details>
        <summary>
          <b>${tag}</b><span class="cells" aria-hidden="true">${operations.map(renderCell)}</span>
          <span class="aside">${operations.filter(({ succeeded }) => succeeded).length}/${operations.length}</span>
        </summary>
        <ul>${operations.map((operation) => renderOperation(operation, entriesByOperation.get(operation.operation)))}</ul>
      </details>`,
    ),
    html`<p class="aside">${counts.join(' · ')}</p>`,
  ]);
}

function renderCell({ operation, state }: OperationCoverage): Markup {
  const { className, mark, label } = STATES[state];
  return html`<i class="${className}" title="${operation}: ${label}">${state === 'failed' && mark}</i>`;
}

function renderOperation({ operation, state, statuses }: OperationCoverage, entry: Entry | undefined): Markup {
  const { className, label } = STATES[state];
  const statusMarks = statuses.map(({ status, state }) => {
    const { className, mark, label } = STATES[state];
    return html` <i class="badge ${className}" title="${label}">${mark} ${status}</i>`;
  });
  const name = entry ? html`<a href="#r${entry.id}">${operation}</a>` : operation;
  return html`<li class="${className}">${renderStatusIcon(className, label)} <code>${name}</code>${statusMarks}</li>`;
}
