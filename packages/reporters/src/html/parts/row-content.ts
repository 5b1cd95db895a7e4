import type { Check, GroupResult, RequestResult } from '@kennel/bruno-engine';
import { describeAttempts } from '../../common/failures.ts';
import { formatErrorLines, formatLocation, listRequestWarnings } from '../../common/messages.ts';
import { applyOmissions } from '../../common/omissions.ts';
import { formatDuration } from '../../common/units.ts';
import type { PageContext } from '../context.ts';
import type { Entry } from '../entries.ts';
import { html, type Markup, type MarkupContent } from '../markup.ts';
import { listPhases, PHASE_LABELS } from '../phases.ts';
import { renderComparison } from './comparison.ts';
import { renderCurlCommand } from './curl.ts';
import { renderEntryLink, renderNote, renderStatusIcon } from './elements.ts';
import { renderExchange } from './exchange.ts';

/** Renders the content of an expanded row. */
export function renderRowContent(entry: Entry, context: PageContext): Markup {
  const { budget, run, omissions } = context;
  const result = applyOmissions(entry.result, omissions);
  const { error, checks, logs, variablesChanged } = result;
  const renderChecks = (status: Check['status']): Markup[] =>
    checks.filter((check) => check.status === status).map((check) => renderCheck(check, context));
  const log = logs.map(({ level, text }) => (level === 'log' ? text : `[${level}] ${text}`)).join('\n');
  const attempts = describeAttempts(result);
  const curlCommand = entry.state === 'failed' && renderCurlCommand(result, context);
  return html`<div class="inside">
    ${renderBlocker(entry, context)}
    ${error && renderNote('failed', error.code, budget.fitText(formatErrorLines(error, run.collection.root).join('\n')))}
    ${checks.length > 0 && html`<ul class="checks">${renderChecks('fail')}${renderChecks('pass')}</ul>`}
    ${attempts && renderNote(result.flaky ? 'flaky' : 'unchecked', 'Attempts', attempts)}
    ${listRequestWarnings(result).map((warning) => renderNote('skipped', 'Warning', warning))}
    ${renderDataRow(entry.group, context)}
    ${renderExchange(result, budget)}
    ${logs.length > 0 && html`<section class="pane"><h3>Logs</h3><pre class="text"><code>${budget.fitText(log)}</code></pre></section>`}
    ${curlCommand}
    ${variablesChanged.length > 0 && html`<p class="aside">Variables set: <code>${variablesChanged.join(', ')}</code></p>`}
    <div class="actions">
      ${entry.state !== 'skipped' && renderPhaseTimes(result)}
      <button class="scripted" data-copy="link">Copy link</button>
      ${curlCommand && html`<button class="scripted" data-copy="curl">Copy curl command</button>`}
    </div>
  </div>`;
}

function renderBlocker({ group, result: { blockedBy } }: Entry, context: PageContext): MarkupContent {
  if (!blockedBy) return undefined;
  const blocker = group.results.find(({ path }) => path === blockedBy.path);
  return renderNote('failed', 'Blocked by', [
    blocker ? renderEntryLink(context.getEntry(blocker), context) : blockedBy.path,
    blockedBy.variable && `, which did not set {{${blockedBy.variable}}}`,
  ]);
}

function renderCheck(check: Check, { run, budget }: PageContext): Markup {
  const { status, place, error = '' } = check;
  const description = budget.fitText(check.description);
  if (status === 'pass') return html`<li class="passed">${renderStatusIcon('passed')}${description}</li>`;
  return html`<li class="failed">
    ${renderStatusIcon('failed')}<b>${description}</b>
    ${place && html`<code class="aside">${formatLocation(place, run.collection.root)}</code>`}
    <p>${budget.fitText(error)}</p>
    ${renderComparison(check, budget)}
  </li>`;
}

function renderDataRow({ row = {} }: GroupResult, { budget }: PageContext): MarkupContent {
  const fields = Object.entries(row).map(([name, value]) => {
    const text = typeof value === 'string' ? value : (JSON.stringify(value) ?? '');
    return html`<dt>${name}</dt><dd>${budget.fitText(text)}</dd>`;
  });
  return (
    fields.length > 0 &&
    html`<section class="pane data-row"><h3>Data row</h3><dl class="headers">${fields}</dl></section>`
  );
}

function renderPhaseTimes(result: RequestResult): Markup {
  const items = listPhases(result).map(
    ({ name, durationMs }) => html`<li class="${name}">${PHASE_LABELS[name]} ${formatDuration(durationMs)}</li>`,
  );
  return html`<ul class="legend">${items}</ul>`;
}
