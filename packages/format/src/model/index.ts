// The model is Bruno's in-memory structure without the `uid` fields, so Bruno's serializers accept it unchanged.
export type * from './auth.ts';
export type * from './body.ts';
export type * from './config.ts';
export type * from './entries.ts';
export type * from './environment.ts';
export type * from './request.ts';
export type * from './shared.ts';

export type Dialect = 'bru' | 'yml';
