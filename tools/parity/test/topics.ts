import type { Scenario } from '../src/scenario.ts';

const modules = import.meta.glob<Scenario[]>('./cases/**/*.ts', { eager: true, import: 'default' });

/** The parity topics: one per file in the `cases` directory. */
export const topics = Object.fromEntries(
  Object.entries(modules).map(([path, scenarios]) => [path.slice('./cases/'.length, -'.ts'.length), scenarios]),
);
