import type { Environment } from '@kennel/bruno-format';
import type { Credentials } from './credentials.ts';

/** Returns the environment that declares the credentials as secrets, whose values Bruno never stores. */
export function createEnvironment({ variables }: Credentials): Environment & { name: string } {
  return {
    name: 'default',
    variables: variables.map((name) => ({ name, value: '', enabled: true, type: 'text', secret: true })),
  };
}
