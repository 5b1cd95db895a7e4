import { createHash } from 'node:crypto';
import type { RunResult } from '@kennel/bruno-engine';
import { getVerdict } from '../common/messages.ts';
import type { Omissions } from '../common/omissions.ts';
import { createPageContext } from './context.ts';
import { compareFailuresFirst } from './entries.ts';
import { html, Markup } from './markup.ts';
import { SCRIPT } from './page/script.ts';
import { renderCauses, renderFlakyRequests } from './parts/causes.ts';
import { renderContract } from './parts/contract.ts';
import { renderCoverageMap } from './parts/coverage-map.ts';
import { renderOverview, renderRunNotes, renderToolbar } from './parts/overview.ts';
import { renderResultRow } from './parts/result-row.ts';
import { renderTimeline } from './parts/timeline.ts';
import { STYLE } from './style/index.ts';

/** Renders a self-contained HTML document that loads no external resources. */
export function* renderHtmlReport(run: RunResult, omissions: Omissions): Generator<string> {
  const context = createPageContext(run, omissions);
  const policy = `default-src 'none'; script-src ${toCspHash(SCRIPT)}; style-src ${toCspHash(STYLE)}; base-uri 'none'; form-action 'none'`;
  yield html`<!doctype html>
    <html lang="en">
    <head>
      <meta charset="utf-8">
      <meta name="generator" content="Kennel">
      <meta http-equiv="Content-Security-Policy" content="${policy}">
      <meta name="viewport" content="width=device-width, initial-scale=1">
      <title>${getVerdict(run)} · ${run.collection.name}</title>
      <style>${new Markup(STYLE)}</style>
    </head>
    <body>
      ${renderOverview(run)}
      <main>
        ${renderRunNotes(run)}
        <div class="panels">
          ${renderCauses(context)}
          ${renderFlakyRequests(context)}
          ${run.contract && [renderContract(run.contract, context), renderCoverageMap(run.contract.coverage, context)]}
        </div>
        ${context.entries.length > 0 && renderTimeline(context)}
        ${renderToolbar(context)}
        <button id="previous" class="pager scripted" hidden>Show previous requests</button>
        <div id="results" class="card">`.source;
  for (const entry of context.entries.toSorted(compareFailuresFirst)) yield renderResultRow(entry, context).source;
  yield html`</div>
        <button id="next" class="pager scripted" hidden>Show more requests</button>
        <p id="shown" role="status"></p>
      </main>
      <footer class="scripted">
        <kbd>/</kbd> search <kbd>j</kbd><kbd>k</kbd> next, previous <kbd>Enter</kbd> open or close
      </footer>
      <script>${new Markup(SCRIPT)}</script>
    </body>
    </html>`.source;
}

function toCspHash(text: string): string {
  return `'sha256-${createHash('sha256').update(text).digest('base64')}'`;
}
