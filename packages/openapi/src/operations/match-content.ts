import type { MediaType, Operation, OperationResponse } from '../model.ts';

/** Finds the response for `status`: the exact code, else its range, else `default`. */
export function matchResponse({ responses }: Operation, status: number): OperationResponse | undefined {
  return findItemByKeyPriority(
    responses,
    [String(status), `${String(status)[0]}XX`, 'default'],
    (response) => response.status,
  );
}

/** Finds the most specific entry of `content` for a Content-Type header. Ignores parameters and letter case. */
export function matchMediaType(content: MediaType[], contentType: string): MediaType | undefined {
  const essence = stripMediaTypeParameters(contentType);
  const [type] = essence.split('/');
  const suffixRange = `${type}/*+${essence.split(/[/+]/).at(-1)}`;
  return findItemByKeyPriority(content, [essence, suffixRange, `${type}/*`, '*/*'], ({ mediaType }) =>
    stripMediaTypeParameters(mediaType),
  );
}

export function isJsonMediaType(mediaType: string): boolean {
  return /[/+]json$/.test(stripMediaTypeParameters(mediaType));
}

function stripMediaTypeParameters(mediaType: string): string {
  return mediaType.replace(/;.*/s, '').trim().toLowerCase();
}

function findItemByKeyPriority<Item>(items: Item[], keys: string[], getKey: (item: Item) => string): Item | undefined {
  return keys
    .values()
    .map((key) => items.find((item) => getKey(item) === key))
    .find(Boolean);
}
