import type { ReceivedResponse, RequestResult } from '@kennel/bruno-engine';
import { formatDuration, formatSize } from '../../common/units.ts';
import { html, type Markup, type MarkupContent } from '../markup.ts';
import type { TextBudget } from '../text-budget.ts';

type Headers = ReceivedResponse['headers'];

/** Renders `request` and `response` in adjacent panes. */
export function renderExchange({ request, response, outcome }: RequestResult, budget: TextBudget): Markup {
  return html`<div class="pair">
    <section class="pane">
      <h3>Request${outcome === 'skipped' && html` <span>not sent</span>`}</h3>
      <p class="line"><b>${request.method}</b> ${budget.fitText(request.url)}</p>
      ${renderMessage(request, budget)}
    </section>
    <section class="pane">
      ${response ? renderResponse(response, budget) : html`<h3>Response</h3><p class="line aside">None</p>`}
    </section>
  </div>`;
}

function renderResponse(response: ReceivedResponse, budget: TextBudget): Markup {
  const { status, statusText, timeMs, redirects, url, binary, detail } = response;
  return html`<h3>Response <span>${formatSize(response.size)} · ${formatDuration(timeMs)}</span></h3>
    <p class="line"><b>${status}</b> ${statusText}${redirects > 0 && ` · redirected to ${url}`}</p>
    ${renderMessage(response, budget)}
    ${binary && html`<p class="line aside">Binary data</p>`}
    ${detail !== undefined && html`<pre class="text json"><code>${budget.fitText(JSON.stringify(detail))}</code></pre>`}`;
}

function renderMessage({ headers, body }: { headers: Headers; body?: string }, budget: TextBudget): MarkupContent {
  const rows = Object.entries(headers).flatMap(([name, values]) =>
    [values].flat().map((value) => html`<dt>${name}</dt><dd>${budget.fitText(value)}</dd>`),
  );
  return [
    rows.length > 0 && html`<dl class="headers">${rows}</dl>`,
    body && html`<pre class="text${isJson(body) && ' json'}"><code>${budget.fitText(body)}</code></pre>`,
  ];
}

/** Only a valid JSON object or array is pretty-printed: a malformed body must be displayed verbatim. */
function isJson(text: string): boolean {
  try {
    return typeof JSON.parse(text) === 'object';
  } catch {
    return false;
  }
}
