import { joined } from '../../text/words.js';
import { STAT_LABELS, STAT_MEANINGS, STAT_NAMES } from '../characters/stats.js';
import { SAMPLE_CAMPAIGN } from '../files/controls.js';
import { type Message, privately } from '../kit/reply.js';
import { COLORS } from '../kit/text.js';

export const HELP_TOPICS = ['start', 'casting', 'points', 'rulings', 'commands', 'gm', 'dice', 'privacy'] as const;
export type HelpTopic = (typeof HELP_TOPICS)[number];

/** A command as `/help` lists it: `name` includes its subcommand, and a required option ends in `*`. */
export interface Usage {
  readonly name: string;
  readonly options: readonly string[];
  readonly description: string;
}

const PAGES: Readonly<Record<Exclude<HelpTopic, 'commands'>, readonly [title: string, ...lines: string[]]>> = {
  start: [
    'How to start',
    ...STAT_NAMES.map((stat) => `**${STAT_LABELS[stat]}** is ${STAT_MEANINGS[stat]}`),
    '',
    '- **Type `/cast`**, make your caster, and pick a level. Each 6 that you roll drains a die until you rest.',
    '- **Look first**: `/status` shows the party, and `/odds` the risk.',
    '- **Design a spell** with `/spellcost`.',
    '- **To be GM**, type `/scenario start`. Refill everyone with `/rest`.',
    '- **Each channel is its own game.** For one campaign over several, a GM types `/table join` in the others.',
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
    '- A character has as many power points as Will. Only a Magus spends them.',
    '- A priced spell is developed beforehand: it comes from the spellbook, and a GM approves learning it.',
    '- Become a Magus with `/cast spell:Fire Dart will:50`.',
  ],
  rulings: [
    'House rulings',
    '- The GM narrates a backfire, or brings a table for it to draw from.',
    '- The reservoir stops at 0, but every 6 counts toward a backfire. Bonus dice can be rolled from an empty one.',
    '- A pool of no dice is refused. A level out of reach is still rolled.',
    '- A rest restores all dice and points, unless the GM names an amount. A new scenario starts full.',
    '- Effects and a cast’s own modifier add up, and are held within −50 and +50. They touch casts alone.',
    '- A spell is in force for its duration, and casting it again renews it. A full rest of everyone takes 8 hours.',
    '- Damage dice are six-sided and added up. They neither drain nor backfire.',
    '- Once a character has a cast that stands, only a GM changes its Pedhétl, Will or being a Magus.',
    '- A spell has one duration. Both specials add, to 6.',
    '- A listed Destruction pays for a damage die. A teleport’s does not.',
    '- A measure between two rows rounds up. A month is 30 days, and a year 365.',
    '- A cast that costs more than the points left is refused.',
    '- Cost is never turned into a level. Where both rules apply, the points are spent even if the roll fails.',
  ],
  gm: [
    'Running a table',
    '- A channel is a table, and its threads share it. `/table join` brings in another channel, or with `secret:true` a GM’s screen.',
    '- While `/gm list` is empty, moderators count as GMs, and anyone not drained can become GM with `/gm add` or `/scenario start`.',
    '- `/rest` refills, `/effect add` sets a condition or dice, `/scenario pass` lets time go by, `/adjust` moves dice or points, and `/undo` takes back a mistake.',
    '- `/cast player:` casts for someone who is away.',
    '- Your characters stay private until they cast in public. `/cast secret:true` posts nothing.',
    '- `/spell import` brings a spell list from a spreadsheet, and `hidden:true` keeps a spell from players.',
  ],
  dice: [
    'Dice that anyone can check',
    '- When a scenario opens, the bot shows a check code: the fingerprint of a secret that fixes all its dice.',
    '- When it ends, the secret is revealed. `/export` the journal, and run `pedhetl verify` on the JSON file.',
    '- That proves that the log agrees with a secret fixed beforehand.',
    '- It does not prove the host honest: altered code could invent the interaction ids that the dice come from.',
  ],
  privacy: [
    'Privacy',
    '- The bot stores your Discord id and display name, your characters, GM seats and spell requests, and the journal of what you rolled, with your notes and narration.',
    '- It reads no messages and shares nothing. Whoever hosts it can read its database.',
    '- `/character edit` corrects, and `/forget` erases you from every table.',
  ],
};

/** It stands outside the embed, which those who need it cannot see. */
const ABOUT_PLAIN = 'Blank replies, or a screen reader? A GM’s `/table style plain:true` makes them plain text.';

function usageLines({ name, options, description }: Usage): string {
  return `${joined(' ', `**/${name}**`, options.length > 0 && `\`${options.join(' ')}\``)}\n${description}`;
}

/** `gmDeeds` is what only a GM may do. A table that `isBare` is offered the sample campaign. */
export function helpReply(
  topic: HelpTopic,
  usages: readonly Usage[],
  gmDeeds: readonly string[],
  isBare: boolean,
): Message {
  const [title, ...lines] = topic === 'commands' ? ['Commands', ...usages.map(usageLines)] : PAGES[topic];
  if (topic === 'gm') lines.push('', `**Only a GM may** ${gmDeeds.join('; ')}.`);
  const footer = `More under /help topic: ${HELP_TOPICS.filter((other) => other !== topic).join(', ')}`;
  return privately({
    text: ABOUT_PLAIN,
    buttons: isBare && topic === 'start' ? [SAMPLE_CAMPAIGN.button('Try the sample campaign', {})] : [],
    embed: { title, description: lines.join('\n').trim(), color: COLORS.table, footer },
  });
}
