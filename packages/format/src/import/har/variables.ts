import pluralize from 'pluralize';
import type { EnvironmentVariable, RequestModel } from '../../model/index.ts';
import { isCredentialName, isOpaqueValue } from '../../rules/credentials.ts';
import { appendScript, formatAssignment } from '../common/scripts.ts';
import { reserveUniqueName } from '../common/secrets.ts';
import type { HarEntry, NamedValue } from './entries.ts';
import { listResponseValues, listSetCookies, type ResponseValue } from './response-values.ts';

interface ValueSource extends ResponseValue {
  model: RequestModel;
  resourceName: string;
}

const ID_SUFFIX = /(^|[_-])(ids?|IDs?)$|Ids?$|IDs?$/;
const JWT = /^eyJ[\w-]+\.[\w-]+\.[\w-]*$/;
/** Matches field names that denote a credential only if the value is opaque. */
const AMBIGUOUS_NAME = /^(key|sig|signature|code|sid|session|ticket)$|[cx]srf|-(key|signature|session)$/i;
const PAYMENT_NAME = /^(cv[cv]2?|card[_-]?number)$/i;

/** Maps request values to variables: values captured from earlier responses, origins and secrets. */
export class VariableRegistry {
  /** The requests whose responses a later request depends on. */
  readonly producers = new Set<RequestModel>();
  readonly #environment = new Map<string, EnvironmentVariable>();
  readonly #names = new Set<string>();
  readonly #sources = new Map<string, ValueSource>();
  readonly #captures = new Map<ValueSource, Map<string, string>>();
  readonly #cookieSources = new Map<string, RequestModel>();
  readonly #sentLiterals = new Set<string>();

  listEnvironmentVariables(): EnvironmentVariable[] {
    return [...this.#environment.values()];
  }

  addResponse(entry: HarEntry, model: RequestModel): void {
    for (const { name, value } of listSetCookies(entry)) this.#cookieSources.getOrInsert(`${name}=${value}`, model);
    for (const candidate of listResponseValues(entry)) {
      const { name, parentName = '', value } = candidate;
      const source = { ...candidate, model, resourceName: getResourceName(entry.url) };
      if (isUniqueValue(candidate)) {
        // A response that echoes a request's `value` is not recorded as the source of `value`.
        if (!this.#sentLiterals.has(value)) this.#sources.getOrInsert(value, source);
      } else if (value && ID_SUFFIX.test(name)) {
        const qualifier = name.replace(ID_SUFFIX, '');
        for (const resource of qualifier ? [qualifier] : [parentName, source.resourceName]) {
          const key = formatIdKey(resource, value);
          // Prefer the ID in a POST response, because an ID read by list index is less stable.
          if (entry.method === 'POST' || !this.#sources.has(key)) this.#sources.set(key, source);
        }
      }
    }
  }

  /** Whether an earlier response set `cookie`, a `name=value` pair, so that the cookie jar will send it. */
  claimCookie(cookie: string): boolean {
    const model = this.#cookieSources.get(cookie);
    if (model) this.producers.add(model);
    return model !== undefined;
  }

  /** Returns the template for a cookie that no `Set-Cookie` header set. Any cookie may be a session ID. */
  referenceCookie({ name, value }: NamedValue): string {
    const source = this.#sources.get(value);
    return source ? this.#captureValue(source, false) : value && this.#declareVariable(`cookie ${name}`, value, true);
  }

  /** Replaces each value from an earlier response that is a part of `text`. */
  referenceEmbeddedValues(text: string): string {
    const replaceWord = (word: string): string => {
      const source = this.#sources.get(word);
      return source && isOpaqueValue(word) ? this.#captureValue(source, false) : word;
    };
    return text.replace(/[\w.~+/-]{8,}=*/g, (word) =>
      this.#sources.has(word) ? replaceWord(word) : word.replace(/[\w-]{8,}/g, (part) => replaceWord(part)),
    );
  }

  referenceOrigin(origin: string): string {
    return this.#declareVariable('baseUrl', origin, false);
  }

  /** Returns the template for a field of a request to `url`, or undefined if `value` remains a literal. */
  referenceValue({ name, value }: NamedValue, url: URL, position: 'url' | 'number' | 'text'): string | undefined {
    const resource = ID_SUFFIX.test(name) && (name.replace(ID_SUFFIX, '') || getResourceName(url));
    const source = this.#sources.get(value) ?? (resource ? this.#sources.get(formatIdKey(resource, value)) : undefined);
    if (source) return this.#captureValue(source, position === 'url' && !/^[\da-f-]+$/i.test(value));
    this.#sentLiterals.add(value);
    // `extractCredentials` later replaces each string whose name identifies it as a credential.
    const isSecret = isCredentialName(name)
      ? position === 'number'
      : JWT.test(value) || PAYMENT_NAME.test(name) || (AMBIGUOUS_NAME.test(name) && isOpaqueValue(value));
    return isSecret && value ? this.#declareVariable(`recorded ${name}`, value, true) : undefined;
  }

  #declareVariable(hint: string, value: string, secret: boolean): string {
    const { name } = this.#environment.getOrInsertComputed(value, () => ({
      name: reserveUniqueName(hint, this.#names),
      value,
      enabled: true,
      type: 'text',
      secret,
    }));
    return `{{${name}}}`;
  }

  #captureValue(source: ValueSource, isEncoded: boolean): string {
    const expression = isEncoded ? `encodeURIComponent(${source.expression})` : source.expression;
    const captures = this.#captures.getOrInsertComputed(source, () => new Map());
    const name = captures.getOrInsertComputed(expression, () => {
      const newName = reserveUniqueName(`${source.resourceName || 'page'} ${source.name}`, this.#names);
      appendScript(source.model.request.script, 'res', formatAssignment(newName, expression));
      return newName;
    });
    this.producers.add(source.model);
    return `{{${name}}}`;
  }
}

/** Whether the value is unlikely to occur in a later request by coincidence. */
function isUniqueValue({ name, value }: NamedValue): boolean {
  return (isOpaqueValue(value) && !/\s|^https?:/.test(value)) || (isCredentialName(name) && value.length >= 6);
}

/** A short ID matches only with the name of its resource, as `7` in `/orders/7` and in `orderId`. */
function formatIdKey(resourceName: string, id: string): string {
  return `${pluralize.singular(resourceName.toLowerCase().replace(/[_-]/g, ''))} ${id}`;
}

function getResourceName({ pathname }: URL): string {
  return pathname.split('/').findLast((segment) => /^[a-z_-]{1,19}$/i.test(segment)) ?? '';
}
