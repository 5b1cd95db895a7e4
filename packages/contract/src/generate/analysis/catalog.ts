import type { Endpoint, KeyGroup, Role } from './endpoint.ts';
import { hasCommonNoun } from './names.ts';

/** Looks up the endpoints of a document by role and resource type. */
export class EndpointCatalog {
  readonly endpoints: Endpoint[];
  readonly #endpointsByRole: Map<Role, Endpoint[]>;
  readonly #collectionNouns: string[];
  readonly #endpointsByCollection: Map<string, Endpoint[]>;

  constructor(endpoints: Endpoint[]) {
    this.endpoints = endpoints;
    // Sorts by key group count, so parents precede children and the creator with the fewest keys is first.
    const sorted = endpoints.toSorted((left, right) => left.keyGroups.length - right.keyGroups.length);
    this.#endpointsByRole = Map.groupBy(sorted, ({ role }) => role);
    this.#collectionNouns = [
      ...new Set(
        endpoints.flatMap(({ keyGroups, role, isItem, noun }) => [
          ...keyGroups.map((group) => group.noun),
          ...(role === 'read' && !isItem ? [noun] : []),
        ]),
      ),
    ];
    this.#endpointsByCollection = Map.groupBy(endpoints, ({ collectionPath }) => collectionPath);
  }

  listEndpointsByRole(role: Role): Endpoint[] {
    return this.#endpointsByRole.get(role) ?? [];
  }

  listCollectionEndpoints(collectionPath: string, role: Role): Endpoint[] {
    return this.#endpointsByCollection.get(collectionPath)?.filter((endpoint) => endpoint.role === role) ?? [];
  }

  /** Finds an endpoint that adds a resource of one of `nouns` to a collection. */
  findCreatorOfType(nouns: string[]): Endpoint | undefined {
    const creators = this.listEndpointsByRole('create').filter(
      ({ isItem, addsByReference }) => !isItem && !addsByReference,
    );
    return nouns
      .values()
      .flatMap((noun) => creators.filter((creator) => hasCommonNoun([creator.noun], [noun])))
      .next().value;
  }

  /**
   * Finds the create endpoint for the resource that `group` identifies. `keyNouns` are the resource types of its keys.
   */
  findCreator({ collectionPath, noun }: KeyGroup, keyNouns: string[] = []): Endpoint | undefined {
    return (
      this.listCollectionEndpoints(collectionPath, 'create')[0] ??
      this.listEndpointsByRole('create').find(({ links }) =>
        links.some((link) => link.collectionPath === collectionPath),
      ) ??
      this.findCreatorOfType([noun, ...keyNouns])
    );
  }

  /** Whether the document has a collection of one of `nouns`. */
  hasType(nouns: string[]): boolean {
    return hasCommonNoun(this.#collectionNouns, nouns);
  }
}
