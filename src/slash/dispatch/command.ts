import type { Game } from '../../game/game.js';
import type { Action } from '../../game/tables/permissions.js';
import type { Seat } from '../../game/tables/types.js';
import type { Control } from '../../replies/kit/control.js';
import { menuOffsetOf } from '../../replies/kit/pages.js';
import type { Choice, Message, Reply } from '../../replies/kit/reply.js';
import { replacingMessage } from '../../replies/kit/reply.js';
import type { DeferredReply, JobRunner } from '../jobs/job-runner.js';
import { type Options, readValues, readValuesSoFar, type Values } from './options.js';
import type { Press, RawValues, Request } from './request.js';

export interface HandlerContext {
  readonly seat: Seat;
  readonly request: Request;
  readonly jobs: JobRunner;
  /** This lists all of the bot's commands. */
  readonly commands: readonly Command[];
}

export type HandlerResult = Reply | DeferredReply | Promise<Reply | DeferredReply>;
export type Autocompleter<Given> = (call: { seat: Seat; options: Given; typed: string }, game: Game) => Choice[];
type Handler<Given> = (call: HandlerContext & Given, game: Game) => HandlerResult;

export interface ControlHandler {
  readonly name: string;
  readonly repeats?: boolean;
  readonly run: Handler<{ request: Press }>;
  /** This throws a refusal if the control could do nothing else for that seat. */
  readonly requireUsable?: (seat: Seat, id: string, game: Game) => void;
  /** For a menu, this redraws the message that the menu is on. */
  readonly redraw?: (request: Press, game: Game) => Message;
}

export interface Command {
  readonly name: string;
  readonly description: string;
  readonly options: Options;
  readonly completers: ReadonlyMap<string, Autocompleter<RawValues>>;
  readonly controls: readonly ControlHandler[];
  readonly run: Handler<unknown>;
}

export interface CommandGroup {
  readonly name: string;
  readonly description: string;
  readonly subcommands: readonly Command[];
}

export type CommandList = readonly (Command | CommandGroup)[];

export function defineCommand<O extends Options>(command: {
  name: string;
  description: string;
  options: O;
  complete?: { [Name in keyof O]?: Autocompleter<Partial<Values<NoInfer<O>>>> };
  controls?: readonly ControlHandler[];
  run: Handler<{ options: Values<O> }>;
}): Command {
  const { name, description, options, controls = [] } = command;
  const completers = new Map<string, Autocompleter<RawValues>>();
  for (const option of Object.keys(options)) {
    const complete = command.complete?.[option];
    if (!complete) continue;
    completers.set(option, (call, game) =>
      complete({ ...call, options: readValuesSoFar(options, call.options) }, game),
    );
  }
  const run: Command['run'] = (call, game) =>
    command.run({ options: readValues(options, call.request.values), ...call }, game);
  return { name, description, options, completers, controls, run };
}

/** Throws a refusal if a seat has no use for a control. It must change nothing, and be quick. */
export type UsableCheck<State> = (seat: Seat, state: State, game: Game) => unknown;

/** Makes the check for a control that is only for those who may perform `action`. */
export function needs(action: Action): UsableCheck<unknown> {
  return (seat, _, game) => game.permit(seat, action);
}

/** Makes the check for a button under a cast or a roll, which is for its owner and perhaps a GM. */
export function onOwnEntry(action: Action): UsableCheck<{ entry: number }> {
  return (seat, { entry }, game) => game.permitOnEntry(seat, entry, action);
}

/**
 * Declares what a button does when it is pressed. A button that others than its users can see has a `check`, so that it
 * can be hidden from them where that is possible.
 */
export function onPress<State>(
  control: Control<State>,
  run: Handler<{ request: Press; state: State }>,
  check?: UsableCheck<State>,
): ControlHandler {
  return {
    name: control.name,
    requireUsable: check && ((seat, id, game) => void check(seat, control.read(id), game)),
    repeats: control.repeats,
    run(call, game) {
      const { id } = call.request;
      game.requireNoneLost(control.rows(id));
      return run({ ...call, state: control.read(id) }, game);
    },
  };
}

/**
 * Declares what a menu does. `draw` returns the message that the menu is on. It is given an `offset` when the user picks
 * More… or Back… in a long menu, which needs no other handling.
 *
 * Discord's client sends nothing for the option that is already selected, so any other pick that does not itself
 * replace the message, even a refused one, is answered with `draw` and then its result.
 */
export function onPick<State>(
  menu: Control<State>,
  draw: (seat: Seat, state: State, game: Game, offset?: number) => Message,
  run: Handler<{ state: State; choice: string }>,
): ControlHandler {
  return {
    ...onPress(menu, (call, game) => {
      const { choice = '' } = call.request;
      const offset = menuOffsetOf(choice);
      return offset === undefined
        ? run({ ...call, choice }, game)
        : replacingMessage(draw(call.seat, call.state, game, offset));
    }),
    redraw: ({ seat, id }, game) => draw(seat, menu.read(id), game),
  };
}

/** Declares what a form does when it is submitted. Its fields are parsed in the same way as a command's options. */
export function onSubmit<State, O extends Options>(
  control: Control<State>,
  fields: O,
  run: Handler<{ state: State; fields: Values<O> }>,
): ControlHandler {
  return onPress(control, (call, game) => run({ ...call, fields: readValues(fields, call.request.values) }, game));
}

/** Lists every command that can be run under its full name, such as "cast" or "scenario start". */
export function flattenCommands(commands: CommandList): Command[] {
  return commands.flatMap((command) =>
    'subcommands' in command
      ? command.subcommands.map((sub) => ({ ...sub, name: `${command.name} ${sub.name}` }))
      : command,
  );
}

/** A command as the manual lists it. `name` includes the subcommand, and each required option ends in `*`. */
interface Usage {
  readonly name: string;
  readonly options: readonly string[];
  readonly description: string;
}

export function usageOf({ name, description, options }: Command): Usage {
  return {
    name,
    description,
    options: Object.entries(options).map(([option, { required }]) => option + (required ? '*' : '')),
  };
}
