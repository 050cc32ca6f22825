import type { Attachment, Message } from './reply.js';
import { followedBy, privately } from './reply.js';

const IN_PARTS =
  'It is too large for one file, so it comes in numbered parts. Open the first with 7-Zip, or join them: `cat NAME.gz.* > NAME.gz`';

/**
 * Builds a reply with files, each given as a list of its parts. If any file has several parts, each part gets its own
 * message, because Discord limits a message's total size too.
 */
export function filesReply(text: string, ...files: readonly (readonly Attachment[])[]): Message {
  if (files.every((parts) => parts.length === 1)) return privately({ text, files: files.flat() });
  const parts = files.flat().map((part) => privately({ files: [part] }));
  return parts.reduce(followedBy, privately({ text: `${text}\n${IN_PARTS}` }));
}
