const STRING = /"[^"\\\n]*(?:\\.[^"\\\n]*)*"/g;
// `decomment` also changes whitespace-only lines, and Bruno sends its output.
const COMMENT_OR_BLANK_LINE = /\/[/*]|<!--|^[ \t]+\r?$/m;

/** Removes comments as Bruno does. `decomment` is slow to load and run, so it is used only if `json` needs it. */
export async function stripJsonComments(json: string): Promise<string> {
  if (!COMMENT_OR_BLANK_LINE.test(json) || !COMMENT_OR_BLANK_LINE.test(json.replace(STRING, '0'))) return json;
  const { default: decomment } = await import('decomment');
  try {
    return decomment(json);
  } catch {
    return json;
  }
}
