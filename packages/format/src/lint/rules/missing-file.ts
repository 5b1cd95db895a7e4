import { existsSync } from 'node:fs';
import { join, posix, win32 } from 'node:path';
import type { RequestDetails } from '../../model/index.ts';
import { listEnabledRows, toTextFields } from '../analysis/fields.ts';
import type { Field, Rule } from '../framework/rule.ts';

export const missingFile: Rule = {
  name: 'missing-file',
  severity: 'error',
  contextual: true,
  *request({ model }, { collection }) {
    for (const { path: at, text } of listReferencedFiles(model.request)) {
      if (text.includes('{{')) continue;
      // The existence of a path outside the collection is not checked.
      if (win32.isAbsolute(text) || /^\.\.(\/|$)/.test(posix.normalize(text.replaceAll('\\', '/')))) {
        const remedy = 'Keep it in the collection, and give its path from the root.';
        yield { at, severity: 'warning', message: `${text} is outside the collection, so others may lack it.`, remedy };
      } else if (!existsSync(join(collection.root, text))) {
        const remedy = 'Add the file, or give its path from the root of the collection, with "/" between names.';
        yield { at, message: `There is no file ${text}.`, remedy };
      }
    }
  },
};

function listReferencedFiles({ body, protoPath }: RequestDetails): Field[] {
  const path = ['request', 'body', body.mode];
  const parts = listEnabledRows(path, body.mode === 'multipartForm' ? body.multipartForm : []);
  const files = (body.mode === 'file' && body.file) || [];
  return [
    ...toTextFields(['request', 'protoPath'], protoPath),
    ...parts.flatMap(({ row, path }) =>
      row.type === 'file' ? [row.value].flat().flatMap((filePath) => toTextFields(path, filePath)) : [],
    ),
    ...files.flatMap(({ filePath, selected }, index) => (selected ? toTextFields([...path, index], filePath) : [])),
  ];
}
