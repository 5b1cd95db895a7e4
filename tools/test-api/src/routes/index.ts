import type { Route } from '../route.ts';
import { COMMENT_ROUTES } from './comments.ts';
import { PROJECT_CHILD_ROUTES } from './project-children.ts';
import { PROJECT_ROUTES } from './projects.ts';
import { SITE_ROUTES } from './site.ts';
import { TASK_ROUTES } from './tasks.ts';
import { USER_ROUTES } from './users.ts';
import { WEBHOOK_ROUTES } from './webhooks.ts';

/** Consumers precede their producers, so the document's order is not a valid execution order. */
export const ROUTES: Route[] = [
  ...COMMENT_ROUTES,
  ...TASK_ROUTES,
  ...PROJECT_CHILD_ROUTES,
  ...PROJECT_ROUTES,
  ...USER_ROUTES,
  ...WEBHOOK_ROUTES,
  ...SITE_ROUTES,
];
