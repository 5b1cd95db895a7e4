// Word lists for the classification heuristics. No entry may be specific to one server.

function defineWords(words: string): ReadonlySet<string> {
  return new Set(words.split(/\s+/));
}

export function includesAnyWord(vocabulary: ReadonlySet<string>, words: readonly string[]): boolean {
  return words.some((word) => vocabulary.has(word));
}

export const READ_VERBS = defineWords(
  'get list read search find query filter count paginate lookup render preview validate',
);
export const CREATE_VERBS = defineWords('create add new register');
export const COPY_VERBS = defineWords('copy clone duplicate fork forks');
export const UPDATE_VERBS = defineWords('update edit modify');
export const DELETE_VERBS = defineWords('delete remove destroy');

/** A path that ends in one of these verbs mutates state, regardless of the HTTP method. */
export const MUTATING_VERBS = defineWords(`delete remove destroy logout logoff signout revoke reset purge flush clear
  shutdown restart reboot reload stop kill cancel disable enable activate deactivate rotate regenerate unsubscribe replace save send claim`);

/** Words that mark an action or flag as having side effects outside its target resource. */
export const PRIVILEGE_WORDS = defineWords(
  'default primary admin superuser impersonate sudo promote transfer all global',
);

/** Resource types that restrict the access of another resource. */
export const RESTRICTION_NOUNS = defineWords('block ban mute suspension restriction');

/** Nouns that mark a POST operation as a read-only query. */
export const REPORT_NOUNS = defineWords('history stats statistics counts');

/** Paths of the caller's account and of the server's configuration. */
export const ACCOUNT_WORDS = defineWords(`me self user account profile admin system settings config configuration
  preferences auth login logout signin signup session password`);

export const CREDENTIAL_WORDS = defineWords(
  'token password passphrase passwd secret credential tokens secrets credentials',
);

/** Role names that refer to a user resource. */
export const USER_ROLES = defineWords(`member collaborator assignee owner author reviewer follower following
  subscriber participant recipient sender manager creator`);

/** Suffixes of a property that identifies a resource by a value that the server assigns. */
export const ID_WORDS = defineWords('id ids uuid uuids guid uid');

/** Suffixes of a property whose value the client chooses and the server may require to be unique. */
export const NAME_WORDS = defineWords(`name names username usernames login slug key code handle alias sku isbn title tag
  label path filename identifier email nickname`);

export const TEXT_WORDS = defineWords('description body content text summary comment message note notes details bio');

export const IMAGE_WORDS = defineWords('image avatar logo icon photo picture');

/** Names of properties whose update can make a resource read-only or exclude it from list responses. */
export const STATE_WORDS = defineWords('state status type visibility permission role mode access');

/** Flags that an update can set with no effect on later requests. */
export const INERT_FLAGS = defineWords('done completed favorite starred pinned featured important');

/** Flags that initialize a resource on creation. */
export const INITIALIZATION_FLAGS = defineWords('init initialize');

export const ENVELOPE_NAMES = defineWords('data result results item items record records value values content');
export const PAGE_SIZE_NAMES = defineWords('limit perpage pagesize size maxresults top count');
export const PAGING_NAMES = defineWords('page offset skip cursor after pagetoken');
