import type { Attachment, Message } from './reply.js';
import { followedBy, privately } from './reply.js';

const IN_PARTS =
  'It is too large for one file, so it comes in numbered parts. Open the first with 7-Zip, or join them: `cat NAME.gz.* > NAME.gz`';

/** Each of `files` is a whole file, or its parts. Those go a message each, since a request's size is limited too. */
export function filesReply(text: string, ...files: readonly (readonly Attachment[])[]): Message {
  if (files.every((parts) => parts.length === 1)) return privately({ text, files: files.flat() });
  const parts = files.flat().map((part) => privately({ files: [part] }));
  return parts.reduce(followedBy, privately({ text: `${text}\n${IN_PARTS}` }));
}
