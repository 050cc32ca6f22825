import type { Game } from '../game/game.js';
import type { Seat } from '../game/types.js';
import type { ButtonName } from '../replies/kit/control.js';
import type { Choice, Reply } from '../replies/kit/reply.js';
import type { Usage } from '../replies/table/help.js';
import { type Options, readValues, readValuesSoFar, type Values } from './options.js';
import type { RawValues } from './request.js';

interface Call<Given> {
  readonly seat: Seat;
  readonly options: Given;
  /** Every command there is. */
  readonly commands: readonly Command[];
}

export type Completer<Given> = (call: { seat: Seat; options: Given; typed: string }, game: Game) => Choice[];
type Handler<Given> = (call: Call<Given>, game: Game) => Reply | Promise<Reply>;

/** A button, or the form that it opens. Its id holds its `options` in order; a form's fields give the rest. */
export interface ButtonHandler {
  readonly name: ButtonName;
  readonly options: Options;
  readonly run: Handler<RawValues>;
}

export interface Command {
  readonly name: string;
  readonly description: string;
  readonly options: Options;
  /** It may outlast Discord's three seconds, so it is acknowledged first, privately. */
  readonly defers: boolean;
  readonly completers: ReadonlyMap<string, Completer<RawValues>>;
  readonly buttons: readonly ButtonHandler[];
  readonly run: Handler<RawValues>;
}

export interface CommandGroup {
  readonly name: string;
  readonly description: string;
  readonly subcommands: readonly Command[];
}

export type CommandList = readonly (Command | CommandGroup)[];

function reading<O extends Options>(options: O, run: Handler<Values<O>>): Handler<RawValues> {
  return (call, game) => run({ ...call, options: readValues(options, call.options) }, game);
}

export function defineCommand<O extends Options>(command: {
  name: string;
  description: string;
  options: O;
  defers?: true;
  complete?: { [Name in keyof O]?: Completer<Partial<Values<NoInfer<O>>>> };
  buttons?: readonly ButtonHandler[];
  run: Handler<Values<O>>;
}): Command {
  const { name, description, options, defers = false, buttons = [] } = command;
  const completers = new Map<string, Completer<RawValues>>();
  for (const option of Object.keys(options)) {
    const complete = command.complete?.[option];
    if (!complete) continue;
    completers.set(option, (call, game) =>
      complete({ ...call, options: readValuesSoFar(options, call.options) }, game),
    );
  }
  return { name, description, options, defers, completers, buttons, run: reading(options, command.run) };
}

export function defineButton<O extends Options>(button: {
  name: ButtonName;
  options: O;
  run: Handler<Values<O>>;
}): ButtonHandler {
  return { ...button, run: reading(button.options, button.run) };
}

/** Every command that can be run, under its whole name: "cast", "scenario start". */
export function flatten(commands: CommandList): Command[] {
  return commands.flatMap((command) =>
    'subcommands' in command
      ? command.subcommands.map((sub) => ({ ...sub, name: `${command.name} ${sub.name}` }))
      : command,
  );
}

export function usageOf({ name, description, options }: Command): Usage {
  return {
    name,
    description,
    options: Object.entries(options).map(([option, { required }]) => option + (required ? '*' : '')),
  };
}
