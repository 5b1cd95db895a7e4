import { installCopyButtons } from './copy-buttons.ts';
import { highlightJson } from './highlight-json.ts';
import { highlightMatches } from './highlight-matches.ts';
import { initializePage, type PageFunctions } from './initialize-page.ts';
import { createRowList } from './row-list.ts';
import { searchRows } from './search-rows.ts';

const FUNCTIONS: PageFunctions = { createRowList, highlightJson, highlightMatches, installCopyButtons, searchRows };
const PROPERTIES = Object.entries(FUNCTIONS).map(([name, implementation]) => `${name}:${implementation}`);

/**
 * The page script is the source text of the functions in this directory, so it is valid after bundling or
 * minification. None of them may reference a module-level binding.
 */
export const SCRIPT = `(${initializePage})({${PROPERTIES.join(',')}})`;
