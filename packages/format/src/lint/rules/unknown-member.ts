import type { Reference } from '../../javascript/references.ts';
import { EXPRESSION_RESPONSE_MEMBERS, GRPC_RESPONSE_MEMBERS, SCRIPT_MEMBERS } from '../../rules/script-api.ts';
import { mayCreateName } from '../analysis/created-names.ts';
import { isRequest } from '../analysis/definitions.ts';
import { listExpressionFields } from '../analysis/fields.ts';
import { getMemberName, listScriptReferences } from '../analysis/script-references.ts';
import { memoize } from '../framework/memoize.ts';
import type { Diagnostic, Rule, SettingsFile } from '../framework/rule.ts';
import { formatSuggestion } from '../framework/suggestions.ts';

interface MemberAccess {
  at: Diagnostic['at'];
  owner: string;
  name: string;
  /** The members that `owner` has in this context. */
  known: string[];
}

/** Maps the response members of Postman, axios and `fetch`, and the getters that an expression lacks, to fields. */
const RESPONSE_ALIASES = new Map(
  Object.entries({
    body: 'data json text getBody',
    status: 'code statusCode getStatus',
    headers: 'header getHeader getHeaders',
    responseTime: 'time getResponseTime',
  }).flatMap(([field, names]) => names.split(' ').map((name) => [name, field] as const)),
);

export const unknownMember: Rule = {
  name: 'unknown-member',
  severity: 'warning',
  contextual: true,
  *settings(file, { collection }) {
    for (const { at, owner, name, known } of listUnknownMembers(file)) {
      if (mayCreateName(collection, `${owner}.${name}`)) continue;
      const alias = owner === 'res' && RESPONSE_ALIASES.get(name);
      yield {
        at,
        message: `${owner}.${name} does not exist here.`,
        remedy: alias ? `Use res.${alias}.` : formatSuggestion(name, known, `Use a documented member of ${owner}.`),
      };
    }
  },
};

const listUnknownMembers = memoize((file: SettingsFile): MemberAccess[] => {
  const mayBeGrpc = !isRequest(file) || file.model.type === 'grpc-request';
  return [...listScriptAccesses(file), ...listExpressionAccesses(file)].filter(
    ({ name, known }) =>
      !known.includes(name) && !(name in Object.prototype) && !(mayBeGrpc && GRPC_RESPONSE_MEMBERS.includes(name)),
  );
});

function listScriptAccesses(file: SettingsFile): MemberAccess[] {
  return listScriptReferences(file).flatMap(({ field, references }) =>
    references.flatMap((reference) => {
      const { name: owner, start } = reference.node;
      const known = !reference.declaration && SCRIPT_MEMBERS.get(owner);
      const name = getMemberName(reference);
      return known && name && !isFeatureTest(reference) ? { at: { field, index: start }, owner, name, known } : [];
    }),
  );
}

function listExpressionAccesses(file: SettingsFile): MemberAccess[] {
  return listExpressionFields(file).flatMap((field) => {
    const name = /^res\.(\w+)/.exec(field.text)?.[1];
    return name ? { at: { field, index: 0 }, owner: 'res', name, known: EXPRESSION_RESPONSE_MEMBERS } : [];
  });
}

/** Whether the script handles the case that the member is undefined, as in `res.data ?? res.body`. */
function isFeatureTest({ ancestors: [member, parent] }: Reference): boolean {
  if (parent?.type === 'CallExpression') return parent.callee === member && parent.optional;
  return /^(Logical|Unary|Conditional)Expression$|^IfStatement$/.test(parent?.type ?? '');
}
