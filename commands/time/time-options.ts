import { completeTerms } from '../../src/engine/points/completion.js';
import { nameChoices } from '../../src/replies/kit/choices.js';
import type { Autocompleter } from '../../src/slash/dispatch/command.js';
import { type Option, text } from '../../src/slash/dispatch/options.js';
import { LIMITS } from '../../src/text/limits.js';
import { unlessRefused } from '../../src/text/refusal.js';

/** Declares an option that takes a length of time, which `read` parses. */
export function time<Value>(description: string, read: (typed: string) => Value): Option<Value, false> {
  const words = text(description, LIMITS.name);
  return {
    ...words,
    read(raw, name) {
      const typed = words.read(raw, name);
      return typed === undefined ? undefined : read(typed);
    },
  };
}

/** Returns an autocomplete that suggests only the durations that `read` accepts. */
export function completeTime(read: (typed: string) => unknown): Autocompleter<unknown> {
  return ({ typed }) => {
    const texts = completeTerms('duration', typed).map((completion) => completion.text);
    return nameChoices([...new Set([typed.toLowerCase(), ...texts])].filter((each) => unlessRefused(() => read(each))));
  };
}
