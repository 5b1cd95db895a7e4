import { OVERVIEW } from './overview.ts';
import { PANELS } from './panels.ts';
import { RESULTS } from './results.ts';
import { THEME } from './theme.ts';
import { TIMELINE } from './timeline.ts';

export const STYLE = THEME + OVERVIEW + PANELS + TIMELINE + RESULTS;
