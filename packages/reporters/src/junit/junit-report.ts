import { truncateText } from '@kennel/bruno-core';
import type { GroupLabel, GroupResult, RequestResult, RunResult } from '@kennel/bruno-engine';
import xmlbuilder from 'xmlbuilder';
import { formatErrorLines, formatGroupLabel, listRunErrors, type RunError } from '../common/messages.ts';
import { escapeControlCharacters, stripExtension } from '../common/strings.ts';
import { toBruPath } from '../json/results.ts';
import { createCoverageSuite } from './contract-suite.ts';
import { createErrorCase, listRequestCases, type TestCase } from './test-cases.ts';

interface TestSuite {
  name: string;
  file?: string;
  classname: string;
  group?: GroupLabel;
  startMs?: number;
  durationMs?: number;
  cases: TestCase[];
  /** The text of the `system-out` element. */
  output?: string;
  /** The message of the `skipped` element, if the request was skipped. */
  skipped?: string;
}

// libxml2, the parser in many CI systems, rejects a document whose attribute value exceeds its size limit.
const MAX_ATTRIBUTE_LENGTH = 10_000;
const CANCELLATION_ERROR: RunError = {
  title: 'Cancelled run',
  error: { code: 'CANCELLED', message: 'The run was cancelled before its end' },
};

/** Renders the format of `bru run --reporter-junit`, plus suites for run errors and cases for requests without checks. */
export function* renderJunitReport(run: RunResult): Generator<string> {
  let isEmpty = true;
  const caseCounts = new Map<string, number>();
  yield '<?xml version="1.0"?>\n';
  for (const suite of generateSuites(run)) {
    if (isEmpty) yield '<testsuites>\n';
    isEmpty = false;
    yield serializeSuite(suite, run, caseCounts);
  }
  yield isEmpty ? '<testsuites/>' : '</testsuites>';
}

function* generateSuites(run: RunResult): Generator<TestSuite> {
  const { root } = run.collection;
  for (const group of run.groups) for (const result of group.results) yield createRequestSuite(result, group, root);
  for (const runError of listRunErrors(run)) yield createRunErrorSuite(runError, root);
  if (run.contract) yield createCoverageSuite(run.contract);
  if (run.cancelled) yield createRunErrorSuite(CANCELLATION_ERROR, root);
}

function createRequestSuite(result: RequestResult, group: GroupResult, root: string): TestSuite {
  const { name, path, startMs, durationMs, outcome, skipReason } = result;
  return {
    name,
    file: path,
    classname: stripExtension(toBruPath(result)),
    group,
    startMs,
    durationMs,
    cases: listRequestCases(result, group, root),
    ...(outcome === 'skipped' && {
      skipped: skipReason === 'bail' ? 'Request skipped due to bail' : 'Request Skipped',
    }),
  };
}

function createRunErrorSuite({ title, path, group, error }: RunError, root: string): TestSuite {
  return {
    name: path ? `${title}: ${path}` : title,
    file: path,
    classname: stripExtension(path ?? title),
    group,
    cases: [createErrorCase(formatErrorLines(error, root))],
  };
}

/** `caseCounts` has the number of earlier cases with each combination of suite name, class name and case name. */
function serializeSuite(suite: TestSuite, run: RunResult, caseCounts: Map<string, number>): string {
  const { name, file, classname, group, cases, skipped, startMs = 0, durationMs = 0 } = suite;
  const countCases = (type: string): number => cases.filter(({ outcome }) => outcome?.type === type).length;
  // Unnamed iterations are also labeled, because a consumer that merges test cases by name could discard a failed case.
  const hasLabel = group && (group.name || run.groups.length > 1);
  const suiteName = hasLabel ? `${name} [${formatGroupLabel(group)}]` : name;
  const element = addElement(xmlbuilder.create('testsuites'), 'testsuite', {
    name: suiteName,
    file,
    errors: countCases('error'),
    failures: countCases('failure'),
    skipped: skipped ? 1 : countCases('skipped'),
    tests: cases.length,
    timestamp: new Date(Date.parse(run.startedAt) + startMs).toISOString().slice(0, -1),
    time: (durationMs / 1000).toFixed(3),
  });
  for (const { name, outcome, retryReasons = [] } of cases) {
    const status = outcome ? (outcome.type === 'skipped' ? 'skipped' : 'fail') : 'pass';
    const time = (durationMs / 1000 / cases.length).toFixed(3);
    const key = JSON.stringify([suiteName, classname, name]);
    const occurrence = (caseCounts.get(key) ?? 0) + 1;
    caseCounts.set(key, occurrence);
    // GitLab ignores all but the first case with a given key, which would hide a failure.
    const uniqueName = status === 'fail' && occurrence > 1 ? `${name} (${occurrence})` : name;
    const testcase = addElement(element, 'testcase', { name: uniqueName, status, classname, file, time });
    for (const message of retryReasons) addElement(testcase, 'flakyFailure', { type: 'retry', message });
    if (!outcome) continue;
    const { type, message, details } = outcome;
    const child = addElement(testcase, type, type === 'skipped' ? { message } : { type, message });
    if (details) child.text(escapeControlCharacters(details));
  }
  if (skipped) addElement(element, 'skipped', { message: skipped });
  if (suite.output) element.element('system-out').text(escapeControlCharacters(suite.output));
  return element.toString({ pretty: true, offset: 1 });
}

function addElement(
  parent: xmlbuilder.XMLElement,
  name: string,
  attributes: Record<string, string | number | undefined>,
): xmlbuilder.XMLElement {
  const element = parent.element(name);
  for (const [key, value] of Object.entries(attributes))
    if (value !== undefined)
      element.attribute(key, escapeControlCharacters(truncateText(String(value), MAX_ATTRIBUTE_LENGTH)));
  return element;
}
