import { jsonConfigReader } from '../source/json.ts';
import type { DialectReaders } from '../source/reader.ts';
import { environmentReader } from './environment.ts';
import { itemReader } from './request.ts';
import { sharedReader } from './shared.ts';

export const readers: DialectReaders = {
  extensions: ['.bru'],
  rootName: 'collection',
  config: jsonConfigReader,
  root: sharedReader,
  folder: sharedReader,
  item: itemReader,
  environment: environmentReader,
};
