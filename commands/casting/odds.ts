import { castReply } from '../../src/replies/casting/cast.js';
import { CAST_ODDS } from '../../src/replies/casting/controls.js';
import { oddsReply } from '../../src/replies/casting/odds.js';
import { chartData } from '../../src/replies/casting/picture.js';
import type { Message } from '../../src/replies/kit/reply.js';
import { defineCommand, onPress } from '../../src/slash/dispatch/command.js';
import { user } from '../../src/slash/dispatch/options.js';
import { withTimeout } from '../../src/slash/dispatch/waiting.js';
import { characterName, hlakme, pedhetl } from '../characters/options.js';
import { spellName } from '../spells/options.js';
import { completeWithOdds, level, modifier, secret } from './options.js';

// If the chart takes longer than this to draw, the odds are sent without it.
const CHART_WAIT_MS = 5000;

export const odds = defineCommand({
  name: 'odds',
  description: 'See the exact chances before you cast',
  options: {
    level: { ...level, leads: true },
    spell: { ...spellName('A spell from the book'), leads: true },
    modifier,
    character: characterName,
    pedhetl,
    hlakme,
    secret,
    player: user('GM: this player’s odds'),
  },
  complete: completeWithOdds('odds'),
  async run({ seat, options, jobs }, game) {
    const asked = game.castOdds(seat, options);
    const reply = oddsReply(asked, seat.user);
    const { picture } = reply;
    if (!picture || !(await jobs.mayDraw(seat))) return reply;
    let isAnswered = false;
    const drawing = jobs.later(seat, { private: reply.private === true }, async () => {
      if (isAnswered) return reply;
      const png = await jobs.run('chart', chartData(asked.forChannel ?? asked.forAsker));
      return { ...reply, picture: { ...picture, png } };
    });
    async function finish(): Promise<Message> {
      const answer = await withTimeout(CHART_WAIT_MS, drawing.finish(), reply).catch(() => reply);
      isAnswered = true;
      return answer;
    }
    return { ...drawing, finish };
  },
  controls: [
    onPress(
      CAST_ODDS,
      ({ seat, state: { asker, ...tap } }, game) => castReply(game.castFromOdds(seat, asker, tap)),
      (seat, { asker }, game) => game.permit(seat, 'castFromOdds', asker),
    ),
  ],
});
