import type { Rules } from '../../engine/rules.js';
import { STAT_LABELS } from '../../game/characters/types.js';
import { joined } from '../../text/words.js';
import { SAMPLE_CAMPAIGN } from '../campaigns/controls.js';
import { STAT_HINTS, statsPlayed, WILL_SCALE } from '../characters/stats.js';
import { COLORS } from '../kit/colors.js';
import { notOnPage } from '../kit/marks.js';
import { type Message, privately } from '../kit/reply.js';
import { GM_PANEL } from '../panel/controls.js';

export const HELP_TOPICS = [
  'start',
  'casting',
  'points',
  'rolls',
  'fights',
  'rulings',
  'commands',
  'gm',
  'dice',
  'privacy',
] as const;
export type HelpTopic = (typeof HELP_TOPICS)[number];

/** A page's title and lines. A line is false when it is about a rule that the table does not play. */
type HelpPage = readonly [title: string, ...lines: (string | false)[]];

const DICE_RULE_COMMANDS = ['odds', 'table backfires'];
const NOT_PLAYED = 'This table does not play this rule. A GM can change that with `/table rules`.';

function isPlayedTopic(topic: HelpTopic, { dice, points }: Rules): boolean {
  return (dice || topic !== 'casting') && (points || topic !== 'points');
}

function pagesFor(rules: Rules): Record<Exclude<HelpTopic, 'commands'>, HelpPage> {
  const { dice, points, learning } = rules;
  return {
    start: [
      'How to start',
      ...statsPlayed(rules).map((stat) => `**${STAT_LABELS[stat]}**: ${STAT_HINTS[stat]}`),
      '',
      `- **Type \`/cast\`**, make your caster, and pick a ${dice && !learning ? 'level' : 'spell'}. ${dice ? 'Each 6 that you roll drains a die' : 'Its price stays spent'} until you rest.`,
      `- **Look first**: \`/status\` shows the party${dice ? ', and `/odds` the risk' : ''}.`,
      '- **To be GM**, type `/gm panel`.',
      '- **Each channel is its own game**, until a GM joins them with `/table join`.',
    ],
    casting: [
      'The dice rule',
      '- Roll your reservoir (Pedhétl less drain), plus any modifier. A 1, 2 or 3 is a success.',
      '- The spell is cast when there is at least one success, and Hlákme + successes reaches its level.',
      '- Every 6 drains one die until a rest or a new scenario, even on a failed cast.',
      '- More sixes than successes is a backfire. A spell can be cast and backfire at once.',
    ],
    points: [
      'The points rule',
      '- Cost = type × range × duration × special. `/spellcost` alone shows the tables.',
      '- Types add, and so do ranges. A teleport is Destruction + Creation, and each damage die costs a Destruction.',
      `- A character has as many power points as Will. Only a Magus spends them. ${WILL_SCALE}`,
      '- A priced spell is developed beforehand: it comes from the spellbook, and a GM approves learning it.',
    ],
    rolls: [
      'Dice, tests and contests',
      '- **Ordinary dice** are added up: `/roll dice:2d6+1`, or `d20`, `4d6kh3`, `d%`, `4dF` and `3d6!`.',
      '- **A test** rolls a stat’s dice, and a 1, 2 or 3 succeeds: `/roll stat:Bákte`, or **Roll** on your sheet.',
      '- **A contest** rolls both sides: `/roll stat:Bákte against:4`, or `target:Guard`. While both have a success, each drops its failures and rolls the rest again.',
      '- When only one side has successes left, it wins by that many. When neither has, they are evenly matched.',
    ],
    fights: [
      'Fights',
      '- A GM presses **Next round**. `/status` then shows the round, and who has acted in it.',
      '- Set a **Target** on your sheet. A damage spell then hurts it, and a lasting one is listed beside it.',
      '- For a weapon, type `/roll dice:d8 target:Guard`, and press **Deal**.',
      '- Damage adds up, against `health` if the character has any. The GM rules on what being down means.',
      '- A rest, or any other time passing, ends the fight.',
    ],
    rulings: [
      'House rulings',
      dice && points && '- A level is always rolled, and a price is always paid, even if the roll fails.',
      learning && '- Every spell in the book must be learned here. A cast by level alone needs a GM’s call.',
      dice && '- The GM narrates a backfire, or brings a table for it to draw from.',
      dice && '- The reservoir stops at 0, and every 6 still counts toward a backfire.',
      dice && '- A pool of no dice is refused. A level out of reach is still rolled.',
      '- A rest restores everything, and takes 8 hours. A new scenario starts full, 8 hours later.',
      '- Effects add to casts alone, unless the GM says tests too. Tests and contests never drain.',
      '- Casting a spell again renews it. Damage dice are six-sided.',
      `- Once a character has cast or rolled, only a GM changes its ${joined(' or ', dice && 'Pedhétl', points && 'Will')}.`,
      points && '- A measure between two rows rounds up.',
    ],
    gm: [
      'Running a table',
      '**Press GM panel**, or type `/gm panel`. It seats you where there is no GM, says what waits for you, and has rests, time, effects, NPCs and undo.',
      '- **Call** asks the party for a cast or a test.',
      '- Your NPCs act in secret until you press **Introduce** or **Reveal**.',
      '- **More** has scenarios, the rules, the spellbook, imports, other GMs, and channels, such as a GM’s screen.',
    ],
    dice: [
      'Dice that anyone can check',
      '- When a scenario opens, the bot shows a check code: the fingerprint of a secret that fixes all its dice.',
      '- When it ends, the secret is revealed. `/export` the journal, and check its JSON file' +
        notOnPage(' with `pedhetl verify`') +
        '.',
      '- That proves that the log agrees with a secret fixed beforehand.',
      '- It does not prove the host honest: altered code could invent the request numbers that the dice come from.',
    ],
    privacy: [
      'Privacy',
      '- The bot stores your ' +
        notOnPage('Discord id and display ') +
        'name, your characters, GM seats and spell requests, and the journal of what you rolled, with your notes and narration.',
      `- It reads no messages and shares nothing.${notOnPage(' Whoever hosts it can read its database.')}`,
      '- `/character edit` corrects, and `/forget` erases you from every table.',
    ],
  };
}

/** This advice goes outside the embed, because the people who need it cannot see embeds. */
const ABOUT_PLAIN = 'Blank replies, or a screen reader? A GM’s `/table style plain:true` makes them plain text.';

/** Lists the commands by name only, since Discord's own list already describes each one. */
function commandLines(commands: readonly string[]): string[] {
  const groups = new Map<string, string[]>();
  for (const [name = '', ...sub] of commands.map((command) => command.split(' ')))
    groups.set(name, [...(groups.get(name) ?? []), ...sub]);
  const alone = [...groups].flatMap(([name, subs]) => (subs.length === 0 ? `/${name}` : []));
  const grouped = [...groups].flatMap(([name, subs]) => (subs.length > 0 ? `**/${name}** ${subs.join(', ')}` : []));
  return [
    'Type `/` to see what each does. Players need only `/cast`, and a GM `/gm panel`.',
    '',
    alone.join(' '),
    ...grouped,
  ];
}

function pageAbout(topic: HelpTopic, commands: readonly string[], rules: Rules): HelpPage {
  if (topic === 'commands') {
    return ['Commands', ...commandLines(commands.filter((name) => rules.dice || !DICE_RULE_COMMANDS.includes(name)))];
  }
  const page = pagesFor(rules)[topic];
  return isPlayedTopic(topic, rules) ? page : [page[0], NOT_PLAYED];
}

/** Builds a help page. If the table has nothing in it yet (`isBare`), the page offers the sample campaign. */
export function helpReply(topic: HelpTopic, commands: readonly string[], rules: Rules, isBare: boolean): Message {
  const [title, ...lines] = pageAbout(topic, commands, rules);
  const description = lines
    .filter((line) => line !== false)
    .join('\n')
    .trim();
  const footer = `More under /help topic: ${HELP_TOPICS.filter((other) => other !== topic && isPlayedTopic(other, rules)).join(', ')}`;
  return privately({
    text: topic === 'start' ? notOnPage(ABOUT_PLAIN) : undefined,
    embed: { title, description, color: COLORS.table, footer, aboutChecking: topic === 'dice' },
    buttons: [
      ...(topic === 'gm' ? [GM_PANEL.button('GM panel', {}, 'primary')] : []),
      ...(topic === 'start' && isBare ? [SAMPLE_CAMPAIGN.button('Try the sample campaign', {})] : []),
    ],
  });
}
