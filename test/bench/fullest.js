// Runs every command, autocomplete and control at the fullest table, and reports what kept another table waiting longest.

import { copyFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import Database from 'better-sqlite3';
import { commands } from '../../dist/commands/index.js';
import { BRING_BACK } from '../../dist/src/replies/casting/controls.js';
import { PANEL_INTRODUCE } from '../../dist/src/replies/panel/controls.js';
import { flattenCommands } from '../../dist/src/slash/dispatch/command.js';
import {
  AT_THE_LIMITS,
  addTime,
  channelId,
  nameOf,
  PAST_THE_LIMITS,
  userId,
  writeFullest,
} from '../support/fullest.js';
import {
  channel,
  commandData,
  directMessage,
  formData,
  idsLater,
  interaction,
  person,
  thread,
} from '../support/interactions.js';
import { freePort, pedhetl, scratch } from '../support/process.js';
import { report, served, start } from './harness.js';
import { peakOf, whileAnotherTableCasts } from './watch.js';

const user = (number, name) => ({ ...person(name), id: userId(number) });
const [HOME, SCREEN] = [1, 2].map((number) => channel({ id: channelId(number) }));
const GM = { who: user(1, 'a GM'), where: HOME, character: nameOf(1) };
const PLAYER = { who: user(2, 'a player'), where: HOME, character: nameOf(101) };
const NEWCOMER = { who: user(999, 'a newcomer'), where: HOME };
/** Nothing, what every name starts with, what many hold, and what none does. */
const TYPED = ['', '魔', '00', '語'.repeat(64)];
/** Put back before each step. Nothing here changes the larger tables by more than a row. */
const RESTORED =
  'tables channels gms players scenarios characters reservoirs effects in_force proposals backfire_tables calls called stats'.split(
    ' ',
  );

/** By the option's name where that says what the table has, and otherwise the largest that its type allows. */
function valueFor(name, option, { character }, file) {
  const named = {
    character,
    // These are the slowest dice whose odds are still worked out.
    dice: option.type === 'text' ? '100d100' : undefined,
    spell: nameOf(2),
    scenario: nameOf(1),
    entry: 1,
    stat: 'Bákte',
    type: 'creation',
    range: 'touch',
    duration: 'instant',
    time: '1 day',
    lasts: 'permanent',
  };
  const typed = { boolean: true, user: PLAYER.who, mentionable: PLAYER.who, channel: SCREEN, file };
  return named[name] ?? option.choices?.at(-1) ?? option.bounds?.max ?? typed[option.type] ?? nameOf(1);
}

/** Each command with what it requires, and with each other option in turn; and each autocomplete. */
function registeredSteps(seat, file) {
  return flattenCommands(commands).flatMap(({ name, options, completers }) => {
    const given = (...names) =>
      Object.fromEntries(names.map((each) => [each, valueFor(each, options[each], seat, file)]));
    const { required = [], optional = [] } = groupOptions(options);
    return [
      ...[[], ...optional.map((each) => [each])].map((more) => ({ seat, name, values: given(...required, ...more) })),
      ...[...completers.keys()].flatMap((focused) =>
        TYPED.map((typed) => ({ seat, name, focused, values: { [focused]: typed } })),
      ),
    ];
  });
}

function groupOptions(options) {
  const names = Object.keys(options);
  return {
    required: names.filter((name) => options[name].required),
    optional: names.filter((name) => !options[name].required),
  };
}

const BACKFIRE = { name: 'cast', values: { level: 1, character: nameOf(2), modifier: -19 }, until: /Narrate/ };

/** Commands whose replies have controls that none of those does. */
const otherSteps = (side) => [
  {
    seat: GM,
    name: 'spell import',
    values: { file: spellList(side, AT_THE_LIMITS.spells, '\nFaulty,?,'), replace: true },
  },
  { seat: GM, name: 'spell import', values: { file: served(side, `Nom,level,a,b,c\n${nameOf(1)},6,a,b,c\nB,?`) } },
  { seat: GM, name: 'table backfires', values: { file: served(side, 'Roll d6\n2 A\n3-12 B') } },
  { seat: { who: GM.who, where: directMessage() }, name: 'help', values: {} },
  { seat: NEWCOMER, name: 'cast', values: {} },
  { seat: { ...NEWCOMER, where: channel() }, name: 'gm panel', values: {} },
  { seat: { ...NEWCOMER, who: person('another newcomer') }, by: GM, name: 'call', values: { level: 5 } },
  { seat: NEWCOMER, name: 'cast', values: { level: 1 } },
  { seat: GM, name: 'call', values: { stat: 'Pedhétl', against: 100 } },
  { seat: NEWCOMER, name: 'cast', values: { level: 1, pedhetl: 1, hlakme: 1, modifier: -20, secret: true } },
  { seat: { ...GM, where: SCREEN }, name: 'cast', values: { spell: nameOf(1) } },
  { seat: { ...GM, where: SCREEN }, name: 'character edit', values: { character: PLAYER.character, name: 'New' } },
  { seat: PLAYER, name: 'cast', values: { spell: nameOf(3) } },
  { seat: PLAYER, name: 'roll', values: { dice: '100d100', target: nameOf(3) } },
  { seat: GM, name: 'roll', values: { character: nameOf(1), stat: nameOf(2), target: nameOf(500) } },
  { seat: GM, name: 'cast', values: { spell: nameOf(2), target: nameOf(3) } },
  { seat: { ...GM, where: SCREEN }, name: 'table show', values: {} },
  { seat: { ...GM, where: thread(HOME) }, name: 'table show', values: {} },
  { seat: PLAYER, name: 'character show', values: { character: nameOf(102) } },
  { seat: GM, name: 'gm panel', values: {}, after: { name: 'call', values: { level: 50 } } },
  { seat: GM, name: 'gm panel', values: {}, after: BACKFIRE },
  { seat: GM, name: 'scenario pass', values: { time: '1 round' } },
  { seat: { ...NEWCOMER, where: channel() }, name: 'scenario start', values: { name: 'New' } },
  { seat: PLAYER, name: 'spellcost', values: { spell: nameOf(3) } },
  { seat: GM, ...BACKFIRE },
];

/** These controls are shown only by a refusal, or only while a character is retired. */
const DIRECT = [
  ...['open-history', 'open-channels', 'open-rules', 'teach:101:3'].map((id) => ({ type: 2, custom_id: id })),
  { type: 3, custom_id: 'panel-bring-back:', options: [{ value: '3' }] },
];

/** These need no preview, so that a preview's controls are first met, and measured, with the largest files. */
const CLEAR_FILES = {
  'file-form:spells': 'name,level\nFrogs,1',
  'file-form:campaign': 'name,pedhetl,hlakme\nFrogs,4,4',
  'file-form:backfires': 'weight,text\n1,Frogs\n2,Smoke',
};

const keyOf = ({ custom_id, label = '' }) =>
  `${custom_id.split(':')[0]} ${label.replace(/ ·.*| #?[\d,]+| \S+'s/g, '')}`.trim();

/** Each choice of the panel's More leads somewhere else. */
function eachWayOf(control) {
  return control.custom_id.startsWith('panel-more')
    ? control.options.map((option) => ({ ...control, label: option.label, options: [option] }))
    : control;
}

class FullTable {
  /** What has been pressed, so that each control is tried once for each seat and label. */
  tried = new Set();
  results = [];

  constructor(side, path, template) {
    this.side = side;
    this.db = new Database(path);
    this.db.exec(`PRAGMA foreign_keys = OFF; ATTACH '${template}' AS template`);
  }

  restore() {
    const last = '(SELECT max(id) FROM template.entries)';
    this.db.exec(`BEGIN IMMEDIATE;
      ${RESTORED.map((name) => `DELETE FROM main.${name}; INSERT INTO main.${name} SELECT * FROM template.${name};`).join('')}
      INSERT INTO main.backfires SELECT * FROM template.backfires
        WHERE number NOT IN (SELECT last FROM main.backfires WHERE list = 1);
      DELETE FROM main.backfires WHERE list > 1;
      DELETE FROM main.live_messages WHERE kind <> 'board';
      DELETE FROM main.spells WHERE table_id = 1 AND id > (SELECT max(id) FROM template.spells);
      REPLACE INTO main.spells SELECT * FROM template.spells WHERE id < 40;
      UPDATE main.entries AS e SET undone = t.undone FROM template.entries t
        WHERE t.id = e.id AND e.id > ${last} - 1000 AND t.undone <> e.undone;
      DELETE FROM main.changes WHERE entry > ${last};
      DELETE FROM main.secret_casts WHERE entry > ${last};
      DELETE FROM main.entries WHERE id > ${last};
      COMMIT; PRAGMA main.wal_checkpoint(TRUNCATE)`);
  }

  /** Puts the table back for a step. A file is sent by a new GM each time, since one may import only so much in a day. */
  begin(step) {
    this.restore();
    if (step.seat !== GM || !step.values.file) return step;
    const who = person('a GM');
    this.db.prepare('UPDATE main.gms SET id = ? WHERE id = ?').run(who.id, userId(1040));
    return { ...step, seat: { ...GM, who } };
  }

  /** The reply and its follow-ups, which have come by the time that the board is redrawn. */
  async send({ who, where }, type, data) {
    // Otherwise pressing a control again would be a double tap.
    idsLater(3000);
    const exchange = await this.side.discord.interact(interaction(who, where, type, data)).answered;
    await sleep(type === 4 ? 0 : 120);
    this.side.discord.exchanges.delete(exchange.interaction.token);
    const messages = [exchange.message, ...exchange.followUps];
    if (/^(Sorry|That is more than)/.test(exchange.message.content))
      throw new Error(`${JSON.stringify(data)}: ${exchange.message.content}`);
    if (exchange.type === 9) return [{ form: exchange.message, custom_id: exchange.message.custom_id }];
    return messages
      .flatMap(({ components = [] }) => components.flatMap((row) => row.components))
      .filter(({ disabled }) => !disabled)
      .flatMap(eachWayOf);
  }

  /** `by` types it, when its controls are for another seat. It comes `after` another command, if its controls need that. */
  async command({ seat, by = seat, name, values, focused, until, after }) {
    if (after) await this.command({ seat, ...after });
    for (let tries = 0; tries < 100; tries++) {
      const controls = await this.send(
        by,
        focused ? 4 : 2,
        commandData(this.side.discord.commands, name, values, focused),
      );
      if (!until || until.test(JSON.stringify(controls))) return controls;
    }
    throw new Error(`/${name} never showed ${until}`);
  }

  use(seat, { custom_id, type, options, form }) {
    if (form)
      return this.send(
        seat,
        5,
        formData(form, {
          rows: 'Frogs',
          level: 5,
          dice: { 'table-dice-form': '2d6', 'sum-form': '100d100' }[form.custom_id.split(':')[0]] ?? 5,
          name: 'New',
          narration: 'Frogs',
          words: '語1',
          damage: 5,
          count: 20,
          target: /^(new-contest|sum)-form/.test(form.custom_id) ? undefined : nameOf(3),
          against: form.custom_id.startsWith('new-contest') ? 100 : undefined,
          pedhetl: 50,
          hlakme: 5,
          power: -5,
          who: form.custom_id === 'remove-gm-form' ? form.components[0].component.options.at(-1).label : NEWCOMER.who,
          player: NEWCOMER.who,
          channel: channel(),
          otherStat: 'Bákte',
          file: form.custom_id in CLEAR_FILES && served(this.side, CLEAR_FILES[form.custom_id]),
        }),
      );
    return this.send(seat, 3, {
      component_type: type,
      custom_id,
      values: options && [options.at(-3)?.value ?? options[0].value],
    });
  }

  /** Returns a function that uses the last control on `path` from a step. Some, such as Narrate, come by the dice. */
  async reach(step, path) {
    for (let tries = 0; tries < 200; tries++) {
      const begun = this.begin(step);
      let control;
      for (const key of path) {
        const controls = await (control ? this.use(begun.seat, control) : this.command(begun));
        control = controls.find((each) => keyOf(each) === key);
        if (!control) break;
      }
      if (control) return () => this.use(begun.seat, control);
    }
    throw new Error(`/${step.name} never showed ${path} again`);
  }

  /** Measures a step and every new control that it leads to. The nearest come first, which keeps the way to each short. */
  async explore(step) {
    const paths = [[]];
    for (const path of paths) paths.push(...(await this.measureAt(step, path)).map((key) => [...path, key]));
  }

  /** Measures the step, or the control at the end of `path`, and returns the new controls that it shows. */
  async measureAt(step, path) {
    const { seat, name, values, focused } = step;
    const act =
      path.length > 0 ? await this.reach(step, path) : this.command.bind(this, focused ? step : this.begin(step));
    const what = `\`/${[name, ...Object.keys(values)].join(' ')}\`${focused ? ' as it is typed' : ''}`;
    let controls;
    await this.measure(`${[what, ...path].join(', ')}, by ${seat.who.name}`, async () => {
      controls = await act();
    });
    // An erasure cannot be put back, so it comes last.
    const fresh = [...new Set(controls.map(keyOf))].filter(
      (key) => !this.tried.has(`${key}/${seat.who.id}`) && !key.startsWith('forget'),
    );
    for (const key of fresh) this.tried.add(`${key}/${seat.who.id}`);
    return fresh;
  }

  async measure(what, load) {
    const result = { what, ...(await whileAnotherTableCasts(this.side, load)) };
    this.results.push(result);
    if (process.env.VERBOSE)
      console.error(result.waitMs.toFixed(0), result.megabytes.toFixed(0), result.seconds.toFixed(1), what);
  }
}

function spellList(side, spells, more = '') {
  const rows = Array.from({ length: spells }, (_, index) => `${nameOf(index + 1)},6,${index}${'語'.repeat(1650)}`);
  return served(side, `name,level,description\n${rows.join('\n')}${more}`);
}

/** Its export, into a new table, and what can be pressed there. */
async function moveCampaign(table, expected) {
  const { side } = table;
  const data = commandData(side.discord.commands, 'table export', {});
  const [{ name, data: bytes }] = (await side.discord.interact(interaction(GM.who, HOME, 2, data)).answered).message
    .files;
  const where = channel();
  let claim;
  await table.measure('`/table import` of its export, at a new table', async () => {
    await side.time(person('Eve'), where, 'table import', { file: served(side, bytes, name) }, expected);
    [claim] = await table.command({ seat: { ...NEWCOMER, where }, name: 'cast', values: {} });
  });
  await table.measure('A claim there', () => table.use({ ...NEWCOMER, where }, claim));
}

/** A cast would end the lull, so the pause is measured with requests for a page that the health server lacks. */
async function rewritePause(path, port) {
  const db = new Database(path).exec('INSERT INTO erasures VALUES (1, 1)');
  let longest = 0;
  while (db.prepare('SELECT 1 FROM erasures').get()) {
    await sleep(10);
    const began = performance.now();
    await fetch(`http://127.0.0.1:${port}/none`, { headers: { connection: 'close' } });
    longest = Math.max(longest, performance.now() - began);
  }
  db.close();
  return longest;
}

async function runAt(title, sizes) {
  const [path, template] = ['game.sqlite', 'template.sqlite'].map((name) => join(scratch(), name));
  pedhetl(['play'], { env: { DATABASE_PATH: writeFullest(template, sizes) } });
  addTime(template, sizes);
  copyFileSync(template, path);
  const side = await start({ env: { DATABASE_PATH: path } });
  const table = new FullTable(side, path, template);
  const file = spellList(side, sizes.spells);
  await table.command({ seat: PLAYER, name: 'status', values: {} });
  // The panel comes first, so that its many pages are not reached by some longer way.
  for (const step of [
    { seat: GM, name: 'gm panel', values: {} },
    ...registeredSteps(GM, file),
    ...registeredSteps(PLAYER, file),
    ...otherSteps(side),
  ])
    await table.explore(step);

  table.restore();
  table.db.exec('UPDATE main.characters SET secret_name = 1 WHERE id = 3');
  await table.measure('Introducing a hidden NPC', () =>
    table.use(GM, { type: 2, custom_id: PANEL_INTRODUCE.id({ character: 3 }) }),
  );
  table.restore();
  table.db.exec('UPDATE main.characters SET retired = 1, retired_by_gm = 1 WHERE id = 3');
  await table.measure('Bringing a character back', () =>
    table.use(GM, { type: 2, custom_id: BRING_BACK.id({ character: 3, modifier: 0, secret: false }) }),
  );
  for (const control of DIRECT) {
    table.restore();
    table.db.exec('UPDATE main.characters SET retired = 1 WHERE id = 3');
    await table.measure(control.custom_id, () => table.use(GM, control));
  }
  table.restore();
  await table.measure('A round of a fight, with the board, the panel and ten sheets', async () => {
    await table.command({ seat: GM, name: 'scenario pass', values: { time: '1 round' } });
    await Promise.all(
      ['status', 'gm panel', ...Array(10).fill('cast')].map((name) => table.command({ seat: GM, name, values: {} })),
    );
  });
  table.restore();
  const crowd = Array.from({ length: 20 }, (_, index) => ({ ...GM, who: user(1002 + index, 'a GM') }));
  await table.measure('20 GMs at once, each with `/rest`, `/undo`, `/status` and `/history`', () =>
    Promise.all(
      crowd.flatMap((seat) =>
        ['rest', 'undo', 'status', 'history'].map((name) => table.command({ seat, name, values: {} })),
      ),
    ),
  );
  table.restore();
  await table.measure('Five calls, each answered by its players and redrawn', async () => {
    for (let calls = 0; calls < 5; calls++) {
      const [answer, rest] = await table.command({
        seat: GM,
        name: 'call',
        values: calls % 2 ? { level: 50 } : { stat: 'Pedhétl', against: 100 },
      });
      await Promise.all([table.use(PLAYER, answer), table.use(GM, rest)]);
    }
    await sleep(5000);
  });
  await table.measure('Two exports and a chart at once', () =>
    Promise.all([
      // First, since one that waits behind an export is not drawn.
      side.time(crowd[2].who, HOME, 'odds', { level: 30, pedhetl: 50, hlakme: 5 }, /Odds/),
      table.command({ seat: crowd[0], name: 'export', values: {} }),
      table.command({ seat: crowd[1], name: 'spell export', values: {} }),
    ]),
  );
  table.restore();
  await table.measure('Its import and one at another table at once', () =>
    Promise.all(
      [GM, { who: person('Eve'), where: directMessage() }].map((seat) =>
        table.command({ seat, name: 'spell import', values: { file, replace: true } }),
      ),
    ),
  );
  table.restore();
  await moveCampaign(table, sizes === AT_THE_LIMITS ? /^Imported 1,000/ : /the most is 1,000/);
  const [forget] = await table.command({ seat: PLAYER, name: 'forget', values: {} });
  await table.measure(`\`/forget\` at ${sizes.otherTables.toLocaleString('en')} tables`, () =>
    table.use(PLAYER, forget),
  );

  const reached = new Set([
    'forget',
    'claim-on-sheet',
    'panel-introduce',
    'bring-back',
    ...DIRECT.map(({ custom_id: id }) => id.split(':')[0]),
    ...Array.from(table.tried, (key) => key.split(/[ /]/)[0]),
  ]);
  const missed = flattenCommands(commands).flatMap(({ controls }) => controls.filter(({ name }) => !reached.has(name)));
  if (missed.length > 0) throw new Error(`Add to otherSteps a way to reach: ${missed.map(({ name }) => name)}`);

  const worst = (figure, results) => results.toSorted((a, b) => b[figure] - a[figure])[0];
  // An import is written in one transaction, so other tables are allowed to wait longer for it.
  const isImport = ({ what }) => /\bimport\b|table backfires file/.test(what);
  for (const [kind, results, most] of [
    ['steps', table.results.filter((result) => !isImport(result)), 250],
    ['steps of imports', table.results.filter(isImport), 1500],
  ]) {
    const { waitMs, what } = worst('waitMs', results);
    report(
      `${title}: the longest wait in ${results.length} ${kind}`,
      `${waitMs.toFixed(0)} ms, for ${what}`,
      `≤ ${most} ms`,
      waitMs <= most,
    );
  }
  const largest = worst('megabytes', table.results);
  report(
    `${title}: the most memory`,
    `${largest.megabytes.toFixed(0)} MB, for ${largest.what}`,
    '< 400 MB',
    largest.megabytes < 400,
  );
  table.db.close();
  await side.stop();

  const port = await freePort();
  const next = await start({ env: { DATABASE_PATH: path, HEALTH_PORT: String(port) } });
  const size = `${(statSync(path).size / 2 ** 20).toFixed(0)} MB`;
  report(
    `${title}: the next start, which rewrites its ${size}`,
    `${peakOf(next).toFixed(0)} MB`,
    '< 400 MB',
    peakOf(next) < 400,
  );
  report(
    `${title}: the pause for that rewrite, when a lull has it`,
    `${((await rewritePause(path, port)) / 1000).toFixed(1)} s`,
  );
  await next.stop();
}

export const atTheLimits = () => runAt('At every limit', AT_THE_LIMITS);
export const pastTheLimits = () => runAt('Past the limits', PAST_THE_LIMITS);
