import type { Tool } from '../mcp/tool.ts';
import { createCollection, modifyFolder } from './author/collections.ts';
import { addEditIdField } from './author/edit-id.ts';
import {
  createEnvironment,
  removeEnvironmentVariable,
  setEnvironmentVariable,
  updateEnvironment,
} from './author/environments.ts';
import { generateSuite } from './author/generate-suite.ts';
import { importCollection } from './author/import-collection.ts';
import { refactorCollection } from './author/refactor-collection.ts';
import { createRequest, deleteRequest, modifyRequest, moveRequest } from './author/requests.ts';
import { addTestScript, removeScript } from './author/scripts.ts';
import { createCrudRequests, createTestSuite } from './author/suites.ts';
import { syncCollection } from './author/sync-collection.ts';
import { undoEdit } from './author/undo-edit.ts';
import { describeApi } from './openapi/describe-api.ts';
import { findUsages } from './read/find-usages.ts';
import { getCollectionStats } from './read/get-collection-stats.ts';
import { lintCollection } from './read/lint-collection.ts';
import { listCollections } from './read/list-collections.ts';
import { listRequests } from './read/list-requests.ts';
import { readEnvironment } from './read/read-environment.ts';
import { readRequest } from './read/read-request.ts';
import { readResponse } from './run/read-response.ts';
import { resetSession } from './run/reset-session.ts';
import { runCollection } from './run/run-collection.ts';
import { runRequest } from './run/run-request.ts';
import { sendRequest } from './run/send-request.ts';

export const TOOLS: Tool[] = [
  listCollections,
  getCollectionStats,
  listRequests,
  readRequest,
  readEnvironment,
  lintCollection,
  findUsages,
  runCollection,
  runRequest,
  sendRequest,
  readResponse,
  resetSession,
  describeApi,
  createCollection,
  importCollection,
  syncCollection,
  generateSuite,
  createRequest,
  modifyRequest,
  modifyFolder,
  moveRequest,
  deleteRequest,
  refactorCollection,
  createTestSuite,
  createCrudRequests,
  addTestScript,
  removeScript,
  createEnvironment,
  updateEnvironment,
  setEnvironmentVariable,
  removeEnvironmentVariable,
  undoEdit,
].map(addEditIdField);
