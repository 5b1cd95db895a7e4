import type { AnyNode, CallExpression } from 'acorn';
import { ancestor } from 'acorn-walk';
import type { Span } from '../../bru/syntax/tree.ts';
import { parseScript, type ScriptSyntaxError } from '../../javascript/parse-script.ts';
import { memoize } from '../framework/memoize.ts';
import type { Field, SettingsFile } from '../framework/rule.ts';
import { listScriptFields } from './fields.ts';

/** The summary of a call expression that rules use. The syntax tree is not retained, to save memory. */
export interface Call {
  /** The dotted name of the function, such as `bru.runner.setNextRequest`. */
  callee: string;
  at: { field: Field; index: number };
  /**
   * The source of the first argument, if it is an identifier, a member chain or a call without arguments, such as
   * `res.getBody()`.
   */
  argument?: string;
  /** The literal segments of the first argument, split at each computed part. A constant string has one segment. */
  segments: string[];
  /** The source between the quotes of the first argument, if it is a single string literal. */
  literal?: Span;
  /** Whether the second argument is absent, `undefined`, `null` or `''`. */
  hasEmptyValue: boolean;
  inFunction: boolean;
  /** Whether the call is inside an `if`, `?:`, logical or `try` construct. */
  isGuarded: boolean;
}

export interface Script {
  field: Field;
  error?: ScriptSyntaxError;
  calls: Call[];
  /** The string literals and template literal segments that contain `{{`. */
  templateStrings: Span[];
}

const TRACKED_CALLEES =
  /^(expect|require|JSON\.parse)$|Vars?$|\.(setNextRequest|runRequest|getProcessEnv|iterationData\.\w+)$/;
const GUARDS = ['IfStatement', 'ConditionalExpression', 'LogicalExpression', 'TryStatement'];

export const analyzeScript: (field: Field) => Script = memoize((field) => {
  const { program, error } = parseScript(field.text);
  if (!program) return { field, error, calls: [], templateStrings: [] };
  const calls: Call[] = [];
  const templateStrings: Span[] = [];
  const visitString = ({ start, end }: Span): void => {
    if (field.text.slice(start, end).includes('{{')) templateStrings.push({ start, end });
  };
  ancestor(program, {
    Literal: visitString,
    TemplateElement: visitString,
    // The walker does not visit a key unless it is computed.
    Property: ({ key, computed }) => !computed && visitString(key),
    CallExpression(node, _, ancestors) {
      const callee = getExpressionName(node.callee);
      if (callee && TRACKED_CALLEES.test(callee)) calls.push(toCall(field, callee, node, ancestors));
    },
  });
  return { field, calls, templateStrings };
});

export function findCalls(file: SettingsFile, callee: RegExp): Call[] {
  return listScriptFields(file).flatMap((field) =>
    analyzeScript(field).calls.filter((call) => callee.test(call.callee)),
  );
}

/** Whether a computed string with the literal `segments` can equal `name`. */
export function matchesSegments(name: string, segments: string[]): boolean {
  const hasEnds = name.startsWith(segments[0] ?? '') && name.endsWith(segments.at(-1) ?? '');
  return hasEnds && segments.every((segment) => name.includes(segment));
}

function toCall(field: Field, callee: string, node: CallExpression, ancestors: { type: string }[]): Call {
  const [first, second] = node.arguments;
  const segments = getLiteralSegments(first);
  const isLiteral = first && segments.length === 1 && first.type !== 'BinaryExpression';
  return {
    callee,
    at: { field, index: node.start },
    argument: first && getExpressionName(first),
    segments,
    literal: isLiteral ? { start: first.start + 1, end: first.end - 1 } : undefined,
    hasEmptyValue: isEmptyValue(second),
    inFunction: ancestors.some(({ type }) => type.includes('Function')),
    isGuarded: ancestors.some(({ type }) => GUARDS.includes(type)),
  };
}

function isEmptyValue(node: AnyNode | undefined): boolean {
  if (node?.type === 'Literal') return node.value === null || node.value === '';
  return !node || getExpressionName(node) === 'undefined';
}

/** Returns the source of an identifier, a member chain or a call without arguments. */
export function getExpressionName(node: AnyNode): string | undefined {
  if (node.type === 'Identifier') return node.name;
  if (node.type === 'MemberExpression' && !node.computed)
    return `${getExpressionName(node.object)}.${getExpressionName(node.property)}`;
  return node.type === 'CallExpression' && node.arguments.length === 0
    ? `${getExpressionName(node.callee)}()`
    : undefined;
}

function getLiteralSegments(node: AnyNode | undefined): string[] {
  if (node?.type === 'Literal' && typeof node.value === 'string') return [node.value];
  if (node?.type === 'TemplateLiteral') return node.quasis.map(({ value }) => value.cooked ?? '');
  if (node?.type !== 'BinaryExpression' || node.operator !== '+') return ['', ''];
  const [left, [first, ...rest]] = [getLiteralSegments(node.left), getLiteralSegments(node.right)];
  return [...left.slice(0, -1), `${left.at(-1)}${first}`, ...rest];
}
