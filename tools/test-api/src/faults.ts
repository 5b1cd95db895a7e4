/** The faults that can be injected into the API, grouped by category. */
export const FAULTS = {
  contract: [
    'project-lacks-required-property',
    'task-priority-is-string',
    'user-exposes-password',
    'task-create-returns-200',
    'plan-list-is-plain-text',
    'project-date-has-wrong-format',
    'search-returns-500',
  ],
  persistence: [
    'project-description-not-stored',
    'task-update-not-stored',
    'user-update-not-stored',
    'comment-text-truncated',
    'label-not-stored',
    'project-update-clears-name',
  ],
  listing: ['project-list-is-stale', 'task-list-omits-last', 'member-list-is-empty', 'task-list-includes-deleted'],
  deletion: ['comment-delete-ignored', 'webhook-delete-ignored', 'member-delete-ignored', 'project-delete-returns-500'],
  validation: [
    'required-not-checked',
    'type-not-checked',
    'maximum-not-checked',
    'max-length-not-checked',
    'enum-not-checked',
    'pattern-not-checked',
    'unknown-task-returns-200',
  ],
  authentication: ['user-list-is-public', 'task-update-is-public', 'webhook-delete-is-public'],
} as const;

export type Fault = (typeof FAULTS)[keyof typeof FAULTS][number];
