// Rolldown plugins that alter a dependency. Each fails the build when its pattern no longer matches, because an
// upgrade of the dependency would otherwise disable it without notice.
import type { Plugin } from 'rolldown';

interface Rewrite {
  /** Selects the modules by resolved path. */
  id: RegExp;
  /** Must have the `g` flag. */
  pattern: RegExp;
  replacement: string;
  /** The number of matches in all selected modules together. */
  expectedCount: number;
}

/** Applies a text replacement to the source of a dependency. */
export function rewriteSource({ id, pattern, replacement, expectedCount }: Rewrite): Plugin {
  let matchCount = 0;
  return {
    name: 'rewrite-source',
    transform: {
      filter: { id },
      handler(code) {
        matchCount += code.match(pattern)?.length ?? 0;
        return code.replaceAll(pattern, replacement);
      },
    },
    generateBundle() {
      if (matchCount !== expectedCount)
        this.error(`Expected ${expectedCount} matches of ${pattern} in modules matching ${id}, found ${matchCount}`);
    },
  };
}

/** Substitutes `source` for the module whose resolved path matches `id`. */
export function replaceModule(id: RegExp, source: string): Plugin {
  let isLoaded = false;
  return {
    name: 'replace-module',
    load: {
      filter: { id },
      handler() {
        isLoaded = true;
        return source;
      },
    },
    generateBundle() {
      if (!isLoaded) this.error(`No bundled module matches ${id}`);
    },
  };
}

/** Resolves `specifier`, which need not be installed, to an empty module. */
export function stubImport(specifier: string): Plugin {
  const stubId = `\0stub:${specifier}`;
  return {
    name: 'stub-import',
    resolveId: (id) => (id === specifier ? stubId : null),
    load: (id) => (id === stubId ? 'module.exports = {};' : null),
    generateBundle() {
      if (!this.getModuleInfo(stubId)) this.error(`No bundled module imports "${specifier}"`);
    },
  };
}

/** Leaves the imports of `specifier` to the runtime's `require`. */
export function externalizeImport(specifier: string): Plugin {
  let isImported = false;
  return {
    name: 'externalize-import',
    resolveId(id) {
      if (id !== specifier) return null;
      isImported = true;
      return { id, external: true };
    },
    generateBundle() {
      if (!isImported) this.error(`No bundled module imports "${specifier}"`);
    },
  };
}
