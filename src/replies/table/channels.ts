import type { Joined, Left, TableView } from '../../game/table/types.js';
import { joined } from '../../text/words.js';
import { announcement, type Message, privately } from '../kit/reply.js';
import { bold, COLORS, channelLink, escaped, gmNames } from '../kit/text.js';
import { NO_GM } from './gms.js';

export function joinedReply({ channel, home, secret, wasThere, setAside, scenario }: Joined): Message {
  const screen = secret
    ? 'It is a GM’s screen: casts, rolls and adjustments made here are secret outside it.'
    : wasThere && 'It is no longer secret. What was done here before stays secret.';
  return announcement({
    text: joined(
      '\n',
      `${channelLink(channel)} and its threads ${wasThere ? 'still' : 'now'} play at the table of ${channelLink(home)}: one scenario, party, spellbook, journal and list of GMs.`,
      scenario !== null && `${bold(scenario)} is running.`,
      screen,
      setAside && 'The game that was here is set aside, not lost: `/table leave` brings it back as it was.',
    ),
  });
}

export function leftReply({ channel, home, restored }: Left): Message {
  const now = restored ? 'Its own game is back, as it was.' : 'It is a table of its own again.';
  return announcement({
    text: `${channelLink(channel)} has left the table of ${channelLink(home)}, whose game goes on. ${now}`,
  });
}

export function tableReply({ channels, gms, scenario, hasSetAside }: TableView): Message {
  const places = channels.map(({ id, secret }) => `${channelLink(id)}${secret ? ' (secret)' : ''}`);
  return privately({
    embed: {
      title: 'This table',
      color: COLORS.table,
      description: joined(
        '\n',
        `**Scenario:** ${scenario === null ? 'none is running' : escaped(scenario)}`,
        `**Channels:** ${places.join(', ')}, and their threads`,
        `**GMs:** ${gmNames(gms) || `nobody. ${NO_GM}`}`,
        hasSetAside && 'A game that began here is set aside. A GM brings it back with `/table leave`.',
      ),
      footer: 'Every other channel is a separate game, until a GM types /table join in it.',
    },
  });
}
