import { KennelError } from '@kennel/bruno-core';
import { parseReferences } from '../javascript/references.ts';
import { analyzeScript, type Call, matchesSegments } from '../lint/analysis/scripts.ts';
import { findTemplates } from '../lint/analysis/templates.ts';
import type { Document } from './documents.ts';
import { listTextFields, type Occurrence, type TextField } from './text-fields.ts';
import type { UsageReport, UsageRole } from './types.ts';

/** `text` is the whole name as written, such as `user.id` for a property of the variable `user`. */
export interface VariableReference extends Occurrence {
  document: Document;
  field: TextField;
  role: UsageRole;
  /** `identifier` is a bare name in an expression. Only a `path` can continue with properties. */
  syntax: 'name' | 'path' | 'identifier';
}

type Reference = Pick<VariableReference, 'index' | 'text' | 'role' | 'syntax'>;

const ACCESSOR =
  /(?:^|\.)(get|has|set|delete)(?:Env|GlobalEnv|Collection|Folder|Request|Secret)?Var$|\.iterationData\.(get|has|set|unset)$/;
const BULK_GETTER = /\.getAll\w*Vars$/;
/** Matches every accessor call whose first argument is not a plain string, so that other scripts are not parsed. */
const COMPUTED_ACCESS = /(?:Var|iterationData\.\w+)\s*\((?!\s*(['"])[\w.-]*\1\s*[,)])/;
/** A file that does not contain a name can refer to it only through an accessor call or an escape sequence. */
const INDIRECT_NAME = /Var|iterationData|\\/;
const DEFINITION_PATH = /^(request\.vars\.req|variables|externalSecrets\.variables)\.\d+\.name$/;
const ASSIGNMENT_PATH = /^request\.vars\.res\.\d+\.name$/;
const EXPRESSION_PATH = /^request\.(vars\.res\.\d+\.value|assertions\.\d+\.name)$/;
const PROCESS_PREFIX = 'process.env.';
/** The optional prefix of an external secret's name. */
const SECRETS_PREFIX = '$secrets.';

/** These names denote the script API in an expression, even if a variable has the same name. */
const API_NAMES = ['bru', 'req', 'res'];

/** Finds the definitions, writes and reads of the variable `name`, including those in disabled rows. */
export function findVariableReferences(
  documents: Iterable<Document>,
  name: string,
): Pick<UsageReport, 'unreadable'> & { references: VariableReference[] } {
  const searchText = name.startsWith(PROCESS_PREFIX) ? name.slice(PROCESS_PREFIX.length) : name;
  const unreadable: UsageReport['unreadable'] = [];
  const candidates: VariableReference[] = [];
  for (const document of documents) {
    if (!document.file.text.includes(searchText) && !INDIRECT_NAME.test(document.file.text)) continue;
    for (const field of listTextFields(document, (text) => text.includes(searchText) || COMPUTED_ACCESS.test(text))) {
      const error = field.name === 'scripts' && field.text.includes(searchText) && createSyntaxError(document, field);
      if (error) unreadable.push({ path: document.file.path, error });
      for (const reference of listFieldReferences(field, name)) candidates.push({ ...reference, document, field });
    }
  }
  // A variable named `a.b` takes precedence over the property `b` of `a`.
  const declaredNames = new Set(candidates.filter(({ role }) => role !== 'read').map(({ text }) => text));
  const references = candidates.filter(
    ({ text, syntax }) =>
      text === name || (syntax === 'path' && text.split(/[.[]/, 1)[0] === name && !declaredNames.has(text)),
  );
  return { references, unreadable };
}

function createSyntaxError({ file }: Document, field: TextField): KennelError | undefined {
  const { error } = analyzeScript(field);
  const message = `A script in ${file.path} does not parse at its line ${error?.line}: ${error?.message}.`;
  return error && new KennelError('SCRIPT_SYNTAX', message);
}

function listFieldReferences(field: TextField, name: string): Reference[] {
  if (field.name === 'docs') return [];
  const templates = findTemplates(field).map(({ name: text, index }) => createPathReference(text, index + 2));
  if (field.name === 'scripts') {
    const { templateStrings } = analyzeScript(field);
    const inStrings = templates.filter(({ index }) =>
      templateStrings.some(({ start, end }) => start < index && index < end),
    );
    return [...listCallReferences(field, name), ...inStrings].sort((a, b) => a.index - b.index);
  }
  if (field.name !== 'vars' && field.name !== 'assert') return templates;

  const path = field.path.join('.');
  if (DEFINITION_PATH.test(path)) return [{ text: field.text, index: 0, role: 'definition', syntax: 'name' }];
  if (ASSIGNMENT_PATH.test(path)) return [{ text: field.text, index: 0, role: 'write', syntax: 'name' }];
  // An assertion's operand is evaluated as a template literal.
  const quote = field.name === 'assert' && field.text.includes('${') && !EXPRESSION_PATH.test(path) ? '`' : '';
  if (!quote && !EXPRESSION_PATH.test(path)) return templates;
  const code = { path: field.path, text: quote + field.text + quote };
  const inCode = [...listCallReferences(code, name), ...listIdentifierReferences(code.text)]
    .map((reference) => ({ ...reference, index: reference.index - quote.length }))
    // `{{name}}` also parses as an identifier in two blocks.
    .filter(({ index }) => !templates.some((template) => template.index === index));
  return [...templates, ...inCode];
}

function createPathReference(path: string, index: number): Reference {
  const offset = path.startsWith(SECRETS_PREFIX) ? SECRETS_PREFIX.length : 0;
  return { text: path.slice(offset), index: index + offset, role: 'read', syntax: 'path' };
}

function listIdentifierReferences(code: string): Reference[] {
  return parseReferences(code)
    .filter(({ node, declaration, isAssigned }) => !declaration && !isAssigned && !API_NAMES.includes(node.name))
    .map(({ node, ancestors: [parent] }) => ({
      text: node.name,
      index: node.start,
      // In `{ name }`, the identifier is also a property key.
      role: parent?.type === 'Property' && parent.shorthand ? 'computed' : 'read',
      syntax: 'identifier',
    }));
}

function listCallReferences(field: Occurrence['field'], name: string): Reference[] {
  return analyzeScript(field).calls.flatMap((call) => toCallReference(call, name) ?? []);
}

function toCallReference({ callee, segments, literal, at }: Call, name: string): Reference | undefined {
  const [text = ''] = segments;
  const computed: Reference = { text: name, index: at.index, role: 'computed', syntax: 'name' };
  if (callee.endsWith('.getProcessEnv'))
    return literal && { text: PROCESS_PREFIX + text, index: literal.start, role: 'read', syntax: 'name' };
  if (BULK_GETTER.test(callee)) return at.field.text.includes(name) ? computed : undefined;
  const [accessor, variableVerb, rowVerb] = ACCESSOR.exec(callee) ?? [];
  if (!accessor) return undefined;
  if (literal && at.field.text.slice(literal.start, literal.end) === text) {
    if (callee.endsWith('.getSecretVar')) return createPathReference(text, literal.start);
    const role = ['get', 'has'].includes(variableVerb ?? rowVerb ?? '') ? 'read' : 'write';
    return { text, index: literal.start, role, syntax: 'name' };
  }
  return (segments.length === 1 ? text === name : matchesSegments(name, segments)) ? computed : undefined;
}
