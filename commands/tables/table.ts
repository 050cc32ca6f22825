import { MAGIC_CHOICES } from '../../src/engine/rules.js';
import type { Game } from '../../src/game/game.js';
import type { RulesChoice, Seat } from '../../src/game/tables/types.js';
import { FILES_TAKEN } from '../../src/replies/imports/file-form.js';
import type { Message } from '../../src/replies/kit/reply.js';
import { followedBy, replacingMessage } from '../../src/replies/kit/reply.js';
import {
  channelAddedReply,
  droppedReply,
  dropQuestionReply,
  JOIN_DIRECTIONS,
  joinedReply,
  joinFormReply,
  leftReply,
  styleReply,
  tableReply,
} from '../../src/replies/tables/channels.js';
import {
  CHANNEL_TO_DROP,
  CHOOSE_MAGIC,
  DROP_CHANNEL,
  END_SCREEN,
  JOIN_CHANNEL,
  JOIN_FORM,
  LEAVE_TABLE,
  OPEN_CHANNELS,
  OPEN_RULES,
  SET_LEARNING,
  SET_STYLE,
} from '../../src/replies/tables/controls.js';
import { rulesChangedReply, rulesReply } from '../../src/replies/tables/rules.js';
import {
  type CommandGroup,
  defineCommand,
  needs,
  onPick,
  onPress,
  onSubmit,
} from '../../src/slash/dispatch/command.js';
import { boolean, channel, choice, file, required } from '../../src/slash/dispatch/options.js';
import { importFile } from '../../src/slash/imports/import.js';
import { backfireControls, showBackfires } from '../backfires/controls.js';
import { campaignControls, sendCampaign } from '../campaigns/controls.js';

const joinOptions = {
  channel: required(channel('A channel of the table to join')),
  secret: boolean('Make this a GM’s screen: what is done here is secret outside it'),
};

const join = defineCommand({
  name: 'join',
  description: 'GM: make this channel play at another channel’s table',
  options: joinOptions,
  run: ({ seat, options }, game) => joinedReply(game.joinTable(seat, options)),
});

const leave = defineCommand({
  name: 'leave',
  description: 'GM: give this channel its own game back',
  options: {},
  run: ({ seat }, game) => leftReply(game.leaveTable(seat)),
});

const show = defineCommand({
  name: 'show',
  description: 'See this table’s channels, GMs and scenario',
  options: {},
  run: ({ seat }, game) => tableReply(game.showTable(seat)),
  controls: [
    onPick(
      CHANNEL_TO_DROP,
      (seat, _, game, offset) => tableReply(game.showTable(seat), offset),
      ({ seat, choice }, game) => dropQuestionReply(game.channelToDrop(seat, choice)),
    ),
    onPress(OPEN_CHANNELS, ({ seat }, game) => tableReply(game.showTable(seat))),
    onPress(JOIN_CHANNEL, ({ seat }, game) => {
      game.permit(seat, 'joinTable');
      return joinFormReply();
    }),
    onSubmit(
      JOIN_FORM,
      { ...joinOptions, game: required(choice('Whose game', JOIN_DIRECTIONS)) },
      ({ seat, fields }, game) => {
        // A box that is not ticked must not open up a channel that is a screen already.
        const options = { channel: fields.channel, secret: fields.secret || undefined };
        return fields.game === 'here'
          ? channelAddedReply(game.addChannel(seat, options))
          : joinedReply(game.joinTable(seat, options));
      },
    ),
    onPress(LEAVE_TABLE, ({ seat }, game) => leftReply(game.leaveTable(seat))),
    onPress(END_SCREEN, ({ seat }, game) => joinedReply(game.endScreen(seat))),
    onPress(DROP_CHANNEL, ({ seat, state }, game) =>
      droppedReply(game.dropChannel(seat, state.channel), game.showTable(seat)),
    ),
  ],
});

function changedOnPage(seat: Seat, chosen: RulesChoice, game: Game): Message {
  const changed = game.setRules(seat, chosen);
  return followedBy(replacingMessage(rulesReply(changed)), rulesChangedReply(changed));
}

const rules = defineCommand({
  name: 'rules',
  description: 'GM: choose dice magic, points magic or both, or see what this table plays',
  options: {
    magic: choice('Roll dice to cast, pay points, or both', MAGIC_CHOICES),
    learning: boolean('True if every spell in the book must be learned'),
  },
  run: ({ seat, options }, game) =>
    Object.keys(options).length === 0 ? rulesReply(game.rules(seat)) : rulesChangedReply(game.setRules(seat, options)),
  controls: [
    onPress(
      CHOOSE_MAGIC,
      ({ seat, state }, game) =>
        state.isPrivate ? changedOnPage(seat, state, game) : rulesChangedReply(game.setRules(seat, state)),
      needs('setRules'),
    ),
    onPress(OPEN_RULES, ({ seat }, game) => rulesReply(game.rules(seat))),
    onPress(SET_LEARNING, ({ seat, state }, game) => changedOnPage(seat, state, game)),
  ],
});

function restyled(seat: Seat, plain: boolean, game: Game): Message {
  game.setStyle(seat, plain);
  return styleReply(plain);
}

const style = defineCommand({
  name: 'style',
  description: 'GM: make this table’s replies plain text, for screen readers or when they look blank',
  options: { plain: required(boolean('True for plain text, or false for cards')) },
  run: ({ seat, options }, game) => restyled(seat, options.plain, game),
  controls: [onPress(SET_STYLE, ({ seat, state }, game) => restyled(seat, state.plain, game))],
});

const backfires = defineCommand({
  name: 'backfires',
  description: 'GM: bring in a table for each backfire to draw from, or see the one in use',
  options: { file: file(FILES_TAKEN.backfires) },
  run(call, game) {
    game.requireRule(call.seat, 'dice');
    return call.options.file
      ? importFile(call, game, { kind: 'backfires' }, call.options.file)
      : showBackfires(call, game);
  },
  controls: backfireControls,
});

const exportCampaign = defineCommand({
  name: 'export',
  description: 'GM: get the whole table as a campaign file, to move or to share',
  options: {},
  run: sendCampaign,
});

const importCampaign = defineCommand({
  name: 'import',
  description: 'GM: bring a campaign file to a new table, or a spreadsheet of characters to any',
  options: { file: required(file(FILES_TAKEN.campaign)) },
  run: (call, game) => importFile(call, game, { kind: 'campaign' }, call.options.file),
  controls: campaignControls,
});

export const table: CommandGroup = {
  name: 'table',
  description: 'One game over several channels',
  subcommands: [join, leave, show, rules, style, backfires, exportCampaign, importCampaign],
};
