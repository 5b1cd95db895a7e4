import type { EndpointDefinition, Role } from './endpoint.ts';
import { isPlural, isSameNoun, normalizeName, splitWords } from './names.ts';
import {
  ACCOUNT_WORDS,
  COPY_VERBS,
  CREATE_VERBS,
  CREDENTIAL_WORDS,
  DELETE_VERBS,
  ID_WORDS,
  includesAnyWord,
  MUTATING_VERBS,
  PRIVILEGE_WORDS,
  READ_VERBS,
  REPORT_NOUNS,
  UPDATE_VERBS,
} from './vocabulary.ts';

const SIDE_EFFECT_WORDS = [CREATE_VERBS, UPDATE_VERBS, MUTATING_VERBS].reduce(
  (all, words) => all.union(words),
  CREDENTIAL_WORDS,
);
const SAFE_METHODS = ['GET', 'HEAD', 'OPTIONS', 'QUERY'];

/** Classifies operations by method, path structure and wording. */
export class RoleClassifier {
  /** The operations that address an item, by the path of its collection. */
  readonly #itemEndpoints: Map<string, EndpointDefinition[]>;
  readonly #definitions: EndpointDefinition[];
  readonly #collectionPostPaths: Set<string>;
  readonly #deletableNouns: string[];

  constructor(definitions: EndpointDefinition[]) {
    this.#definitions = definitions;
    const items = definitions.filter(({ isItem }) => isItem);
    const posts = definitions.filter(({ isItem, operation }) => !isItem && operation.method === 'POST');
    this.#itemEndpoints = Map.groupBy(items, ({ collectionPath }) => collectionPath);
    this.#collectionPostPaths = new Set(posts.map(({ collectionPath }) => collectionPath));
    this.#deletableNouns = [...new Set(items.filter(isDeletion).map(({ noun }) => noun))];
  }

  classifyEndpoint(endpoint: EndpointDefinition): Role {
    if (isRead(endpoint)) return hasFinalResponse(endpoint) ? 'read' : 'unsupported';
    if (isMembershipChange(endpoint)) return 'action';
    if (
      !isDeletion(endpoint) &&
      (endpoint.isItem ? this.#isKeyedCreation(endpoint) : this.#isCollectionCreation(endpoint))
    ) {
      return 'create';
    }
    if (endpoint.keyGroups.length === 0) return 'unsafe';
    if (isDeletion(endpoint)) return 'delete';
    if (endpoint.isItem) return 'update';
    return includesAnyWord(PRIVILEGE_WORDS, endpoint.lastWords) ? 'unsafe' : 'action';
  }

  /** Whether `body` references an existing resource from another collection, as in `POST /teams/{id}/users`. */
  isAssociation({ noun, collectionPath, keyGroups, body }: EndpointDefinition): boolean {
    const hasReference = body?.shape.properties
      .keys()
      .some((name) => [`${noun}id`, `${noun}ids`].includes(normalizeName(name)));
    if (!hasReference || keyGroups.length === 0) return false;
    return this.#definitions.some((other) => other.collectionPath !== collectionPath && isSameNoun(other.noun, noun));
  }

  /** Whether the client chooses the key of a new item, as in `PUT /buckets/{name}`. */
  #isKeyedCreation(endpoint: EndpointDefinition): boolean {
    const { operation, collectionPath, body, successStatuses, keyGroups } = endpoint;
    const siblings = this.#itemEndpoints.get(collectionPath) ?? [];
    const isDeletable = siblings.some(isDeletion);
    const hasCollectionPost = this.#collectionPostPaths.has(collectionPath);
    if (keyGroups.at(-1)?.keys[0]?.location !== 'path' || UPDATE_VERBS.has(endpoint.lastWords[0] ?? '')) return false;
    const isCreation = successStatuses.includes(201) || CREATE_VERBS.has(getVerb(endpoint));
    if (operation.method === 'POST') {
      return (isDeletable || keyGroups.length > 1) && (isCreation || !hasCollectionPost);
    }
    if (operation.method !== 'PUT' || !isDeletable || hasCollectionPost) return false;
    const hasIdKey = body && includesAnyWord(ID_WORDS, splitWords(keyGroups.at(-1)?.keys.at(-1)?.name ?? ''));
    const isUpdate = hasIdKey || (body && UPDATE_VERBS.has(getVerb(endpoint)));
    return (isCreation || !isUpdate) && !siblings.some((sibling) => sibling.operation.method === 'POST');
  }

  #isCollectionCreation(endpoint: EndpointDefinition): boolean {
    const { operation, collectionPath, noun, lastWords, keyGroups, successStatuses, responseShape } = endpoint;
    const hasCreateVerb = CREATE_VERBS.has(lastWords[0] ?? '') || CREATE_VERBS.has(getVerb(endpoint));
    if (operation.method !== 'POST' && !(operation.method === 'PUT' && hasCreateVerb)) return false;
    if (includesAnyWord(MUTATING_VERBS.union(UPDATE_VERBS), lastWords)) return false;
    const items = this.#itemEndpoints.get(collectionPath);
    const isDeletable = items?.some(isDeletion) === true;
    if (responseShape?.type === 'array') return isDeletable && keyGroups.length > 0;
    if (isDeletable || (keyGroups.length > 0 && COPY_VERBS.has(lastWords[0] ?? ''))) return true;

    const reportsCreation = successStatuses.includes(201) || endpoint.hasLocationHeader;
    if (includesAnyWord(PRIVILEGE_WORDS, lastWords)) return false;
    if (this.#deletableNouns.some((other) => isSameNoun(noun, other))) return reportsCreation || hasCreateVerb;
    if (keyGroups.length === 0 && includesAnyWord(ACCOUNT_WORDS.union(CREDENTIAL_WORDS), splitWords(operation.path)))
      return false;
    const namesCollection = isPlural(lastWords.at(-1) ?? '') || CREATE_VERBS.has(lastWords[0] ?? '');
    if (keyGroups.length === 0) return Boolean(items) || (namesCollection && (reportsCreation || hasCreateVerb));
    return Boolean(items) || (Boolean(responseShape) && (reportsCreation || hasCreateVerb));
  }
}

/** The first word of the summary, else of the operation id. */
function getVerb({ operation: { summary, operationId } }: EndpointDefinition): string {
  return splitWords(summary || operationId || '')[0]?.replace(/s$/, '') ?? '';
}

function isRead(endpoint: EndpointDefinition): boolean {
  const { operation, lastWords, successStatuses } = endpoint;
  const isMutating = includesAnyWord(MUTATING_VERBS, [lastWords[0] ?? '', lastWords.join('')]);
  if (SAFE_METHODS.includes(operation.method)) return !isMutating;
  if (operation.method !== 'POST' || isMutating || successStatuses.includes(201)) return false;
  const summaryWords = splitWords(operation.summary ?? operation.operationId ?? '');
  // Summaries such as "Get a token" and "Find or create" indicate side effects.
  if (includesAnyWord(SIDE_EFFECT_WORDS, [...lastWords, ...summaryWords])) return false;
  return READ_VERBS.union(REPORT_NOUNS).has(lastWords[0] ?? '') || READ_VERBS.has(getVerb(endpoint));
}

function hasFinalResponse({ operation: { responses } }: EndpointDefinition): boolean {
  const success = responses.find(({ status }) => status.startsWith('2'));
  if (!success) return !responses.some(({ status }) => /^[13]/.test(status));
  return success.content.length === 0 || success.content.some(({ mediaType }) => mediaType !== 'text/event-stream');
}

/** Whether `verb` applies to an entity in `body` rather than to the item, as in `POST /carts/{id}/remove`. */
function isMembershipChange({ isItem, verb = '', body, keyGroups, operation }: EndpointDefinition): boolean {
  const hasPathKey = isItem && keyGroups.at(-1)?.keys[0]?.location === 'path' && !operation.path.endsWith('}');
  return hasPathKey && body !== undefined && (CREATE_VERBS.has(verb) || DELETE_VERBS.has(verb));
}

function isDeletion({ operation, lastWords }: EndpointDefinition): boolean {
  return operation.method === 'DELETE' || DELETE_VERBS.has(lastWords[0] ?? '');
}
