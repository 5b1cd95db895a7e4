export function isVariableName(name: unknown): boolean {
  return /^[\w.-]*$/.test(String(name));
}
