import { dirname, isAbsolute, relative, resolve } from 'node:path';
import type { SourceLocation } from '@kennel/bruno-core';
import type { CallSite, Job, SandboxOptions, ScriptSource } from '../contract.ts';
import type { CallKind } from '../protocol/calls.ts';
import type { GuestSource } from '../protocol/messages.ts';
import { extractCallText } from './call-site.ts';
import { readLocalModule } from './local-modules.ts';

const FRAME = /kennel-source-(\d+):(\d+)(?::(\d+))?/g;
/** The guest prepends one line to the code, which opens the wrapper function. */
const WRAPPER_LINES = 1;

interface Frame {
  source: ScriptSource;
  line: number;
  column: number;
}

/** Registers the code of one job, and maps stack frames to locations in the collection's files. */
export class SourceRegistry {
  readonly #sources: ScriptSource[] = [];
  readonly #modules = new Map<string, GuestSource>();
  readonly #root: string;
  readonly #extraRoots: string[];
  readonly #secretFiles: readonly string[];

  constructor({ root, additionalContextRoots }: Job['collection'], { mode, secretFiles = [] }: SandboxOptions) {
    this.#root = root;
    this.#secretFiles = secretFiles;
    // A collection's settings must not extend the directories that safe mode can read.
    this.#extraRoots = mode === 'developer' ? additionalContextRoots : [];
  }

  addScript(source: ScriptSource): GuestSource {
    const file = resolve(this.#root, source.file);
    const label = `kennel-source-${this.#sources.push(source) - 1}`;
    return { label, code: source.code, file, directory: dirname(file) };
  }

  readModule(name: string, directory: string): GuestSource {
    const roots = [this.#root, ...this.#extraRoots.map((root) => resolve(this.#root, root))];
    const { file, code } = readLocalModule(name, directory, roots);
    if (this.#secretFiles.includes(file)) throw new Error(`The module ${name} contains the server's credentials.`);
    // A module's path is absolute only if the caller's script paths are absolute.
    const displayPath = isAbsolute(this.#sources[0]?.file ?? '') ? file : relative(this.#root, file);
    const module = this.#modules.get(file) ?? this.addScript({ code, file: displayPath, line: 1 });
    this.#modules.set(file, module);
    return module;
  }

  findLocation(stack: string | undefined): SourceLocation | undefined {
    const frame = stack && this.#findInnermostFrame(stack);
    if (!frame) return undefined;
    const { source, line } = frame;
    // The parser reports an unclosed bracket in the wrapper, after the last line of the code.
    return { file: source.file, line: source.line + Math.min(line, source.code.trimEnd().split('\n').length) - 1 };
  }

  findCallSite(stack: string, kind: CallKind): CallSite {
    const frame = this.#findInnermostFrame(stack);
    return frame ? extractCallText(frame.source.code, frame.line, frame.column, kind) : '';
  }

  #findInnermostFrame(stack: string | undefined): Frame | undefined {
    for (const [, index, line, column] of String(stack).matchAll(FRAME)) {
      const source = this.#sources[Number(index)];
      // When interrupted at a jump instruction, QuickJS reports the function's first line, which may be the wrapper's.
      if (source) return { source, line: Math.max(Number(line) - WRAPPER_LINES, 1), column: Number(column ?? 1) };
    }
    return undefined;
  }
}
