import { pages } from 'kennel:pages';
import type { ServedResources } from './server-definition.ts';

const mimeType = 'text/markdown';

function toPageUri(name: string): string {
  return `kennel://docs/${name}`;
}

export const manual: ServedResources = {
  resources: pages.map(({ name, text }) => ({
    uri: toPageUri(name),
    name,
    description: /^# (.+)/m.exec(text)?.[1] ?? name,
    mimeType,
  })),
  resourceTemplates: [],
  async readResource(uri) {
    // Resource URIs end in the file name, because the pages use relative links.
    const page = pages.find(({ name }) => toPageUri(name) === uri.replace(/(\.md)?(#.*)?$/, ''));
    return page && { uri, mimeType, text: page.text };
  },
};
