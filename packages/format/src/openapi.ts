export * from './import/openapi/index.ts';
