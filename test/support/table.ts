// Players at the built bot, through the loopback Discord.
import { afterAll, afterEach, beforeAll, beforeEach, expect, vi } from 'vitest';
import { channel, commandData, formData, idsLater, interaction, person, snowflake } from './interactions.js';
import { LoopbackDiscord } from './loopback.js';
import { cleanUp, spawnBot } from './process.js';

export function read(message) {
  const [embed = {}] = message.embeds ?? [];
  const fields = embed.fields ?? [];
  const controls = (message.components ?? []).flatMap((row) => row.components ?? []);
  const parts = [message.content, embed.author?.name, embed.title, embed.description];
  return {
    ...message,
    embed,
    title: embed.title,
    isPrivate: ((message.flags ?? 0) & 64) !== 0,
    text: [...parts, ...fields.flatMap(({ name, value }) => [name, value]), embed.footer?.text]
      .filter(Boolean)
      .join('\n'),
    buttons: controls.filter(({ type }) => type === 2),
    menus: controls.filter(({ type }) => type === 3),
    labels: controls.flatMap(({ label, disabled }) => (label && !disabled ? label : [])),
    /** The labels in the menu whose placeholder starts so. */
    menu: (name) =>
      controls.find(({ placeholder }) => placeholder?.startsWith(name))?.options.map(({ label }) => label),
    field: (name) => fields.find((field) => field.name.startsWith(name))?.value,
    get dice() {
      return (this.field('Dice')?.match(/\d/g) ?? []).map(Number);
    },
    file: (ending) => message.files.find(({ name }) => name.endsWith(ending))?.data,
  };
}

export async function replyOf(exchange) {
  await exchange.answered;
  const followUp = async (index = 0) => {
    await eventually(() => expect(exchange.followUps[index]).toBeDefined());
    return { ...read(exchange.followUps[index]), followUp: () => followUp(index + 1) };
  };
  return { ...read(exchange.message), type: exchange.type, id: exchange.interaction.id, exchange, followUp };
}

export function seat(discord, who, where) {
  const send = (type, data, on) => replyOf(discord.interact(interaction(who, where, type, data, on)));
  /** A deliberate tap, which comes a few seconds after the one before. */
  const tap = (...what) => {
    idsLater(3000);
    return send(...what);
  };
  const messageOf = (reply) => reply.exchange?.interaction.message?.id ?? reply.id;
  const build = (path, values = {}) => interaction(who, where, 2, commandData(discord.commands, path, values));
  const buttonOf = (reply, label) => {
    const button = reply.buttons.find(
      (each) => each.label === label || each.label.startsWith(`${label} · `) || each.label.startsWith(`${label} #`),
    );
    if (!button) throw new Error(`No ${label} button on: ${reply.text}`);
    if (button.disabled) throw new Error(`${label} is disabled on: ${reply.text}`);
    return button.custom_id;
  };
  const player = {
    who,
    build,
    at: (elsewhere) => seat(discord, who, elsewhere),
    run: (path, values) => replyOf(discord.interact(build(path, values))),
    pressId: (id, on) => tap(3, { component_type: 2, custom_id: id }, on),
    press: (reply, label) => player.pressId(buttonOf(reply, label), messageOf(reply)),
    /** A press that comes `ms` after the last interaction. */
    pressAfter(ms, reply, label) {
      idsLater(ms);
      return send(3, { component_type: 2, custom_id: buttonOf(reply, label) }, messageOf(reply));
    },
    pickId: (id, value, on) => tap(3, { component_type: 3, custom_id: id, values: [value] }, on),
    buildPick: (id, value) => interaction(who, where, 3, { component_type: 3, custom_id: id, values: [value] }),
    async pick(reply, name, label) {
      const menu = reply.menus.find(({ placeholder }) => placeholder.startsWith(name));
      const option = menu?.options.find((each) => each.label === label || each.label.startsWith(`${label} · `));
      if (!option) throw new Error(`No ${label} in ${name} on: ${reply.text}`);
      const answer = await player.pickId(menu.custom_id, option.value, messageOf(reply));
      // Only an update clears the selection, and the client sends nothing for the option that is selected.
      if (answer.type !== 7 && answer.type !== 6)
        discord.violations.push(`${label} could not be picked from ${name} again`);
      return answer;
    },
    /** The result of a pick, which follows its redrawn menu. */
    pickResult: async (reply, name, label) => (await player.pick(reply, name, label)).followUp(),
    submit: (modal, values) => tap(5, formData(modal, values)),
    async complete(path, focused, values = {}) {
      return (await send(4, commandData(discord.commands, path, { [focused]: '', ...values }, focused))).choices;
    },
    /** Follows Next to the end of a list. */
    async pages(first) {
      const pages = [first];
      while (pages.at(-1).labels.includes('Next')) pages.push(await player.press(pages.at(-1), 'Next'));
      return pages;
    },
    journal: async (values) => JSON.parse((await player.run('export', values)).file('.json')),
  };
  return player;
}

/** An attachment that `serve` answers for. By default it is simply the bytes. */
export function attachment(discord, contents, { size = Buffer.byteLength(contents), serve } = {}) {
  const id = snowflake();
  const path = `/attachments/${id}/spells.csv`;
  const upload = { id, filename: 'spells.csv', size, url: discord.url + path, fetches: 0 };
  discord.downloads.set(path, (response) => {
    upload.fetches++;
    return serve ? serve(response) : response.end(contents);
  });
  return upload;
}

/** One bot for a whole test file. Each test sits at a table of its own. */
export function useBot(options = {}) {
  const world = {
    /** A new channel, with Gwen in the GM seat unless it is to stay open. */
    async table({ open = false, where = channel() } = {}) {
      const join = (name, traits) => seat(world.discord, person(name, traits), where);
      const table = {
        where,
        join,
        gm: join('Gwen'),
        sam: join('Sam'),
        ana: join('Ana'),
        mod: join('Mo', { moderator: true }),
      };
      if (!open) await table.gm.run('scenario start', { name: 'The Drowned Tomb' });
      return table;
    },
    async restart() {
      await world.bot.stop();
      world.bot = await spawnBot(world.discord, { ...options, cwd: world.bot.cwd }).ready;
    },
  };
  beforeAll(async () => {
    world.discord = await LoopbackDiscord.start();
    world.bot = await spawnBot(world.discord, options).ready;
  });
  afterEach(() => {
    expect(world.discord.violations).toEqual([]);
    expect(world.bot.output).not.toContain('A request failed');
  });
  afterAll(() => world.discord.stop());
  return world;
}

/** A loopback Discord for each test, which starts its own bots. */
export function useOwnDiscord(onOpen) {
  let discord;
  beforeEach(async () => {
    discord = await LoopbackDiscord.start();
    const where = channel();
    onOpen({ discord, where, sam: seat(discord, person('Sam'), where) });
  });
  afterEach(async () => {
    cleanUp();
    await discord.stop();
    expect(discord.violations).toEqual([]);
  });
}

export const STATS = { pedhetl: 5, hlakme: 4 };

/** Fifty bonus dice miss every six about once in 23,000 casts, so this tries until one drains. */
export async function drainingCast(player, values = {}) {
  for (;;) {
    const reply = await player.run('cast', { level: 5, ...STATS, modifier: 50, ...values });
    if (reply.dice.includes(6) || reply.dice.length === 0) return reply;
  }
}

/** A newcomer's one die backfires one time in six, and drains only then, so this casts until it does. */
export async function backfire(join, values = {}) {
  const player = join('Unlucky');
  for (;;) {
    const reply = await player.run('cast', { level: 1, pedhetl: 1, hlakme: 4, ...values });
    if (reply.title.includes('BACKFIRE')) return { ...reply, player };
  }
}

export const eventually = (check, interval = 5) => vi.waitFor(check, { timeout: 120_000, interval });

/** The figures do not wait long for their chart, so on a slow machine the first may come without one. */
export function oddsWithChart(player, values) {
  return eventually(async () => {
    const reply = await player.run('odds', values);
    expect(reply.files).toHaveLength(1);
    return reply;
  }, 3000);
}

/** The latest edit of a reply or a follow-up, once it says what is `expected`. */
export function editOf(discord, { id }, expected) {
  return eventually(() => {
    const edit = read([...discord.edits, ...discord.privateEdits].findLast((each) => each.id === id) ?? {});
    expect(edit.text).toMatch(expected);
    return edit;
  });
}

/** The latest ordinary message in a channel, once it says what is `expected`. */
export function postIn(discord, where, expected) {
  return eventually(() => {
    const post = read(discord.posts.findLast(({ channel: id }) => id === where.id) ?? {});
    expect(post.text).toMatch(expected);
    return post;
  });
}
