import { relative, sep } from 'node:path';
import { findNearestNames } from '@kennel/bruno-core';
import {
  type Collection,
  type Finding,
  findOpenApiLocations,
  fixCollection,
  groupFindings,
  type LintOptions,
  lintCollection,
  listLintRuleNames,
  openCollection,
} from '@kennel/bruno-format';
import { escapeTerminalText } from '@kennel/bruno-reporters';
import { type Command, createUsageError, defineCommand } from '../command.ts';
import { FORMATS } from './formats.ts';
import { findLintTargets } from './targets.ts';

const importContract = () => import('./contract.ts');

export const lintCommand: Command = defineCommand({
  usage: `Usage: kennel lint [PATH...] [options]

Finds what Bruno rejects or silently ignores. Exits with 1 if any finding is an error.
A PATH is a collection, a folder or file in one, or a directory of collections.`,
  flags: {
    format: { type: 'string', value: 'NAME', help: 'text (default), json or github' },
    env: { type: 'string', value: 'NAME', help: "Count only this environment's variables as defined" },
    spec: { type: 'string', value: 'FILE', help: 'Compare with this OpenAPI document instead of the linked one' },
    fix: { type: 'boolean', help: 'First apply the fixes that are safe' },
    ignore: { type: 'strings', value: 'RULE', help: "Leave out a rule's findings; may be repeated" },
  },
  async run({ format = 'text', env, spec, fix, ignore = [] }, paths) {
    const renderFindings = FORMATS.get(format);
    if (!renderFindings) throw createUsageError(`There is no format "${format}"`, { candidates: [...FORMATS.keys()] });
    const rules =
      ignore.length > 0 ? [...(await listLintRuleNames()), ...(await importContract()).LINT_RULE_NAMES] : [];
    const unknown = ignore.find((name) => !rules.includes(name));
    if (unknown)
      throw createUsageError(`There is no rule "${unknown}"`, { candidates: findNearestNames(unknown, rules) });

    let findings: Finding[] = [];
    for (const { root, includesFile } of await findLintTargets(paths)) {
      const isSelected = ({ file, rule }: Finding): boolean => includesFile(file) && !ignore.includes(rule);
      const fixed = fix ? await fixCollection(await openCollection(root), isSelected) : [];
      if (fixed.length > 0)
        process.stderr.write(`Fixed ${fixed.length} in ${escapeTerminalText(toRelativePath(root) || '.')}\n`);
      const allFindings = await lintAllRules(await openCollection(root), { environment: env, includesFile }, spec);
      const selectedFindings = allFindings.filter(isSelected);
      findings = findings.concat(
        selectedFindings.map((finding) => ({ ...finding, file: toRelativePath(`${root}/${finding.file}`) })),
      );
    }
    // A file in a nested collection is linted twice, once with each collection.
    const uniqueFindings = [...new Map(findings.map((finding) => [JSON.stringify(finding), finding])).values()];
    // Ignores EPIPE from a reader that closes the pipe early, such as `head`.
    process.stdout.on('error', () => {}).write(renderFindings(groupFindings(uniqueFindings)));
    return uniqueFindings.some(({ severity }) => severity === 'error') ? 1 : 0;
  },
});

async function lintAllRules(collection: Collection, options: LintOptions, spec?: string): Promise<Finding[]> {
  if (spec === undefined && !findOpenApiLocations(collection)) return lintCollection(collection, options);
  return (await importContract()).lintWithDocument(collection, { ...options, spec, directories: [process.cwd()] });
}

function toRelativePath(path: string): string {
  return relative('.', path).replaceAll(sep, '/');
}
