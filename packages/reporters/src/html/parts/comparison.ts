import { formatCount } from '@kennel/bruno-core';
import type { Check } from '@kennel/bruno-engine';
import { type Change, diffChars, diffJson, diffLines, diffWordsWithSpace } from 'diff';
import { formatExpectation } from '../../common/failures.ts';
import { html, type Markup, type MarkupContent } from '../markup.ts';
import type { TextBudget } from '../text-budget.ts';

// Values whose edit distance exceeds `maxEditLength` are rendered side by side, which bounds the diff time.
const DIFF_OPTIONS = { maxEditLength: 300 };
const MAX_UNDIFFED_LENGTH = 40;
const CONTEXT_LINES = 3;
const CONTEXT_CHARACTERS = 60;

/** Renders `expected` and `actual` as a diff for objects and long strings, and side by side otherwise. */
export function renderComparison(check: Check, budget: TextBudget): MarkupContent {
  const { assertion, expected, actual } = check;
  const isEquality = !assertion || assertion.operator === 'eq';
  const diff = isEquality && !budget.isExhausted && renderDiff(expected, actual, budget);
  if (diff) return diff;
  const expectation = formatExpectation(check, 2);
  // Without `expected`, an undefined `actual` means that the check did not report its values.
  const hasActual = expected !== undefined || actual !== undefined;
  if (expectation === undefined && !hasActual) return undefined;
  return renderSideBySide(
    expectation && budget.fitText(expectation),
    hasActual && budget.fitText(JSON.stringify(actual, null, 2) ?? 'undefined'),
  );
}

function renderDiff(expected: unknown, actual: unknown, budget: TextBudget): MarkupContent {
  if (isObject(expected) && isObject(actual)) return renderLineDiff(diffJson(expected, actual, DIFF_OPTIONS), budget);
  if (typeof expected !== 'string' || typeof actual !== 'string') return undefined;
  if (Math.max(expected.length, actual.length) <= MAX_UNDIFFED_LENGTH) return undefined;
  if ((expected + actual).includes('\n')) return renderLineDiff(diffLines(expected, actual, DIFF_OPTIONS), budget);
  const changes = (expected.includes(' ') ? diffWordsWithSpace : diffChars)(expected, actual, DIFF_OPTIONS);
  return (
    hasChanges(changes) &&
    renderSideBySide(renderInlineDiff(changes, 'removed', budget), renderInlineDiff(changes, 'added', budget))
  );
}

function isObject(value: unknown): value is object {
  return typeof value === 'object' && value !== null;
}

function hasChanges(changes: Change[] | undefined): changes is Change[] {
  return changes?.some(({ added, removed }) => added || removed) ?? false;
}

function renderSideBySide(expected: MarkupContent, actual: MarkupContent): Markup {
  const renderPane = (name: string, content: MarkupContent): MarkupContent =>
    content && html`<section class="pane"><h3>${name}</h3><pre class="text"><code>${content}</code></pre></section>`;
  return html`<div class="pair">${renderPane('Expected', expected)}${renderPane('Actual', actual)}</div>`;
}

function renderChange({ added }: Change, text: string): Markup {
  return added ? html`<ins>${text}</ins>` : html`<del>${text}</del>`;
}

function renderInlineDiff(changes: Change[], side: 'added' | 'removed', budget: TextBudget): MarkupContent {
  return changes.map((change) => {
    const { value, added, removed } = change;
    if (added || removed) return change[side] && renderChange(change, budget.fitText(value));
    if (value.length <= 3 * CONTEXT_CHARACTERS) return budget.fitText(value);
    const hidden = html`<i> ⋯ ${formatCount(value.length - 2 * CONTEXT_CHARACTERS)} equal characters ⋯ </i>`;
    return [budget.fitText(value.slice(0, CONTEXT_CHARACTERS)), hidden, value.slice(-CONTEXT_CHARACTERS)];
  });
}

function renderLineDiff(changes: Change[] | undefined, budget: TextBudget): MarkupContent {
  if (!hasChanges(changes)) return undefined;
  const blocks = changes.map((change, index) => {
    // CR is escaped because the values may differ only in their line endings.
    const lines = change.value.replaceAll('\r', '\\r').replace(/\n$/, '').split('\n');
    const formatLines = (visibleLines: string[], sign = ' '): string =>
      budget.fitText(visibleLines.map((line) => `${sign} ${line}\n`).join(''));
    if (change.added || change.removed) return renderChange(change, formatLines(lines, change.added ? '+' : '-'));
    const leadingCount = index > 0 ? CONTEXT_LINES : 0;
    const trailingCount = index < changes.length - 1 ? CONTEXT_LINES : 0;
    const hidden = lines.length - leadingCount - trailingCount;
    if (hidden <= CONTEXT_LINES) return html`<span>${formatLines(lines)}</span>`;
    return html`<span>${formatLines(lines.slice(0, leadingCount))}</span>
      <i>  ⋯ ${formatCount(hidden)} equal lines</i>
      <span>${formatLines(lines.slice(leadingCount + hidden))}</span>`;
  });
  return html`<section class="pane diff">
    <h3>Difference <span><del>- expected</del> <ins>+ actual</ins></span></h3>
    <pre class="text"><code>${blocks}</code></pre>
  </section>`;
}
