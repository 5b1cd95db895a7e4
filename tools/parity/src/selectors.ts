import type { Difference } from './scenario.ts';

type Selector = Difference['select'];

/** Headers of the last request that reached a server; `null` for one that was not sent. */
export function selectSentHeaders(...names: string[]): Selector {
  return ({ wire }) => names.map((name) => wire.at(-1)?.headers[name] ?? null);
}

export const selectSentQuery: Selector = ({ wire }) => wire.at(-1)?.target.split('?')[1] ?? '';

export const selectStatuses: Selector = ({ results }) => results.map(({ status }) => status);

export const selectCheckStatuses: Selector = ({ checks }) => checks.map(({ status }) => status);

/** The value that each probe recorded. */
export const selectProbeValues: Selector = ({ checks }) =>
  checks.map(({ description }) => description?.split(' => ').at(-1));

export const selectExitCode: Selector = (_, { exit }) => exit;
