/** Matches the text that may precede a pasted command: a code fence, comments, variable assignments, a prompt. */
export const CURL_PREFIX =
  /^\s*(?:(?:```|#|(?:export )?\w+=)[^\n]*\n\s*)*(?:(?:[$%>]|PS[^>\n]*>|[A-Z]:\\[^>\n]*>) *)?(?=curl(?:\.exe)?\s)/i;

export function isCurlCommand(text: string): boolean {
  return CURL_PREFIX.test(text);
}
