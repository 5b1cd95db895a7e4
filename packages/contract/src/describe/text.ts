/** Joins the lines of `text`, and truncates it to `maxLength`. */
export function abbreviateText(text: string, maxLength: number): string {
  const line = text.replace(/\s+/g, ' ').trim();
  return line.length > maxLength ? `${line.slice(0, maxLength).toWellFormed()}…` : line;
}
