export { applyEdits } from './batch.ts';
export { createCollection } from './create-collection.ts';
export { createCrudRequests } from './crud.ts';
export { createEnvironment, removeEnvironmentVariable, updateEnvironment } from './environments.ts';
export { modifyFolder } from './folders.ts';
export { addItems } from './items.ts';
export { moveRequest } from './move.ts';
export { createRequest, deleteRequest, modifyRequest } from './requests.ts';
export { createSuite } from './suite.ts';
