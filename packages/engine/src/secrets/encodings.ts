const HTML_ENTITIES: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;' };

/** Returns `value` and the encodings in which a server is likely to echo it. */
export function listEncodedForms(value: string): Set<string> {
  const text = value.toWellFormed();
  const quoted = [text, ...listEscapedForms(text)];
  const component = encodeURIComponent(text);
  const form = new URLSearchParams({ '': text }).toString().slice(1);
  const inUrl = [component, form, form.replaceAll('+', '%20'), encodeURI(text), component.replaceAll("'", '%27')];
  return new Set([
    value,
    ...quoted.flatMap(listEscapedForms),
    text.replace(/[&<>"]/g, (character) => HTML_ENTITIES[character] ?? ''),
    // The percent-encoding that a URL parser applies to a query string.
    text.replace(/[^!$-&(-;=?-~]/gu, (character) => (character === "'" ? '%27' : encodeURIComponent(character))),
    // As a URL parser normalizes it at the start of a URL. A number is excluded, because it parses as an IP address.
    (/[a-z]/i.test(text) && URL.parse(`http://${text}`)?.href.slice('http://'.length).replace(/\/$/, '')) || value,
    ...inUrl,
    ...inUrl.map((encoded) => encoded.replace(/%[\dA-F]{2}/g, (hex) => hex.toLowerCase())),
    ...listBase64Forms(text),
  ]);
}

/** Returns `text` as escaped in JSON, and in a single-quoted string of a log line or an assertion message. */
function listEscapedForms(text: string): string[] {
  const json = JSON.stringify(text).slice(1, -1);
  const singleQuoted = json.replace(/\\./g, (pair) => (pair === '\\"' ? '"' : pair));
  // chai escapes a quote, but not a backslash.
  const chaiQuoted = text.replaceAll("'", "\\'");
  return [json, json.replaceAll('/', '\\/'), singleQuoted, singleQuoted.replaceAll("'", "\\'"), chaiQuoted];
}

/**
 * In longer data `value` starts at one of three byte offsets, and its first and last characters depend on adjacent
 * bytes.
 */
function listBase64Forms(value: string): string[] {
  const bytes = Buffer.from(value);
  const inner = [0, 1, 2].map((offset) =>
    Buffer.concat([Buffer.alloc(offset), bytes])
      .toString('base64')
      .slice(Math.ceil((offset * 4) / 3), Math.floor(((offset + bytes.length) * 4) / 3)),
  );
  const standard = [bytes.toString('base64'), ...inner];
  return [...standard, ...standard.map((text) => text.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', ''))];
}
