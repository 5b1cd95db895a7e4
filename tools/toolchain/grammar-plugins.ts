import { createRequire } from 'node:module';
import { runInNewContext } from 'node:vm';
import type { Plugin } from 'rolldown';
import { rewriteSource } from './dependency-plugins.ts';

const GRAMMAR_CALL = /\bohm\.grammar\((`(?:[^`\\]|\\.)*`)\)/gs;

/**
 * Replaces each grammar of `@usebruno/lang` by Ohm's serialization of it. Parsing the grammar's source would take half
 * of the time of the first edit.
 */
export function precompileGrammars(): Plugin {
  let grammarCount = 0;
  return {
    name: 'precompile-grammars',
    transform: {
      filter: { id: /@usebruno[\\/]lang[\\/]/, code: 'ohm.grammar(' },
      handler(code, id) {
        const ohm = createRequire(id)('ohm-js');
        return code.replace(GRAMMAR_CALL, (_, templateLiteral: string) => {
          grammarCount++;
          return `ohm.makeRecipe(${JSON.stringify(ohm.grammar(runInNewContext(templateLiteral)).toRecipe())})`;
        });
      },
    },
    generateBundle() {
      if (grammarCount === 0) this.error(`No module of @usebruno/lang matches ${GRAMMAR_CALL}`);
    },
  };
}

/** `@usebruno/lang` compiles six grammars on load, and an edit needs at most one. Each module exports one function. */
export function deferGrammarCompilation(): Plugin {
  return rewriteSource({
    id: /@usebruno[\\/]lang[\\/]/,
    pattern: /^const (\w+) = (require\('[^']*(?:[bB]ruToJson|\/envToJson)'\));$/gm,
    replacement: 'const $1 = (...args) => $2(...args);',
    expectedCount: 6,
  });
}
