import type { Body, BodyMode, FileEntry, MultipartEntry } from '../model/index.ts';
import { applyEntryChanges, applyRowChanges, toRow } from './rows.ts';
import type { BodyFields, FormField, Row } from './types.ts';
import { createInvalidFieldError, omitEmptyFields, toText } from './values.ts';

const MODES = { 'form-urlencoded': 'formUrlEncoded', 'form-data': 'multipartForm', binary: 'file' } as const;

const ALLOWED_FIELDS: Partial<Record<BodyMode, (keyof BodyFields)[]>> = {
  none: [],
  graphql: ['content', 'variables'],
  formUrlEncoded: ['formData', 'content'],
  multipartForm: ['formData'],
  file: ['files', 'content'],
};

export function toBodyFields(body: Body): BodyFields | undefined {
  switch (body.mode) {
    case 'json':
    case 'text':
    case 'xml':
    case 'sparql':
      return { type: body.mode, content: toText(body[body.mode]) };
    case 'graphql': {
      const { query, variables } = body.graphql ?? {};
      return { type: 'graphql', content: toText(query), ...omitEmptyFields({ variables: toText(variables) }) };
    }
    case 'formUrlEncoded':
      return { type: 'form-urlencoded', formData: (body.formUrlEncoded ?? []).map(toRow) };
    case 'multipartForm':
      return { type: 'form-data', formData: (body.multipartForm ?? []).map(toFormField) };
    case 'file':
      return { type: 'file', files: (body.file ?? []).map(toFileField) };
    default:
      return undefined;
  }
}

/** Returns the inactive modes for which `body` has content. A `.bru` file stores that content, but it is not sent. */
export function listUnusedBodyModes(body: Body): string[] {
  return Object.keys(omitEmptyFields(body)).filter((key) => key !== 'mode' && key !== body.mode);
}

function toFormField(part: MultipartEntry): FormField {
  const field = { ...toRow(part), ...omitEmptyFields({ contentType: part.contentType ?? '' }) };
  if (part.type !== 'file') return { ...field, type: 'text' };
  const paths = [part.value].flat().filter(Boolean);
  return { ...field, type: 'file', value: paths.length === 1 ? toText(paths[0]) : paths };
}

function toFileField({ filePath = '', contentType, selected }: FileEntry): NonNullable<BodyFields['files']>[number] {
  return { filePath, ...omitEmptyFields({ contentType }), selected: selected === true };
}

/**
 * As in Bruno's app, a `.bru` file keeps the content of the previous body type. An `input` of `null` removes the
 * content.
 */
export function applyBodyChanges(body: Body, input: BodyFields | null): Body {
  if (!input) return { ...body, [body.mode]: undefined, mode: 'none' };
  const { type, ...parts } = input;
  const mode = type in MODES ? MODES[type as keyof typeof MODES] : (type as BodyMode);
  const allowed: string[] = ALLOWED_FIELDS[mode] ?? ['content'];
  const [unexpectedField] = Object.keys(omitEmptyFields(parts)).filter((part) => !allowed.includes(part));
  if (unexpectedField) {
    const remedy = allowed[0] ? `Give body.${allowed[0]}, or another type.` : 'Give another type.';
    throw createInvalidFieldError(`A body of type ${type} has no ${unexpectedField}.`, { remedy });
  }
  if (parts.content && (parts.formData || parts.files))
    throw createInvalidFieldError(`Give body.${allowed[0]} or body.content, not both.`);
  return { ...body, mode, ...applyBodyContent(body, mode, input) };
}

function applyBodyContent(
  body: Body,
  mode: BodyMode,
  { content, variables, formData, files }: BodyFields,
): Partial<Body> {
  switch (mode) {
    case 'none':
      return {};
    case 'graphql':
      return { graphql: { query: content ?? body.graphql?.query, variables: variables ?? body.graphql?.variables } };
    case 'formUrlEncoded': {
      const rows = formData?.map(toTextField) ?? (content === undefined ? {} : decodeForm(content));
      return { formUrlEncoded: applyEntryChanges(body.formUrlEncoded ?? [], rows) };
    }
    case 'multipartForm':
      return { multipartForm: applyMultipartChanges(body.multipartForm ?? [], formData) };
    case 'file': {
      const input = files ?? (content ? [{ filePath: content }] : undefined);
      return input ? { file: applyFileListChanges(body.file ?? [], input) } : {};
    }
    default:
      return content === undefined ? {} : { [mode]: content };
  }
}

function decodeForm(content: string): Row[] {
  return Array.from(new URLSearchParams(content), ([name, value]) => ({ name, value }));
}

function toTextField({ name, value, disabled, type, contentType }: FormField): Row {
  if (typeof value === 'string' && type !== 'file' && !contentType) return { name, value, disabled };
  throw createInvalidFieldError(`The form field "${name}" must be plain text.`, {
    remedy: 'Use the body type form-data.',
  });
}

function applyMultipartChanges(parts: MultipartEntry[], formData: FormField[] | undefined): MultipartEntry[] {
  return applyRowChanges<MultipartEntry, FormField>(
    parts,
    formData ?? {},
    ({ value, ...entry }, { type, contentType = '' }) => {
      if (type === 'file') return { ...entry, contentType, type, value: [value].flat() };
      if (typeof value === 'string') return { ...entry, contentType, type: 'text', value };
      throw createInvalidFieldError(`The form field "${entry.name}" has several values.`, {
        remedy: 'Give it the type file, or repeat the field for each value.',
      });
    },
  );
}

/** Bruno sends the file with `selected` set. Defaults to the first element of `files`. */
function applyFileListChanges(stored: FileEntry[], files: NonNullable<BodyFields['files']>): FileEntry[] {
  const hasSelection = files.some(({ selected }) => selected);
  return files.map(({ filePath, contentType = '', selected }, index) => ({
    ...stored.find((file) => file.filePath === filePath),
    filePath,
    contentType,
    selected: selected ?? (!hasSelection && index === 0),
  }));
}
