/** Exists in a root only during a multi-file transaction, or after the writing process was killed. */
export const TRANSACTION_DIRECTORY = '.kennel-transaction';
export const JOURNAL_PATH = `${TRANSACTION_DIRECTORY}/journal.json`;
/** `bru`, Bruno's app and most `.gitignore` files skip a directory of this name, so a staged request is never run. */
export const STAGING_PATH = `${TRANSACTION_DIRECTORY}/node_modules`;
