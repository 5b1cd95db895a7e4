export * from './bru.ts';
export { createBruCollection, type RequestSpec, renderBruBlocks, renderBruRequest } from './collection.ts';
export { createTemporaryDirectory, findCorpusDirectory, snapshotDirectory, writeFiles } from './files.ts';
export { type ReceivedRequest, startServer, type TestServer } from './server.ts';
