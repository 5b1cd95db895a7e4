import pluralize from 'pluralize';
import type { FileWriteResult } from '../edit/change-set.ts';
import type { WriteOptions } from '../edit/transaction.ts';
import type { AuthFields, BodyFields, Row } from '../fields/types.ts';
import { createInvalidFieldError } from '../fields/values.ts';
import type { Collection } from '../model/collection.ts';
import type { NewRequest } from './requests.ts';
import { createSuite } from './suite.ts';

export interface Entity {
  /** The entity name, such as `User` or `order item`. */
  name: string;
  /** The plural of `name` is appended as a path segment, unless the URL already ends with it. */
  baseUrl: string;
  /** The name of the Bruno folder for the requests. Default: the plural of `name`. */
  folder?: string;
  auth?: AuthFields;
}

/**
 * Writes create, list, get, update and delete requests for `entity`. The requests share the created record's ID in a
 * variable, and the last request deletes the record.
 */
export function createCrudRequests(
  collection: Collection,
  entity: Entity,
  options: WriteOptions = {},
): Promise<FileWriteResult[]> {
  const name = pluralize.singular(entity.name.trim());
  const words = name
    .replace(/(\p{Ll})(\p{Lu})/gu, '$1 $2')
    .toLowerCase()
    .match(/[\p{L}\d]+/gu);
  if (!words) throw createInvalidFieldError('The entity has no name.');
  const resource = encodeURIComponent(pluralize(words.join('-')));
  const base = entity.baseUrl.replace(/\/+$/, '');
  const url = base.toLowerCase().endsWith(`/${resource}`) ? base : `${base}/${resource}`;
  const id = `${
    words
      .join(' ')
      .replace(/ (.)/g, (_, letter) => letter.toUpperCase())
      .replace(/\W/g, '') || 'created'
  }Id`;
  const itemUrl = `${url}/{{${id}}}`;

  const requests: NewRequest[] = [
    {
      name: `Create ${name}`,
      method: 'POST',
      url,
      body: createNameBody(`New ${name}`),
      vars: { postResponse: [{ name: id, value: 'res.body.id' }] },
      assert: [createStatusAssertion('in 200, 201'), { name: 'res.body.id', value: 'isDefined' }],
    },
    { name: `List ${pluralize(name)}`, url, assert: [createStatusAssertion('eq 200')] },
    { name: `Get ${name}`, url: itemUrl, assert: [createStatusAssertion('eq 200')] },
    {
      name: `Update ${name}`,
      method: 'PUT',
      url: itemUrl,
      body: createNameBody(`Updated ${name}`),
      assert: [createStatusAssertion('in 200, 204')],
    },
    { name: `Delete ${name}`, method: 'DELETE', url: itemUrl, assert: [createStatusAssertion('in 200, 202, 204')] },
  ];
  const folder = entity.folder ?? pluralize(name).replace(/[\\/]/g, '-');
  return createSuite(
    collection,
    {
      folder,
      create: entity.folder === undefined,
      requests: requests.map((request) => ({ ...request, auth: entity.auth })),
    },
    options,
  );
}

function createNameBody(name: string): BodyFields {
  return { type: 'json', content: JSON.stringify({ name }, null, 2) };
}

function createStatusAssertion(value: string): Row {
  return { name: 'res.status', value };
}
