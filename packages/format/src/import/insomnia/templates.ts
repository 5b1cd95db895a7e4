import type { Scripts } from '../../model/index.ts';
import type { YamlNode } from '../../yml/node.ts';
import type { AddNote } from '../common/body.ts';
import { appendScript, formatAssignment, type PropertyPath } from '../common/scripts.ts';
import type { ResponseChain } from './chaining.ts';
import { formatVariableName } from './environments.ts';

const TEMPLATE = /\{%((?:(?!\{%).)*?)%\}|\{\{([^{}]*)\}\}/gs;
const TAG_ARGUMENT = /'((?:\\.|[^'\\])*)'|"((?:\\.|[^"\\])*)"|([^\s,]+)/gs;
const ACCESSOR = /\.([\p{L}\w$-]+)|\[(\d+)\]|\[(?:'([^']*)'|"([^"]*)")\]/guy;

export interface WorkspaceContext {
  chain: ResponseChain;
  /** Returns the name that the variable `name` of this workspace has in the collection. */
  resolveName(name: string): string;
}

/** Converts the Nunjucks templates of one request, folder or environment. */
export class TemplateConverter {
  /** The scripts that compute the values of tags. */
  readonly scripts: Scripts = {};
  /** The IDs of the requests whose responses are used. */
  readonly dependencyIds = new Set<string>();
  readonly addNote: AddNote;
  readonly #context: WorkspaceContext;

  constructor(context: WorkspaceContext, addNote: AddNote) {
    this.#context = context;
    this.addNote = addNote;
  }

  convertField(node: YamlNode, key: string): string {
    return this.convertText(node.get(key).toText());
  }

  convertText(text: string): string {
    return text.replace(TEMPLATE, (template, tag?: string, expression = '') => {
      const converted = tag === undefined ? this.#convertVariable(expression.trim()) : this.#convertTag(tag);
      if (converted !== undefined) return converted;
      this.addNote('A template tag or filter has no equivalent, and stays as text. Use a variable or a script.');
      return template;
    });
  }

  #convertVariable(expression: string): string | undefined {
    const path = parsePath(`.${expression}`);
    return path && `{{${this.#context.resolveName(formatVariableName(path[0] === '_' ? path.slice(1) : path))}}}`;
  }

  #convertTag(tag: string): string | undefined {
    const [name, ...args] = Array.from(tag.matchAll(TAG_ARGUMENT), ([, single, double, bare]) =>
      bare && /^_[.[]/.test(bare) ? `{{${bare}}}` : decodeArgument(single ?? double ?? bare ?? ''),
    );
    const [first = '', second = '', third = ''] = args;
    switch (name) {
      case 'uuid':
        return first === 'v1' ? undefined : '{{$randomUUID}}';
      case 'faker':
        return /^\w+$/.test(first) ? `{{$${first}}}` : undefined;
      case 'timestamp':
        return this.#computeValue('now', 'Date.now()');
      case 'now':
        if (/^(millis|ms)$/.test(first)) return this.#computeValue('now', 'Date.now()');
        if (/^(unix|seconds|s)$/.test(first)) return '{{$timestamp}}';
        return /^(iso-8601)?$/.test(first) ? '{{$isoTimestamp}}' : undefined;
      case 'base64':
        if (first !== 'encode' || second === 'hex') return undefined;
        return this.#encodeBase64(args.length > 2 ? third : second, second === 'url' ? 'base64url' : 'base64');
      case 'prompt': {
        this.addNote('A prompt became a {{variable}}. Give it a value.');
        return `{{${formatVariableName([first || 'prompt'])}}}`;
      }
      case 'response':
        return this.#convertResponseTag(first, second, third);
      default:
        return undefined;
    }
  }

  #encodeBase64(argument: string, encoding: 'base64' | 'base64url'): string {
    const text = this.convertText(argument);
    if (!text.includes('{{')) return Buffer.from(text).toString(encoding);
    const encoded = `Buffer.from(bru.interpolate(${JSON.stringify(text)})).toString("base64")`;
    const urlSuffix = '.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "")';
    return this.#computeValue('encoded', encoding === 'base64' ? encoded : encoded + urlSuffix);
  }

  #computeValue(hint: string, expression: string): string {
    const name = this.#context.chain.reserveName(hint);
    appendScript(this.scripts, 'req', formatAssignment(name, expression));
    return `{{${name}}}`;
  }

  #convertResponseTag(field: string, requestId: string, filter: string): string | undefined {
    const path = field === 'body' && filter.startsWith('$') ? parsePath(filter.slice(1).trim()) : undefined;
    const source = field === 'header' ? filter : path;
    const name = source && this.#context.chain.captureValue(requestId, source);
    if (!name) return undefined;
    this.dependencyIds.add(requestId);
    this.addNote('A response tag became a variable, which is set when the request that it refers to runs.');
    return `{{${name}}}`;
  }
}

/** Insomnia stores an argument with special characters as `b64::BASE64::46b`. */
function decodeArgument(argument: string): string {
  const [, encoded] = /^b64::(.*)::46b$/s.exec(argument) ?? [];
  return encoded === undefined ? argument.replace(/\\(['"\\])/g, '$1') : Buffer.from(encoded, 'base64').toString();
}

/** Parses accessors such as `.a[0]['b']`. Returns undefined if `text` has any other syntax. */
function parsePath(text: string): PropertyPath | undefined {
  const matches = [...text.matchAll(ACCESSOR)];
  if (matches.map(([accessor]) => accessor).join('') !== text) return undefined;
  return matches.map(([, name, index, single, double]) => name ?? single ?? double ?? Number(index));
}
