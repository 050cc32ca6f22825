import { createInterface } from 'node:readline/promises';
import { LocalSession, seatAt } from '../local/session.js';
import type { Dispatcher } from '../slash/dispatch/dispatch.js';
import { completeLine } from './complete.js';
import type { Keyboard } from './keyboard.js';
import { Prompt } from './prompt.js';
import { TerminalRenderer } from './render.js';

const WELCOME = `Pedhétl, at a local table. You are the GM.
Try  /cast  or  /help
Tab completes. "press 1" presses a button, and "pick Level 5" picks from a menu.
"as Sam" changes seat, "in #dice" changes channel, and "quit" leaves.
`;

/**
 * Plays on standard input and output, until the input ends or `stop` aborts. Returns false when a script had a line
 * refused.
 */
export async function playInTerminal(
  dispatcher: Dispatcher,
  nextRequest: () => string,
  stop: AbortSignal,
): Promise<boolean> {
  const { stdin, stdout } = process;
  const isPerson = stdin.isTTY === true;
  const readline = createInterface({
    input: stdin,
    output: isPerson ? stdout : undefined,
    signal: stop,
    historySize: 500,
    crlfDelay: Number.POSITIVE_INFINITY,
    completer: (line) => completeLine(dispatcher, seatAt(prompter.sitting), line),
  });
  const lines = readline[Symbol.asyncIterator]();
  const keyboard: Keyboard = {
    async ask(prompt) {
      readline.setPrompt(prompt);
      if (isPerson && !stdin.isPaused()) readline.prompt();
      return (await lines.next()).value;
    },
    print: (text) => void stdout.write(`${text}\n`),
  };
  const prompter: Prompt = new Prompt(
    new LocalSession(dispatcher, nextRequest),
    keyboard,
    new TerminalRenderer(stdout.isTTY === true && stdout.hasColors()),
  );

  if (isPerson) keyboard.print(WELCOME);
  await prompter.run(isPerson);
  readline.close();
  return isPerson || !prompter.anyRefused;
}
