/** Metadata of a parameter or property that the document defines and the request model lacks. */
export interface FieldHint {
  /** The field's name in `base`, if the field was renamed. */
  previousName?: string;
  /** A field that `became-required` is restored or enabled, even if the user had removed it. */
  requirement: 'optional' | 'required' | 'became-required';
  /** Whether the previous document also defined the field. If so, an omitted optional field is not added. */
  isKnown?: boolean;
  /** Whether the field's schema is unchanged. If so, its value is preserved even if the sample in `next` differs. */
  isUnchanged?: boolean;
  /** Returns the hints for the field's properties, or for its array items under the name `ITEMS`. */
  getHint?: GetHint;
}

/** Returns the hint for the field `name` of `next`, or undefined if the document does not define the field. */
export type GetHint = (name: string) => FieldHint | undefined;

export const ITEMS = '[]';

export type MergeHints = Partial<Record<'query' | 'header' | 'variable' | 'body', GetHint>>;

/** `current` is the user's version. `base` and `next` are the previous and the new generated version. */
export type Versions<Value> = Record<'base' | 'current' | 'next', Value>;

export interface MergeConflict {
  /** The field label, such as `path`, `auth`, `query limit` or `body author.name`. */
  field: string;
  /** The type of change that `next` makes to the user-edited field. */
  change: 'changed' | 'removed';
}

export interface MergeContext {
  field: string;
  conflicts: MergeConflict[];
  getHint?: GetHint;
}

export function mapVersions<Value, Result>(
  { base, current, next }: Versions<Value>,
  map: (value: Value) => Result,
): Versions<Result> {
  return { base: map(base), current: map(current), next: map(next) };
}

/** Returns the context for the member `name` of the field of `context`. */
export function enterField({ field, conflicts, getHint }: MergeContext, name: string): MergeContext {
  const separator = field === '' || name === ITEMS ? '' : field.includes(' ') ? '.' : ' ';
  return { field: field + separator + name, conflicts, getHint: getHint?.(name)?.getHint };
}

/** Whether to add a field that `next` defines and `current` omits. */
export function isAddition(isInBase: boolean, hint: FieldHint | undefined): boolean {
  return hint?.requirement === 'became-required' || (!isInBase && !(hint?.requirement === 'optional' && hint.isKnown));
}

export function addConflict({ field, conflicts }: MergeContext, change: MergeConflict['change'] = 'changed'): void {
  if (!conflicts.some((conflict) => conflict.field === field)) conflicts.push({ field, change });
}
