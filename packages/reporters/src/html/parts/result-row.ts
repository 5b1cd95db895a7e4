import { describeBlocker, describeFailure } from '../../common/failures.ts';
import { formatGroupLabel, listRequestWarnings, SKIP_DESCRIPTIONS } from '../../common/messages.ts';
import { formatDuration } from '../../common/units.ts';
import type { PageContext } from '../context.ts';
import { type Entry, FILTERS } from '../entries.ts';
import { html, type Markup } from '../markup.ts';
import { getResponseTime } from '../phases.ts';
import { renderStatusIcon } from './elements.ts';
import { renderRowContent } from './row-content.ts';

const MAX_REASON_LENGTH = 200;

/**
 * A browser parses the content of `<noscript>` as one text node, so a row adds two DOM nodes until the page script
 * displays it. With scripting disabled, the browser renders it directly.
 */
export function renderResultRow(entry: Entry, context: PageContext): Markup {
  const { id, state, groupIndex, result } = entry;
  const filters = Object.keys(FILTERS).filter((name) => FILTERS[name]?.matchesEntry(entry));
  return html`<noscript data-id="${id}" data-name="${result.name}" data-filters="${filters.join(' ')}" data-lane="${groupIndex}" data-ms="${getResponseTime(result) ?? -1}">
    <details id="r${id}" class="row ${state}">${renderSummary(entry, context)}${renderRowContent(entry, context)}</details>
  </noscript>`;
}

function renderSummary({ state, group, result }: Entry, { run }: PageContext): Markup {
  const { name, path, request, response, checks, skipReason, phase, flaky } = result;
  const passedCount = checks.filter(({ status }) => status === 'pass').length;
  const reason =
    describeBlocker(result) ?? (skipReason ? SKIP_DESCRIPTIONS[skipReason] : describeFailure(result).title);
  const responseMs = getResponseTime(result);
  return html`<summary>
    ${renderStatusIcon(state)}
    <code class="method">${request.method}</code>
    <span class="name">
      <b>${name}</b> ${[run.groups.length > 1 && formatGroupLabel(group), phase].map((label) => label && html`<i>${label}</i> `)}
      ${flaky && html`<i class="badge flaky">flaky</i> `}
      <span>${path}</span> <em>${reason.slice(0, MAX_REASON_LENGTH)}</em>
    </span>
    <span class="fact count">${listRequestWarnings(result).length > 0 && html`<b title="Has warnings">! </b>`}${checks.length > 0 && `${passedCount}/${checks.length} checks`}</span>
    <code class="fact status">${response?.status}</code>
    <span class="fact time">${responseMs !== undefined && formatDuration(responseMs)}</span>
  </summary>`;
}
