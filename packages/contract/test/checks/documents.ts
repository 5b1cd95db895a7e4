import { loadDocument } from '@kennel/bruno-openapi';

export const createReference = (name) => ({ $ref: `#/components/schemas/${name}` });
export const createJsonContent = (schema) => ({ content: { 'application/json': { schema } } });

export function loadApi(paths, schemas = {}, fields = {}) {
  const content = {
    openapi: '3.1.0',
    info: { title: 'Books', version: '1' },
    paths,
    components: { schemas },
    ...fields,
  };
  return loadDocument('openapi.json', { text: JSON.stringify(content, null, 2) });
}
