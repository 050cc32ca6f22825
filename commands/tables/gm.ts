import type { Game } from '../../src/game/game.js';
import type { Member, Seat } from '../../src/game/tables/types.js';
import type { Message } from '../../src/replies/kit/reply.js';
import { replacingMessage } from '../../src/replies/kit/reply.js';
import { panelReply } from '../../src/replies/panel/panel.js';
import { ADD_GM, ADD_GM_FORM, GMS, REMOVE_GM, REMOVE_GM_FORM } from '../../src/replies/tables/controls.js';
import {
  addGmFormReply,
  gmRemovedReply,
  gmsAddedReply,
  gmsReply,
  removeGmFormReply,
} from '../../src/replies/tables/gms.js';
import { withMagicOffer } from '../../src/replies/tables/rules.js';
import { type CommandGroup, defineCommand, onPress, onSubmit } from '../../src/slash/dispatch/command.js';
import { name, required, userOrRole } from '../../src/slash/dispatch/options.js';
import { characterPageControls } from '../panel/character-controls.js';
import { panelControls } from '../panel/controls.js';
import { panelPageControls } from '../panel/page-controls.js';
import { scenarioPageControls } from '../panel/scenario-controls.js';
import { spellPageControls } from '../panel/spell-controls.js';
import { waitingControls } from '../panel/waiting-controls.js';

const who = required(userOrRole('A user or a role'));

function addGm(seat: Seat, member: Member, game: Game): Message {
  const isFirst = game.listGms(seat).gms.length === 0;
  const news = gmsAddedReply(game.addGm(seat, member));
  return isFirst ? withMagicOffer(news, game.rules(seat)) : news;
}

const panel = defineCommand({
  name: 'panel',
  description: 'GM: run the table by tapping, or become GM where there is none',
  options: {},
  run: ({ seat }, game) => panelReply(game.panel(seat)),
  controls: [
    ...panelControls,
    ...panelPageControls,
    ...scenarioPageControls,
    ...characterPageControls,
    ...spellPageControls,
    ...waitingControls,
  ],
});

const add = defineCommand({
  name: 'add',
  description: 'Make a user or a role GM here, or become GM where there is none',
  options: { who },
  run: ({ seat, options }, game) => addGm(seat, options.who, game),
});

const remove = defineCommand({
  name: 'remove',
  description: 'GM or moderator: unseat a GM',
  options: { who },
  run: ({ seat, options }, game) => gmRemovedReply(game.removeGm(seat, options.who)),
});

const list = defineCommand({
  name: 'list',
  description: 'See who is GM here',
  options: {},
  run: ({ seat }, game) => gmsReply(game.listGms(seat), 0),
  controls: [
    onPress(GMS, ({ seat, state }, game) => replacingMessage(gmsReply(game.listGms(seat), state.offset))),
    onPress(ADD_GM, ({ seat }, game) => {
      game.permit(seat, 'changeGms');
      return addGmFormReply();
    }),
    onSubmit(ADD_GM_FORM, { who }, ({ seat, fields }, game) => addGm(seat, fields.who, game)),
    onPress(REMOVE_GM, ({ seat, state }, game) => {
      game.permit(seat, 'changeGms');
      const gmList = game.listGms(seat);
      return gmList.gms.length > 0 ? removeGmFormReply(gmList, state.offset) : replacingMessage(gmsReply(gmList, 0));
    }),
    onSubmit(REMOVE_GM_FORM, { who: required(name('A GM on the list')) }, ({ seat, fields }, game) =>
      gmRemovedReply(game.removeGm(seat, { id: fields.who })),
    ),
  ],
});

export const gm: CommandGroup = {
  name: 'gm',
  description: 'Who runs this table',
  subcommands: [panel, add, remove, list],
};
