import { createTemporaryDirectory } from './files.ts';

type Block = string | Record<string, string | number | boolean>;

/** A `.bru` request. Any other key is a block of that name, such as `headers`, `tests` or `body:json`. */
export interface RequestSpec {
  url: string;
  method?: string;
  name?: string;
  tags?: string[];
  [block: string]: Block | string[] | undefined;
}

const BODY_MODES: Record<string, string> = { 'form-urlencoded': 'formUrlEncoded', 'multipart-form': 'multipartForm' };

export function renderBruBlocks(blocks: Record<string, Block>): string {
  const renderLines = (content: Block): string[] =>
    typeof content === 'string' ? content.split('\n') : Object.entries(content).map((pair) => pair.join(': '));
  return Object.entries(blocks)
    .map(
      ([name, content]) =>
        `${name} {\n${renderLines(content)
          .map((line) => `  ${line}\n`)
          .join('')}}\n`,
    )
    .join('\n');
}

export function renderBruRequest(
  { url, method = 'get', name = 'request', tags, ...blocks }: RequestSpec,
  seq = 1,
): string {
  const findMode = (kind: string): string | undefined =>
    Object.keys(blocks)
      .find((key) => key.startsWith(`${kind}:`))
      ?.split(':')[1];
  const body = findMode('body') ?? 'none';
  return renderBruBlocks({
    meta: { name, type: 'http', seq, ...(tags && { tags: `[\n    ${tags.join('\n    ')}\n  ]` }) },
    [method]: { url, body: BODY_MODES[body] ?? body, auth: findMode('auth') ?? 'inherit' },
    ...(blocks as Record<string, Block>),
  });
}

/** Creates a temporary `.bru` collection. Each key is a request path without extension, or the path of another file. */
export function createBruCollection(entries: Record<string, RequestSpec | string | Uint8Array>): string {
  const files = Object.entries(entries).map(([path, entry], index) =>
    typeof entry === 'string' || entry instanceof Uint8Array
      ? [path, entry]
      : [`${path}.bru`, renderBruRequest({ name: path.split('/').at(-1), ...entry }, index + 1)],
  );
  return createTemporaryDirectory({
    'bruno.json': '{"version":"1","name":"api","type":"collection"}',
    ...Object.fromEntries(files),
  });
}
