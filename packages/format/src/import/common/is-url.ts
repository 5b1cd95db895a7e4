export function isHttpUrl(text: string): boolean {
  return /^https?:\/\/\S+$/i.test(text);
}
