import { createReadStream, existsSync, statSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { parse } from 'node:path';
import type { Attachment } from '../replies/kit/reply.js';
import type { Upload } from '../slash/dispatch/request.js';
import { codeOf, quote, Refusal } from '../text/refusal.js';

export function uploadAt(typed: string): Upload {
  // A terminal escapes the spaces in the path of a file that is dropped on it, so they are unescaped here.
  const path = (existsSync(typed) ? typed : typed.replaceAll('\\ ', ' ')).replace(/^~(?=\/)/, homedir());
  const stats = existsSync(path) ? statSync(path) : undefined;
  if (!stats || stats.isDirectory()) {
    throw new Refusal(`There is no file at ${quote(typed)}. Give a full path, or one from the folder you started in.`);
  }
  return {
    kind: 'file',
    name: path,
    size: stats.size,
    async *open() {
      try {
        yield* createReadStream(path);
      } catch (error) {
        throw new Refusal(`${quote(typed)} cannot be read (${codeOf(error)}). Check its permissions.`);
      }
    },
  };
}

/**
 * Saves a file in the working folder. If the name is taken, a number is added, since the user may have edited the
 * earlier file.
 */
export function saveAttachment(file: Attachment): string {
  const { name, ext } = parse(file.name);
  let path = file.name;
  for (let copy = 2; existsSync(path); copy++) path = `${name}-${copy}${ext}`;
  try {
    writeFileSync(path, file.data, { flag: 'wx' });
  } catch (error) {
    throw new Refusal(
      `${path} cannot be saved in this folder (${codeOf(error)}). Start pedhetl in one that you can write to.`,
    );
  }
  return path;
}
