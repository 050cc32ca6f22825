import { Refusal } from '../text/refusal.js';

/** `fix` says where to get a good file. */
export function parseJson(json: string, fix: string): unknown {
  try {
    return JSON.parse(json);
  } catch {
    throw new Refusal(`That file is not whole JSON in UTF-8. ${fix}`);
  }
}

/** Whether it begins as an object does, so that one cut short is still told apart from a list. */
export function isJson(text: string): boolean {
  return /^\s*(\/\/.*\n\s*)?((\[\s*)?\{\s*["}]|\[\s*")/.test(text);
}
