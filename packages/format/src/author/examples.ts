import { isDeepStrictEqual } from 'node:util';
import { KennelError } from '@kennel/bruno-core';
import { loadReaders } from '../collection/layout.ts';
import type { ChangeSet } from '../edit/change-set.ts';
import { parseWithBruno, stringifyWithBruno } from '../edit/filestore-worker.ts';
import { createRequestModel } from '../fields/change.ts';
import { createExample, type NewExample } from '../fields/example.ts';
import { createInvalidFieldError } from '../fields/values.ts';
import { detectLineEnd } from '../merge/splice.ts';
import { mergeYml } from '../merge/yml/merge.ts';
import type { RequestFile } from '../model/collection.ts';
import type { Dialect, Example, RequestModel } from '../model/index.ts';

/** The body size limit of an example. Bruno's `.bru` parser takes seconds per megabyte on every collection load. */
const MAX_BODY_LENGTH = 256 * 1024;

/** Appends `examples` to the pending change of `file`, whose edited model is `model`. */
export async function planExamples(
  changeSet: ChangeSet,
  { file, model, dialect }: { file: RequestFile; model: RequestModel; dialect: Dialect },
  examples: NewExample[],
): Promise<void> {
  const { item: reader } = await loadReaders(dialect);
  const stored = [...model.examples];
  for (const input of examples) {
    validateExample(input, model.type, stored);
    const example = createExample(input, model, dialect, changeSet.secrets);
    const document = await serializeExamples(dialect, [example]);
    const [parsed] = (await parseWithBruno('request', dialect, document))?.examples ?? [];
    if (!parsed || !isEquivalent(example, parsed)) throw createUnwritableError(file, example);
    if (parsed.response?.body?.content !== input.response.body && input.response.body)
      changeSet.addNote(`The body of the example "${example.name}" has normalized white space or escapes.`);

    const appendExample = dialect === 'bru' ? createBruAppender(document) : await createYmlAppender(stored, example);
    stored.push(parsed);
    changeSet.replaceText(file, (text) => {
      const [, byteOrderMark = '', content = ''] = /^(\uFEFF?)(.*)$/s.exec(text) ?? [];
      const edited = appendExample(content);
      const result = (reader.read(edited) as RequestModel).examples;
      if (result.length !== stored.length || !result.every((item, index) => isEquivalent(item, stored[index])))
        throw createUnwritableError(file, example);
      return byteOrderMark + edited;
    });
  }
}

function validateExample({ name, response }: NewExample, type: RequestModel['type'], stored: Example[]): void {
  if (type !== 'http-request') throw createInvalidFieldError('Only an HTTP request can have saved examples.');
  if (!name.trim() || /[\r\n]/.test(name)) throw createInvalidFieldError("An example's name must be one line of text.");
  if (stored.some((example) => example.name === name.trim()))
    throw createInvalidFieldError(`The request already has an example named "${name}".`);
  if ((response.body?.length ?? 0) > MAX_BODY_LENGTH)
    throw new KennelError('LIMIT_EXCEEDED', `The body of the example "${name}" exceeds ${MAX_BODY_LENGTH} characters.`);
}

/** Returns Bruno's serialization of an empty request that has `examples`. */
async function serializeExamples(dialect: Dialect, examples: Example[]): Promise<string> {
  const model = { ...createRequestModel({ name: 'request', url: '/' }), examples };
  return (await stringifyWithBruno('request', dialect, model)) ?? '';
}

function createBruAppender(document: string): (text: string) => string {
  const block = document.slice(document.search(/^example \{/m));
  return (text) => `${text}${`${text.endsWith('\n') ? '' : '\n'}\n${block}`.replaceAll('\n', detectLineEnd(text))}`;
}

async function createYmlAppender(stored: Example[], example: Example): Promise<(text: string) => string> {
  const [base, next] = await Promise.all([
    serializeExamples('yml', stored),
    serializeExamples('yml', [...stored, example]),
  ]);
  return (file) => {
    const eol = detectLineEnd(file);
    return mergeYml({ file, base: base.replaceAll('\n', eol), next: next.replaceAll('\n', eol) });
  };
}

/** Compares the name, URL and response. Neither dialect preserves all white space of a body. */
function isEquivalent(...examples: [Example, Example | undefined]): boolean {
  const [first, second] = examples.map((example) => [
    example?.name,
    example?.request?.url,
    example?.response?.status,
    example?.response?.headers.map(({ name, value }) => [name, value]),
    (example?.response?.body?.content ?? '').replace(/\s/g, ''),
  ]);
  return isDeepStrictEqual(first, second);
}

function createUnwritableError({ path }: RequestFile, { name }: Example): KennelError {
  return new KennelError(
    'UNWRITABLE_VALUE',
    `${path} was not written: Bruno would not read the example "${name}" back.`,
    {
      remedy: "In a .bru file, only a JSON body can contain '''. A YAML collection has no such limit.",
    },
  );
}
