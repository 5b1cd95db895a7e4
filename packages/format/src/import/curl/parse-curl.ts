import { KennelError } from '@kennel/bruno-core';
import type { RequestModel } from '../../model/index.ts';
import { FILE_NOTE } from '../common/body.ts';
import { createInvalidSourceError, type ImportedCollection, type NoteCollector } from '../common/imported.ts';
import { CurlCommand, type CurlOption, parseOptionGroups } from './options.ts';
import { buildRequest } from './request.ts';
import { splitCommands } from './shell.ts';

const MAX_LENGTH = 2 * 1024 * 1024;
/** Options that control curl's output, or that match Bruno's default behaviour. */
const IRRELEVANT_OPTIONS =
  /^(url|silent|show-error|verbose|include|fail.*|compressed|output|remote-.*|write-out|dump-header|no-buffer|.*progress.*|http1\.1|disable|trace.*)$/;
const URL_GLOB = /\{[^{}",]*,[^{}"]*\}|\[\w+-\w+(:\d+)?\]/;
const URL_PARTS = /^(?:\w+:\/\/(?:[^/?#]*@)?)?([^/?#]*)([^?#]*)/;

export async function parseCurl(text: string, notes: NoteCollector): Promise<ImportedCollection> {
  if (text.length > MAX_LENGTH) {
    const remedy = 'Keep a large body in a file, and name it with --data-binary @FILE.';
    throw new KennelError('LIMIT_EXCEEDED', `The command is longer than ${MAX_LENGTH / 2 ** 20} MB.`, { remedy });
  }
  const items: RequestModel[] = [];
  for (const [program = '', ...args] of splitCommands(text, notes)) {
    if (/^curl(\.exe)?$/i.test(program)) items.push(...(await parseRequests(args, notes)));
    else notes.addNote('Pipes, redirections and other commands were left out.');
  }
  const [, host = ''] = URL_PARTS.exec(items[0]?.request.url ?? '') ?? [];
  return { name: host.replace(/[{}]|:\d+$/g, ''), items, environments: [] };
}

/** Returns a request for each URL in `args`. `--next` starts a new set of options. */
async function parseRequests(args: string[], notes: NoteCollector): Promise<RequestModel[]> {
  const models: RequestModel[] = [];
  for (const options of parseOptionGroups(args)) {
    // The value of an unknown option is also parsed as a positional argument.
    const positionals = options.filter(({ name }) => name === 'url').map(({ value }) => value);
    const urls = positionals.filter((candidate) => /^(https?:\/\/|\{\{)/i.test(candidate));
    if (urls.length === 0) urls.push(positionals[0] ?? '');
    if (urls.length < positionals.length) notes.addNote('An argument that is not an HTTP(S) URL was left out.');
    for (const url of urls) models.push(await parseRequest(options, url, notes));
  }
  return models;
}

async function parseRequest(options: CurlOption[], url: string, notes: NoteCollector): Promise<RequestModel> {
  const messages: string[] = [];
  const command = new CurlCommand(options, (message) => messages.push(message));
  if (!url) throw createInvalidSourceError('The curl command has no URL.', 'Paste the whole command.');
  if (/^(?!https?:)\w+:\/\//i.test(url))
    throw createInvalidSourceError('The URL scheme is not http or https.', 'Give an http or https URL.');
  if (command.consumeLastValue('globoff') === undefined && URL_GLOB.test(url))
    command.addNote('A list or range in the URL was not expanded.');

  const model = await buildRequest(command, url);
  const { method, body } = model.request;
  const [, host, path = ''] = URL_PARTS.exec(model.request.url ?? '') ?? [];
  model.name = `${method} ${path.split('/').filter(Boolean).join(' ') || host}`;
  if (body.mode === 'file' || body.multipartForm?.some(({ type }) => type === 'file')) {
    command.addNote(FILE_NOTE);
  }
  for (const { name } of command.listUnusedOptions().filter(({ name }) => !IRRELEVANT_OPTIONS.test(name))) {
    // An unknown option name may be a credential.
    const optionLabel = /^[a-z][a-z\d.-]{1,30}$/.test(name) ? `The option --${name}` : 'An unknown option';
    command.addNote(`${optionLabel} was left out.`);
  }
  for (const message of messages) notes.addNote(message, model.name);
  return model;
}
