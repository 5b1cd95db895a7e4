import { type Collection, loadVariableFlow, type RequestFile } from '@kennel/bruno-format';
import type { Blocker } from '../results.ts';
import type { UnmaskedResult } from '../shared/unmasked-result.ts';
import type { GroupVariables } from '../variables/group-variables.ts';
import { isUnset, readRequiredVariables } from './variable-inputs.ts';

/** Finds, for the failures of one group, the earlier failure that left a required variable unset. */
export class BlockerIndex {
  readonly #collection: Collection;
  readonly #variables: GroupVariables;
  /** Analyzed at the next failure, so that a run with one failure does not load the JavaScript parser. */
  readonly #unanalyzed: { request: RequestFile; rootPath: string }[] = [];
  readonly #rootPathsByVariable = new Map<string, string>();

  constructor(collection: Collection, variables: GroupVariables) {
    this.#collection = collection;
    this.#variables = variables;
  }

  recordFailure(request: RequestFile, { blockedBy }: UnmaskedResult): void {
    this.#unanalyzed.push({ request, rootPath: blockedBy?.path ?? request.path });
  }

  async findBlocker(request: RequestFile, { response }: UnmaskedResult): Promise<Blocker | undefined> {
    if (this.#unanalyzed.length === 0 && this.#rootPathsByVariable.size === 0) return undefined;
    const flow = await loadVariableFlow();
    for (const failure of this.#unanalyzed.splice(0)) {
      for (const name of flow.listWrittenVariables(failure.request))
        this.#rootPathsByVariable.set(name, failure.rootPath);
    }
    for (const [variable, value] of readRequiredVariables(flow, this.#collection, this.#variables, request)) {
      const path = this.#rootPathsByVariable.get(variable);
      // The Bruno app saves the last token in the environment, so the stored value may be expired.
      const isStale = response?.status === 401 && !this.#variables.captured.has(variable);
      if (path !== undefined && path !== request.path && (isUnset(value) || isStale)) return { path, variable };
    }
    return undefined;
  }
}
