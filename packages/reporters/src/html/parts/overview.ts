import { formatCount } from '@kennel/bruno-core';
import type { RunResult } from '@kennel/bruno-engine';
import {
  describeUncheckedErrors,
  formatErrorLines,
  formatGroupLabel,
  getVerdict,
  listRunErrors,
  listRunWarnings,
} from '../../common/messages.ts';
import { formatDuration } from '../../common/units.ts';
import type { PageContext } from '../context.ts';
import { FILTERS } from '../entries.ts';
import { html, type Markup, type MarkupContent } from '../markup.ts';
import { renderNote } from './elements.ts';

const VERDICT_STATES = { PASS: 'passed', FAIL: 'failed', CANCELLED: 'skipped', 'NOTHING RAN': 'skipped' };
/** The layout of a longer `<select>` is slow. The search also matches group labels. */
const MAX_GROUP_OPTION_COUNT = 200;

export function renderOverview(run: RunResult): Markup {
  const { collection, summary, startedAt, groups, shard } = run;
  const verdict = getVerdict(run);
  const environments = new Set(groups.flatMap(({ environment }) => environment ?? []));
  const details = [
    `${startedAt.slice(0, 19).replace('T', ' ')} UTC`,
    [...environments].join(', '),
    shard && `shard ${shard.index}/${shard.count}`,
  ];
  const renderRatio = ({ passed, total }: { passed: number; total: number }): Markup =>
    html`${formatCount(passed)}<small> / ${formatCount(total)}</small>`;
  return html`<header>
    <div class="title">
      <h1>${collection.name} <span class="verdict ${VERDICT_STATES[verdict]}">${verdict}</span></h1>
      <p>Kennel run · ${details.filter(Boolean).join(' · ')}</p>
    </div>
    <dl class="figures">
      <div><dt>Requests passed</dt><dd>${renderRatio(summary)}</dd></div>
      <div><dt>Checks passed</dt><dd>${renderRatio(summary.tests)}</dd></div>
      <div><dt>Duration</dt><dd>${formatDuration(summary.durationMs)}</dd></div>
    </dl>
    <button id="theme" class="scripted" aria-label="Switch between light and dark" title="Light or dark">◐</button>
  </header>`;
}

export function renderRunNotes(run: RunResult): MarkupContent {
  return [
    listRunErrors(run).map(({ title, path, group, error }) => {
      const heading = [title, path, group && run.groups.length > 1 && formatGroupLabel(group)]
        .filter(Boolean)
        .join(' · ');
      return renderNote('failed', heading, formatErrorLines(error, run.collection.root).join('\n'));
    }),
    run.summary.uncheckedErrors > 0 &&
      renderNote('skipped', 'Warning', `${describeUncheckedErrors(run.summary.uncheckedErrors)}.`),
    listRunWarnings(run).map((warning) => renderNote('skipped', 'Warning', warning)),
  ];
}

export function renderToolbar({ run, entries }: PageContext): Markup {
  const groups = run.groups.length > 1 && run.groups.length <= MAX_GROUP_OPTION_COUNT ? run.groups : [];
  const filters = Object.entries(FILTERS).map(([name, { label, matchesEntry }]) => {
    const { length } = entries.filter(matchesEntry);
    return (
      (length > 0 || name === 'all') &&
      html`<label class="${name}">
        <input type="radio" name="state" value="${name}"${name === 'all' && ' checked'}>
        ${label} <b>${formatCount(length)}</b>
      </label>`
    );
  });
  return html`<form id="filters" class="scripted" role="search" autocomplete="off">
    <div class="states" role="radiogroup" aria-label="Outcome">${filters}</div>
    <input type="search" name="query" aria-label="Search" placeholder="Search names, URLs, bodies, logs">
    <select name="lane" aria-label="Group"${groups.length === 0 && ' hidden'}>
      <option value="">All groups</option>
      ${groups.map((group, groupIndex) => html`<option value="${groupIndex}">${formatGroupLabel(group)}</option>`)}
    </select>
    <select name="order" aria-label="Order">
      <option value="">Failures first</option>
      <option value="run">Run order</option>
      <option value="time">Slowest response first</option>
    </select>
  </form>`;
}
