import { truncateText } from '@kennel/bruno-core';
import type { FailureCause } from '../../common/causes.ts';
import { describeAttempts, describeCauseCounts, describeFailure, listCauses } from '../../common/failures.ts';
import { formatQuantity } from '../../common/strings.ts';
import type { PageContext } from '../context.ts';
import { html, type Markup, type MarkupContent } from '../markup.ts';
import { renderEntryLink, renderLinkList, renderList, renderPanel, renderStatusIcon } from './elements.ts';

const MAX_MESSAGE_LENGTH = 200;

export function renderCauses(context: PageContext): MarkupContent {
  const causes = listCauses(context.run);
  if (causes.length === 0) return undefined;
  const items = renderList('findings failed', causes, (cause) => renderCause(cause, context));
  return renderPanel('causes', 'Failures', formatQuantity(causes.length, 'cause'), items);
}

function renderCause(cause: FailureCause, context: PageContext): Markup {
  const [{ result }] = cause.failures;
  const { title, details } = describeFailure(result);
  const counts = describeCauseCounts(cause);
  const entries = [...cause.failures, ...cause.blocked].map((affected) => context.getEntry(affected.result));
  return html`${renderStatusIcon('failed')}<div>
    ${renderEntryLink(context.getEntry(result), context)} <b>${truncateText(title, MAX_MESSAGE_LENGTH)}</b>
    <p class="aside">${truncateText(details[0] ?? '', MAX_MESSAGE_LENGTH)}</p>
    ${counts && renderLinkList(counts, entries, context)}
  </div>`;
}

export function renderFlakyRequests(context: PageContext): MarkupContent {
  const entries = context.entries.filter(({ result }) => result.flaky);
  if (entries.length === 0) return undefined;
  const items = renderList(
    'findings flaky',
    entries,
    (entry) => html`${renderStatusIcon('flaky')}<div>
      ${renderEntryLink(entry, context)}<p class="aside">${describeAttempts(entry.result)}</p>
    </div>`,
  );
  return renderPanel('flaky', 'Flaky', formatQuantity(entries.length, 'request'), items);
}
