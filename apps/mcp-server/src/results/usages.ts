import type { Usage } from '@kennel/bruno-format';

export function formatUsage({ path, line, field }: Usage): string {
  return `${path}:${line} ${field}`;
}
