import { formatCount } from '@kennel/bruno-core';
import type { RunResult } from '@kennel/bruno-engine';
import { formatGroupLabel } from '../../common/messages.ts';
import { formatDuration } from '../../common/units.ts';
import type { PageContext } from '../context.ts';
import { compareFailuresFirst, type Entry } from '../entries.ts';
import { html, type Markup } from '../markup.ts';
import { PHASE_LABELS } from '../phases.ts';
import { renderBars } from './timeline-bars.ts';

/** Above this group count, all groups share one lane. */
const MAX_LANE_COUNT = 50;
/** Bounds the element count. Failed entries have priority, then the slowest. */
const MAX_LINK_COUNT = 300;

/** Renders one lane per group or iteration, with one bar per request, divided into its phases. */
export function renderTimeline({ run, entries }: PageContext): Markup {
  const totalMs = Math.max(run.summary.durationMs, 1);
  const started = entries.filter(({ state }) => state !== 'skipped');
  const linked = new Set(
    started
      .toSorted((a, b) => compareFailuresFirst(a, b) || b.result.durationMs - a.result.durationMs)
      .slice(0, MAX_LINK_COUNT),
  );
  const legend = Object.entries({ ...PHASE_LABELS, failed: 'Failed' });
  return html`<section id="timeline" class="card">
    <div class="heading">
      <h2>Timeline</h2>
      <ul class="legend">${legend.map(([name, label]) => html`<li class="${name}">${label}</li>`)}</ul>
    </div>
    <div class="lanes">
      ${Array.from(
        Map.groupBy(started, ({ groupIndex }) => (run.groups.length > MAX_LANE_COUNT ? 0 : groupIndex)).values(),
        (laneEntries) => html`<div class="lane">
          <span>${formatLaneLabel(run, laneEntries)}</span>${renderBars(laneEntries, totalMs, linked)}${renderLaneCount(laneEntries)}
        </div>`,
      )}
    </div>
    <div class="lane axis">
      <div>${[0, 1, 2, 3, 4].map((quarter) => html`<span>${formatDuration((totalMs * quarter) / 4)}</span>`)}</div>
    </div>
  </section>`;
}

function formatLaneLabel({ groups }: RunResult, [entry]: Entry[]): string {
  if (groups.length > MAX_LANE_COUNT) return `${formatCount(groups.length)} groups`;
  return entry && (groups.length > 1 || entry.group.name) ? formatGroupLabel(entry.group) : 'Requests';
}

function renderLaneCount(entries: Entry[]): Markup {
  const failedCount = entries.filter(({ state }) => state === 'failed').length;
  return failedCount > 0
    ? html`<b class="failed">${formatCount(failedCount)} failed</b>`
    : html`<b>${formatCount(entries.length)} passed</b>`;
}
