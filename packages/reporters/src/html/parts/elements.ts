// HTML elements shared by several parts of the page.

import { formatCount } from '@kennel/bruno-core';
import { formatGroupLabel } from '../../common/messages.ts';
import type { PageContext } from '../context.ts';
import type { Entry } from '../entries.ts';
import { html, type Markup, type MarkupContent } from '../markup.ts';

const STATUS_ICONS = { failed: '✕', passed: '✓', unchecked: '○', skipped: '–', flaky: '↻' };
const MAX_LISTED_COUNT = 50;

export function renderStatusIcon(state: keyof typeof STATUS_ICONS, label: string = state): Markup {
  return html`<span class="mark" role="img" aria-label="${label}">${STATUS_ICONS[state]}</span>`;
}

export function renderNote(state: Entry['state'] | 'flaky', heading: string, content: MarkupContent): Markup {
  return html`<p class="note ${state}"><b>${heading}</b> <span>${content}</span></p>`;
}

export function renderPanel(id: string, title: string, subtitle: string, content: MarkupContent): Markup {
  return html`<section id="${id}" class="panel card"><h2>${title} <span>${subtitle}</span></h2><div>${content}</div></section>`;
}

export function renderEntryLink({ id, group, result }: Entry, { run }: PageContext): Markup {
  return html`<a href="#r${id}">${result.name}${run.groups.length > 1 && ` [${formatGroupLabel(group)}]`}</a>`;
}

/** Renders a list of at most `MAX_LISTED_COUNT` items, which bounds the page's element count. */
export function renderList<Item>(className: string, items: Item[], renderItem: (item: Item) => MarkupContent): Markup {
  const omittedCount = items.length - MAX_LISTED_COUNT;
  return html`<ul class="${className}">
    ${items.slice(0, MAX_LISTED_COUNT).map((item) => html`<li>${renderItem(item)}</li>`)}
    ${omittedCount > 0 && html`<li class="aside">… and ${formatCount(omittedCount)} more</li>`}
  </ul>`;
}

/** Renders `summary` as an element that expands to a link for each of `entries`. */
export function renderLinkList(summary: string, entries: Entry[], context: PageContext): Markup {
  const links = renderList('links', entries, (entry) => renderEntryLink(entry, context));
  return html`<details><summary class="aside">${summary}</summary>${links}</details>`;
}
