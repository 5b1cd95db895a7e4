/** Formats `value` with thousands separators. `toLocaleString` would load the locale data. */
export function formatCount(value: number): string {
  return String(value).replace(/\B(?=(\d{3})+$)/g, ',');
}

/** Returns the first `maxLength` UTF-16 code units of `text`, followed by the number of omitted ones. */
export function truncateText(text: string, maxLength: number): string {
  if (text.length <= maxLength) return text;
  return `${text.slice(0, maxLength).toWellFormed()}… (${formatCount(text.length - maxLength)} more characters)`;
}
