export * from './checks/index.ts';
export * from './coverage/index.ts';
export * from './describe/index.ts';
export * from './document/index.ts';
export * from './lint/index.ts';
export * from './sync/index.ts';
