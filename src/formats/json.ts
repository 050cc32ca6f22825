import { Refusal } from '../text/refusal.js';

/** Parses a user's JSON file. `fix` is the advice that the refusal gives if the file is not valid. */
export function parseJson(json: string, fix: string = 'Save or export it again.'): unknown {
  try {
    return JSON.parse(json);
  } catch {
    throw new Refusal(`That file is not whole JSON in UTF-8. ${fix}`);
  }
}

/** True if the text begins as JSON does, so that a file that was cut short is not read as lines of text. */
export function isJson(text: string): boolean {
  return /^\s*(\/\/.*\n\s*)?((\[\s*)?\{\s*["}]|\[\s*["\]])/.test(text);
}
