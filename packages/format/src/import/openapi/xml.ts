import { isRecord } from '@kennel/bruno-core';
import { flattenSchema, type OpenApiDocument, type Schema } from '@kennel/bruno-openapi';

const INDENT = '  ';

/** Serializes `value` by the `xml` keywords of `schema`. The root element is named after the schema. */
export function formatXml(document: OpenApiDocument, schema: Schema, value: unknown): string {
  function formatElements(name: string, elementSchema: Schema, content: unknown, indent: string): string[] {
    const flat = flattenSchema(document, elementSchema, { value: content, direction: 'request' });
    const { xml = {} } = flat;
    const tag = qualifyName(name, xml);
    const attributes = xml.namespace
      ? [`xmlns${xml.prefix ? `:${formatName(xml.prefix)}` : ''}="${escapeXml(xml.namespace)}"`]
      : [];
    const children: string[] = [];
    if (Array.isArray(content)) {
      const isWrapped = xml.wrapped || xml.nodeType === 'element' || indent === '';
      children.push(
        ...content.flatMap((item) =>
          formatElements(name, flat.items ?? true, item, isWrapped ? indent + INDENT : indent),
        ),
      );
      if (!isWrapped) return children;
    } else if (isRecord(content)) {
      for (const [key, child] of Object.entries(content)) {
        const childSchema = (Object.hasOwn(flat.properties, key) && flat.properties[key]) || true;
        const { xml: childXml = {} } = flattenSchema(document, childSchema);
        if (childXml.attribute || childXml.nodeType === 'attribute')
          attributes.push(`${qualifyName(key, childXml)}="${escapeXml(child)}"`);
        else children.push(...formatElements(key, childSchema, child, indent + INDENT));
      }
    }
    const startTag = `${indent}<${[tag, ...attributes].join(' ')}>`;
    if (children.length > 0) return [startTag, ...children, `${indent}</${tag}>`];
    return [`${startTag}${typeof content === 'object' ? '' : escapeXml(content)}</${tag}>`];
  }
  const rootName = (typeof schema === 'object' && schema.$ref?.split('/').at(-1)) || 'root';
  return ['<?xml version="1.0" encoding="UTF-8"?>', ...formatElements(rootName, schema, value, '')].join('\n');
}

function qualifyName(defaultName: string, { name = defaultName, prefix }: { name?: string; prefix?: string }): string {
  return prefix ? `${formatName(prefix)}:${formatName(name)}` : formatName(name);
}

function formatName(name: string): string {
  return String(name).replace(/^[^\p{L}_]|[^\p{L}\d_.:-]/gu, '_');
}

function escapeXml(value: unknown): string {
  return String(value ?? '').replace(/[<>&"\r\n]/g, (character) => `&#${character.charCodeAt(0)};`);
}
