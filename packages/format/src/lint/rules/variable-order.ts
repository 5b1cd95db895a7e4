import { posix } from 'node:path';
import type { Collection } from '../../model/collection.ts';
import { hasChecks } from '../analysis/checks.ts';
import { isVariableDeclared } from '../analysis/definitions.ts';
import { listAllScripts } from '../analysis/modules.ts';
import { getRuntimeNames } from '../analysis/runtime-names.ts';
import { analyzeScript } from '../analysis/scripts.ts';
import { listFileTemplates, listTemplateNames } from '../analysis/templates.ts';
import { memoize } from '../framework/memoize.ts';
import type { Rule, SettingsFile } from '../framework/rule.ts';

const FLOW_FUNCTION = /\.(runRequest|setNextRequest)\b/;

export const variableOrder: Rule = {
  name: 'variable-order',
  severity: 'warning',
  contextual: true,
  *request(file, context) {
    const { collection } = context;
    for (const template of listFileTemplates(file)) {
      if (isVariableDeclared(template.name, file, context)) continue;
      const { requests, getIndex, getWriterIndex, firstJumpIndex } = getRunOrder(collection);
      const writerIndex = Math.min(...listTemplateNames(template).map(getWriterIndex));
      const writer = requests[writerIndex];
      if (!writer || getIndex(file) >= Math.min(writerIndex, firstJumpIndex)) continue;
      const isSibling = posix.dirname(writer.path) === posix.dirname(file.path);
      // The folders of a collection that only documents an API are not run in sequence.
      if (!isSibling && !hasChecks(file, context)) continue;
      yield {
        at: template,
        message: `{{${template.name}}} is sent as it is written, because ${writer.path} sets it later in a run.`,
        remedy: isSibling
          ? `Change the seq values so that ${writer.path} runs before this request.`
          : `Move ${writer.path} to a folder that runs earlier.`,
      };
    }
  },
};

const getRunOrder = memoize((collection: Collection) => {
  const { requests } = collection.list();
  const indexes = new Map(requests.map(({ path }, index) => [path, index]));
  // The scripts of a folder, of the collection and of a module count as running before every request.
  const getIndex = (file: SettingsFile | undefined): number => indexes.get(file?.path ?? '') ?? -1;
  const getLowestIndex = (sources: { file?: SettingsFile | undefined }[]): number =>
    sources.reduce((lowest, { file }) => Math.min(lowest, getIndex(file)), requests.length);
  const { assignments, mayCompute } = getRuntimeNames(collection);
  const writerIndexes = new Map(Array.from(assignments, ([name, writers]) => [name, getLowestIndex(writers)]));
  const jumps = listAllScripts(collection).filter(
    ({ field }) =>
      FLOW_FUNCTION.test(field.text) && analyzeScript(field).calls.some(({ callee }) => FLOW_FUNCTION.test(callee)),
  );
  return {
    requests,
    getIndex,
    getWriterIndex: (name: string): number => (mayCompute(name) ? -1 : (writerIndexes.get(name) ?? requests.length)),
    /** From this request on, scripts may change the order. */
    firstJumpIndex: getLowestIndex(jumps),
  };
});
