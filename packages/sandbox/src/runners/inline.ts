import type { Runner } from '../protocol/realm.ts';
import { QuickJsRealm, warmUpQuickJs } from '../quickjs/quickjs-realm.ts';

export const inlineRunner: Runner = {
  capacity: 64,
  openRealm: (options, listener) => new QuickJsRealm(options, listener),
  warmUp: warmUpQuickJs,
  close: async () => {},
};
