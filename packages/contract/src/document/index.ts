export { DocumentCache } from './document-cache.ts';
export { type DocumentOptions, loadCollectionDocument } from './load-collection-document.ts';
