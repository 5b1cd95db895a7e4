import type { CollectionConfig } from './config.ts';
import type { Environment } from './environment.ts';
import type { RequestModel } from './request.ts';
import type { SharedModel } from './shared.ts';

export interface Models {
  request: RequestModel;
  folder: SharedModel;
  /** `config` is set for `opencollection.yml`, which also stores the collection config. */
  root: SharedModel & { config?: CollectionConfig };
  environment: Environment;
}

export type FileKind = keyof Models;
