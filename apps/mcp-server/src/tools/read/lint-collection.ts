import {
  type FindingGroup,
  findOpenApiLocations,
  groupFindings,
  lintCollection as lint,
  SEVERITIES,
} from '@kennel/bruno-format';
import * as v from 'valibot';
import { maskKnownSecrets } from '../../context/secrets.ts';
import { defineTool, type Tool } from '../../mcp/tool.ts';
import { anyObject, collectionPath, defineOptionalString } from '../../schema/fields.ts';

type ListedFinding = Omit<FindingGroup, 'repeats'> & { repeatCount?: number };

const MAX_FINDINGS_CHARS = 8000;
const MAX_MINOR_PER_RULE = 5;

export const lintCollection: Tool = defineTool({
  name: 'lint_collection',
  toolset: 'read',
  description: 'Find errors that Bruno silently ignores. A folder as collectionPath limits the findings.',
  input: v.strictObject({
    collectionPath,
    environment: defineOptionalString('Check variables against only this one'),
    rule: defineOptionalString('List only its findings'),
  }),
  output: v.looseObject({ errors: v.number(), warnings: v.number(), byRule: anyObject, findings: v.array(anyObject) }),
  async run({ collectionPath, environment, rule }, { context }) {
    const { collection, folder } = await context.collections.openCollection(collectionPath);
    environment ??= context.settings.environment;
    const includesFile = (file: string): boolean => file.startsWith(folder && `${folder.replaceAll('\\', '/')}/`);
    const options = { environment, includesFile };
    const allFindings = findOpenApiLocations(collection)
      ? await (await import('../openapi/documents.ts')).lintLinkedCollection(context, collection, options)
      : await lint(collection, options);
    const findings = allFindings.filter(({ file }) => includesFile(file));
    const byRule: Record<string, number> = {};
    for (const { rule } of findings) byRule[rule] = (byRule[rule] ?? 0) + 1;

    const selectedFindings = rule ? findings.filter((finding) => finding.rule === rule) : groupFindings(findings);
    const listed = rankFindings(
      selectedFindings.map(countRepeats),
      rule ? selectedFindings.length : MAX_MINOR_PER_RULE,
    );
    return maskKnownSecrets(context, collection, {
      errors: findings.filter(({ severity }) => severity === 'error').length,
      warnings: findings.filter(({ severity }) => severity === 'warning').length,
      byRule,
      findings: listed.map((finding) => ({ ...finding })),
      omitted: selectedFindings.length - listed.length || undefined,
    });
  },
});

/** Replaces the positions in `repeats` by their count. The `rule` argument lists them. */
function countRepeats({ repeats, ...finding }: FindingGroup): ListedFinding {
  return { ...finding, ...(repeats && { repeatCount: repeats.length }) };
}

/** Sorts by severity, then round-robin by rule, so that one frequent rule does not displace the others. */
function rankFindings(findings: ListedFinding[], maxMinorPerRule: number): ListedFinding[] {
  const countsByRule = new Map<string, number>();
  let totalChars = 0;
  return findings
    .map((finding) => {
      const occurrenceIndex = countsByRule.get(finding.rule) ?? 0;
      countsByRule.set(finding.rule, occurrenceIndex + 1);
      return { finding, occurrenceIndex, severityRank: SEVERITIES.indexOf(finding.severity) };
    })
    .filter(({ finding, occurrenceIndex }) => finding.severity === 'error' || occurrenceIndex < maxMinorPerRule)
    .sort((a, b) => a.severityRank - b.severityRank || a.occurrenceIndex - b.occurrenceIndex)
    .map(({ finding }) => finding)
    .filter((finding) => {
      if (totalChars <= MAX_FINDINGS_CHARS) totalChars += JSON.stringify(finding).length;
      return totalChars <= MAX_FINDINGS_CHARS;
    });
}
