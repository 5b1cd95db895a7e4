import { extractPromptVariables } from '@usebruno/common/utils';

/** One scope's variables. */
export class Scope {
  readonly #values = new Map<string, unknown>();
  readonly #prompts = new Map<string, string[]>();

  constructor(values: Iterable<[string, unknown]> = []) {
    for (const [name, value] of values) this.set(name, value);
  }

  get(name: string): unknown {
    return this.#values.get(name);
  }

  has(name: string): boolean {
    return this.#values.has(name);
  }

  set(name: string, value: unknown): void {
    this.#values.set(name, value);
    const prompts = findPrompts(value);
    if (prompts.length) this.#prompts.set(name, prompts);
    else this.#prompts.delete(name);
  }

  delete(name: string): void {
    this.#values.delete(name);
    this.#prompts.delete(name);
  }

  entries(): [string, unknown][] {
    return [...this.#values];
  }

  /** The `{{?Prompt}}` names, by variable. Updated on each change, because every request reads it. */
  get prompts(): ReadonlyMap<string, string[]> {
    return this.#prompts;
  }
}

export function findPrompts(value: unknown): string[] {
  return mayContainPrompt(value) ? extractPromptVariables(value) : [];
}

// A fast path: `extractPromptVariables` allocates a set for each part of `value`, and few values have a prompt.
function mayContainPrompt(value: unknown): boolean {
  if (typeof value === 'string') return value.includes('{{?');
  return (
    typeof value === 'object' &&
    value !== null &&
    !ArrayBuffer.isView(value) &&
    Object.values(value).some(mayContainPrompt)
  );
}
