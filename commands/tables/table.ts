import {
  droppedReply,
  dropQuestionReply,
  joinedReply,
  leftReply,
  styleReply,
  tableReply,
} from '../../src/replies/tables/channels.js';
import { CHANNEL_TO_DROP, DROP_CHANNEL } from '../../src/replies/tables/controls.js';
import { type CommandGroup, defineCommand, onPick, onPress } from '../../src/slash/dispatch/command.js';
import { boolean, channel, file, required } from '../../src/slash/dispatch/options.js';
import { importFile } from '../../src/slash/imports/import.js';
import { backfireControls, showBackfires } from '../backfires/controls.js';
import { campaignControls, sendCampaign } from '../campaigns/controls.js';

const join = defineCommand({
  name: 'join',
  description: 'GM: make this channel play at another channel’s table',
  options: {
    channel: required(channel('A channel of the table to join')),
    secret: boolean('Make this a GM’s screen: what is done here is secret outside it'),
  },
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
    onPress(DROP_CHANNEL, ({ seat, state }, game) =>
      droppedReply(game.dropChannel(seat, state.channel), game.showTable(seat)),
    ),
  ],
});

const style = defineCommand({
  name: 'style',
  description: 'GM: make this table’s replies plain text, for screen readers or with link previews off',
  options: { plain: required(boolean('True for plain text, or false for embeds')) },
  run({ seat, options: { plain } }, game) {
    game.setStyle(seat, plain);
    return styleReply(plain);
  },
});

const backfires = defineCommand({
  name: 'backfires',
  description: 'GM: bring in a table for each backfire to draw from, or see the one in use',
  options: { file: file('Lines of text, a spreadsheet, a Markdown table, a JSON list or a Foundry roll table') },
  run: (call, game) =>
    call.options.file ? importFile(call, game, { kind: 'backfires' }, call.options.file) : showBackfires(call, game),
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
  options: { file: required(file('A file from /table export, or a spreadsheet with a name and stats')) },
  run: (call, game) => importFile(call, game, { kind: 'campaign' }, call.options.file),
  controls: campaignControls,
});

export const table: CommandGroup = {
  name: 'table',
  description: 'One game over several channels',
  subcommands: [join, leave, show, style, backfires, exportCampaign, importCampaign],
};
