import type { Collection, Environment, SourceFile } from '@kennel/bruno-format';

/** The variables that the environments, the collection and its folders define. */
export class VariableIndex {
  readonly environments: SourceFile<Environment>[];
  readonly #values = new Map<string, string[]>();

  constructor(collection: Collection) {
    this.environments = collection.environmentNames().map((name) => collection.environment(name));
    const { folders, broken } = collection.list();
    const isReadable = (folder: string) => !broken.some(({ path }) => path.startsWith(`${folder}/folder.`));
    const variables = [
      ...this.environments.flatMap(({ model }) => model.variables ?? []),
      ...['', ...folders.filter(isReadable)].flatMap(
        (folder) => collection.shared(folder)?.model.request?.vars.req ?? [],
      ),
    ];
    for (const { name, value } of variables) this.#values.getOrInsert(name, []).push(String(value));
  }

  listNames(): string[] {
    return [...this.#values.keys()];
  }

  listValues(name: string): string[] {
    return this.#values.get(name) ?? [];
  }
}
