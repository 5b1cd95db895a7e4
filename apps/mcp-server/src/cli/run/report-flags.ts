import type { Flag, FlagValues } from '../command.ts';

/** The flags common to `kennel run` and `kennel merge-reports`. */
export const REPORT_FLAGS = {
  'reporter-json': { type: 'string', value: 'FILE', help: 'Write a JSON report' },
  'reporter-junit': { type: 'string', value: 'FILE', help: 'Write a JUnit report' },
  'reporter-html': { type: 'string', value: 'FILE', help: 'Write an HTML report' },
  'reporter-github': { type: 'boolean', help: 'Write GitHub Actions annotations and a job summary' },
  output: { type: 'string', alias: 'o', value: 'FILE', help: 'Write a report in --format' },
  format: { type: 'string', alias: 'f', value: 'FORMAT', help: 'json (default), junit or html' },
  'reporter-skip-all-headers': { type: 'boolean', help: 'Leave headers out of reports' },
  'reporter-skip-headers': { type: 'list', value: 'NAME...', help: 'Leave these headers out of reports' },
  'reporter-skip-request-body': { type: 'boolean', help: 'Leave request bodies out of reports' },
  'reporter-skip-response-body': { type: 'boolean', help: 'Leave response bodies out of reports' },
  'reporter-skip-body': { type: 'boolean', help: 'Leave both out' },
  verbose: { type: 'boolean', help: 'Also list the checks that pass' },
} as const satisfies Record<string, Flag>;

export type ReportFlags = FlagValues<typeof REPORT_FLAGS>;
