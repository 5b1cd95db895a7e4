import { formatCurlCommand } from '@kennel/bruno-core';
import type { RequestResult } from '@kennel/bruno-engine';
import type { PageContext } from '../context.ts';
import { html, type MarkupContent } from '../markup.ts';

/** Renders the masked request of `result` as a curl command. A body that is not included whole becomes a file reference. */
export function renderCurlCommand({ kind, request }: RequestResult, { budget, omissions }: PageContext): MarkupContent {
  if (kind !== 'http' && kind !== 'graphql') return undefined;
  const { method, url, body, isBodyDescribed } = request;
  // curl computes `Content-Length`, and masking can change the length of `body`.
  const headers = Object.entries(request.headers).filter(([name]) => name.toLowerCase() !== 'content-length');
  const isBodyOmitted = omissions.requestBody && !['GET', 'HEAD'].includes(method);
  const needsFile = isBodyOmitted || isBodyDescribed || (body !== undefined && budget.fitText(body) !== body);
  const command = formatCurlCommand({
    method,
    url,
    headers,
    body: needsFile ? { file: 'body' } : body === undefined ? undefined : { text: body },
  });
  const hint = needsFile ? 'secrets are masked · reads the request body from the file "body"' : 'secrets are masked';
  return html`<details class="pane curl">
    <summary><h3>curl <span>${hint}</span></h3></summary>
    <pre class="text"><code>${command}</code></pre>
  </details>`;
}
