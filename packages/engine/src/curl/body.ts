import { basename } from 'node:path';
import { type CurlFormPart, type CurlRequest, KennelError } from '@kennel/bruno-core';
import { getMediaType } from '@usebruno/common/utils';
import FormData from 'form-data';
import type { Hop } from '../http/hop.ts';
import { listMultipartParts } from '../http/multipart.ts';
import type { PipelineServices } from '../pipeline/context.ts';
import type { InterpolatedRequest } from '../shared/request.ts';
import type { ShellVariables } from './shell-variables.ts';

/** For a multipart form, also removes the boundary from `hop.headers`, because curl appends its own. */
export function convertBody(
  { body, upload }: InterpolatedRequest,
  hop: Hop,
  { findFile, masker }: Pick<PipelineServices, 'findFile' | 'masker'>,
  shell: ShellVariables,
): CurlRequest['body'] {
  if (!hop.body) return undefined;
  if (upload && body === undefined) return { file: shell.replaceSecrets(findFile(upload).path, 'path') };
  const { text = '', headers } = hop;
  if (text.includes('\0'))
    throw new KennelError('INVALID_BODY', 'The body has a NUL character, which a shell argument cannot contain', {
      remedy: 'Send the body from a file.',
    });
  const contentType = headers.get('content-type') ?? '';
  if (typeof body === 'string' || !getMediaType(contentType).startsWith('multipart/'))
    return { text: shell.replaceSecrets(text, 'body') };

  headers.set('content-type', contentType.replace(/;\s*boundary=[^;]*/i, ''));
  const parts = listMultipartParts(body, findFile).map(
    ({ name, contentType, text = '', file }): CurlFormPart =>
      file
        ? {
            name,
            file: shell.replaceSecrets(file.path, 'path'),
            filename: shell.replaceSecrets(basename(file.name), 'path'),
            contentType: contentType ?? inferContentType(file.name),
          }
        : { name, contentType, text: shell.replaceFieldSecrets(name, text) },
  );
  return {
    parts: parts.map((part) => ({
      ...part,
      name: masker.maskString(part.name),
      contentType: part.contentType && masker.maskString(part.contentType),
    })),
  };
}

/** Returns the content type that `form-data` derives from `filename`. curl recognizes fewer extensions. */
function inferContentType(filename: string): string | undefined {
  const form = new FormData();
  form.append('file', Buffer.alloc(0), { filename });
  return /^Content-Type: (.+)$/m.exec(form.getBuffer().toString())?.[1];
}
