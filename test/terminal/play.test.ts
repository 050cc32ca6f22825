import { readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pino } from 'pino';
import { describe, expect, it } from 'vitest';
import { commands } from '../../commands/index.js';
import { openGame } from '../../src/game/game.js';
import { seatFor } from '../../src/local/seats.js';
import { LocalSession } from '../../src/local/session.js';
import { createDispatcher } from '../../src/slash/dispatch/dispatch.js';
import { openStore } from '../../src/store/file/database.js';
import { completeLine } from '../../src/terminal/complete.js';
import { Prompt } from '../../src/terminal/prompt.js';
import { TerminalRenderer } from '../../src/terminal/render.js';
import { pedhetl, play, scratch } from '../support/process.js';

const CAST = '/cast level:5 pedhetl:50 hlakme:4';

describe('pedhetl play', () => {
  it('repeats a seeded run, saves nothing of it, and prints no colour into a pipe', () => {
    const [first, second] = [play([CAST, '/rest', '/rest']), play([CAST, '/rest', '/rest'])];
    expect([first.status, first.stdout, readdirSync(first.cwd)]).toEqual([0, second.stdout, []]);
    expect(first.stdout).not.toContain('\x1b');
    expect(pedhetl(['play', '--seed', 'other'], { input: CAST }).stdout).not.toBe(play([CAST]).stdout);
  });

  it('offers a person the choice of rules at a new table, and only there', async () => {
    const dispatcher = createDispatcher(commands, openGame(openStore(':memory:')), pino({ level: 'silent' }));
    let request = 0;
    async function sitting(...typed) {
      const printed = [];
      const keyboard = { ask: async () => typed.shift(), print: (text) => printed.push(text) };
      const session = new LocalSession(dispatcher, () => String(++request));
      await new Prompt(session, keyboard, new TerminalRenderer(false)).run(true);
      return printed.join('');
    }
    expect(await sitting('press Points')).toMatch(/is magic here rolled.*This table plays points/s);
    expect(await sitting()).toBe('');
  });

  it('saves its game between sittings', () => {
    const { cwd } = pedhetl(['play'], {
      input: 'as Sam\n/character create name:Arumél pedhetl:5\nas gm\n/adjust player:@SAM reservoir:-2',
    });
    expect(pedhetl(['play'], { cwd, input: '/rest' }).stdout).toContain('Arumél (Sam): reservoir 3 → 5');
  });

  it('reads lines as people type and save them', () => {
    const clean = play([
      "/spellcost spell:Fire Dart range:50' damage:2",
      '/cast level:5 pedhetl:5 hlakme:4 modifier:-1 secret:true',
    ]);
    const messy =
      '\ufeff# A script\r\n\r\n  SpellCost  Spell: "fire  dart"\trange:50’ damage:2.0 \r\n/cast level:５ Pedhétl:5 hlákme: +4 modifier:−1 secret:Yes';
    expect(pedhetl(['play', '--seed', '1'], { input: messy })).toMatchObject({ status: 0, stdout: clean.stdout });
  });

  it('shows text as typed, less control characters', () => {
    const { stdout } = play([`${CAST} spell:*a* \\ \`b\` note:"Time: 3 level:9 <@1> \x1b[31m~~x~~"`]);
    expect(stdout).toContain('*a* \\ `b`, level 5\nTime: 3 level:9 <@1> [31m~~x~~\n');
  });

  const REFUSED = [
    ['/caste', /Did you mean “\/cast”/],
    ['/scenario', /\/scenario start, /],
    ['/cast secret level:3', /needs an option’s name/],
    ['/cast level:5 level:6', /given twice/],
    ['/cast level:5 spell:Heal modifer:2', /Did you mean “modifier”/],
    ['/cast level:5 note:hush private:true', /“private” is not an option/],
    ['/cast level:5 spell:Heal modifier=2', /colon straight after modifier/],
    ['/cast level:5 spell:Heal modifier :2', /colon straight after modifier/],
    ['/cast level:5 secret:', /Give secret a value/],
    ['/character use name:Arumél', /“name” is not an option.*takes character:/],
    ['/cast level:101', /from 1 to 100/],
    ['/roll', /Give dice, or a stat/],
    ['/help topic:magic', /Choose start, /],
    ['/spell import file:nowhere.csv', /no file at/],
    ['press 1', /no button/],
    ['pick Level 5', /no menu/],
    ['in', /Name a channel/],
    ['as', /as Sam/],
  ];

  it('refuses each bad line, goes on, and exits non-zero', () => {
    const { status, stdout, stderr } = play(REFUSED.flatMap(([line]) => [line, '/roll 2']));
    expect([status, stderr]).toEqual([1, '']);
    expect(stdout.split('Dice (2)').slice(0, -1)).toEqual(REFUSED.map(([, cause]) => expect.stringMatching(cause)));
  });

  it('presses buttons from any seat, and asks a form field by field', () => {
    const { stdout } = play([
      'as Sam',
      '/cast level:5 secret:true',
      'press 1',
      '3',
      '4',
      'as Ana',
      'press 1',
      'as GM',
      'press reveal',
    ]);
    expect(stdout).toMatch(/Dice · .*cast in secret.*That is secret.*revealed.*Dice · /s);
  });

  it('keeps a waiting button’s number while casts come between', () => {
    const { status, stdout } = play(['as Sam', '/spell add name:Ward level:1', CAST, 'as GM', 'press 1']);
    expect([status, stdout]).toEqual([0, expect.stringMatching(/\[press 3: Again · .*Approved/s)]);
  });

  it('plays a campaign over channels by tapping, with no limit on exports', () => {
    const { status, stdout } = play([
      ...[
        'in #screen',
        '/table join channel:#table secret:true',
        `${CAST} character:Ferryman`,
        'in #table/ambush',
        'as Sam',
      ],
      ...['/cast', 'press Make my caster', '', '50', '4', '', 'press Penalty die', 'pick 30', 'press Again', 'as GM'],
      ...[
        '/adjust @Sam reservoir:-1',
        '/spellcost',
        'press Design a spell',
        'pick illusion',
        'pick Range: self',
        'pick 5 minutes',
      ],
      ...Array(21).fill('/spell export'),
      ...['as Sam', '/history'],
    ]);
    expect([status, stdout]).toEqual([
      0,
      expect.stringMatching(/Your design: 4 points.*#4 🔧.*#3 .*Level 30 · this cast −1.*#1 🔒/s),
    ]);
  });

  it('numbers a picked cast’s buttons first, and fails a script whose pick is refused', () => {
    const { status, stdout } = play([CAST, '/cast', 'pick Level 5', 'press 1', 'pick Fire Dart']);
    expect([status, stdout.match(/Dice · /g).length]).toEqual([1, 3]);
  });

  it('says on a sheet why a spell cannot be cast', () => {
    expect(play(['as Sam', '/character create name:Aru will:50', '/cast']).stdout).toContain(
      'Fire Dart · 44 points (Not learned yet',
    );
  });

  it('leaves no button to press after Cancel', () => {
    const { stdout } = play(['/scenario start Prologue: The Tomb', '/scenario end', 'press Cancel', 'press 1']);
    expect(stdout).toMatch(/Started: Prologue: The Tomb.*Cancelled.*no button/s);
  });

  it('offers a replacement that loses nothing, and says when a spell waits for a GM', () => {
    const [, offered] = play(['/spell add name:Fire Dart level:3']).stdout.match(/replace it: (.*)/);
    const { stdout } = play([offered, 'as Sam', '/spell add name:Wibble level:2', '/cast spell:wibble']);
    expect(stdout).toMatch(/Fire Dart: level 3 · 44 points\n> A sliver.*not in the spellbook yet/s);
  });

  it('saves attachments without overwriting, and draws odds as text', () => {
    const { stdout, cwd } = play(['/spell export', '/spell export', '/odds level:7 pedhetl:5 hlakme:4']);
    expect(readdirSync(cwd)).toEqual(['spellbook-2.csv', 'spellbook.csv']);
    expect(stdout).toMatch(/Level 7 +█{10}░{10} +50.0% ◀.*After 5 .* 2\.0/s);
  });
});

it('imports one list alike however it was saved', () => {
  const rows = [
    ['name', 'level', 'type', 'range', 'duration', 'special', 'damage', 'description'],
    ['Hlákme’s Ward', '3', '', '', '', '', '', 'Guards; "mostly", they say.'],
    ['Rend', '', 'teleport', '1,000 feet', 'instant', 'life', '2', 'Two\nlines'],
  ];
  const cell = (text, delimiter) =>
    text.includes(delimiter) || /["\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
  const save = (table, delimiter = ',') =>
    table.map((row) => row.map((text) => cell(text, delimiter)).join(delimiter)).join('\n');
  const each = (change) => save(rows.map((row, index) => row.map((text, column) => change(text, index, column))));
  const files = {
    clean: save(rows),
    semicolons: `sep=;\n${save(rows, ';')}`,
    tabs: save(rows, '\t'),
    windows: `\ufeff${save(rows).replaceAll('\n', '\r\n')}\r\n`,
    oldMac: save(rows).replaceAll('\n', '\r'),
    mixedEnds: save(rows).replace('\n', '\r\n'),
    titled: `"My spells, by name; 2nd list",,\n\n${save(rows, ';')}`,
    typedTitle: `"The Red Book" by Sam\n${save(rows)}`,
    emptyRows: save([rows[0], [], rows[1], Array(8).fill(''), rows[0], rows[2], [' ']]),
    reordered: save(rows.map((row) => row.toReversed())),
    extraColumns: save(rows.map((row, index) => ['', index === 0 ? 'Page' : '12', ...row])),
    headings: each((text, index) => (index === 0 ? ` ${text.toUpperCase()} ` : text)),
    decimals: each((text) => text.replace(/^\d$/, '$&.0')),
    decimalCommas: each((text) => text.replace(/^\d$/, '$&,00')),
    exponents: each((text) => text.replace(/^\d$/, '$&.00E+00')),
    dashes: each((text) => text || '-'),
    decomposed: save(rows).normalize('NFD'),
    padded: each((text) => `\u00a0${text} `),
    spacedCommas: rows.map((row) => row.map((text) => cell(text, ',')).join(', ')).join('\n'),
  };
  const cwd = scratch();
  for (const [name, text] of Object.entries(files)) writeFileSync(join(cwd, `my ${name}.csv`), text);
  const { stdout } = play(
    [
      ...Object.keys(files).map(
        (name) => `/spell import file:my ${name}.csv${/title|extra/i.test(name) ? '\npress Import' : ''}`,
      ),
      '/spell show spell:rend',
    ],
    { cwd },
  );
  const [first, ...others] = stdout.match(/^(Imported|✗).*/gm);
  expect(first).toContain('2 added');
  expect(others).toEqual(
    Array(Object.keys(files).length - 1).fill(expect.stringContaining('0 added, 0 replaced, 2 skipped')),
  );
  expect(stdout).toContain('Rend: 476 points\n> Two\n> lines');
});

it.each([
  ['/cas', ['/cast ']],
  ['/scenario s', ['/scenario start ']],
  ['/cast level:5 pe', ['pedhetl:']],
  ['/cast spell:fire d', ['Fire Dart']],
  ['/cast secret:t', ['true']],
  ['/help topic:ru', ['rulings']],
  ['/spellcost type:creation + mov', ['creation + movement']],
  ['/cast pedhetl:5 hlakme:4 level:7', expect.arrayContaining(['7 · 50% to cast · 10% backfire'])],
])('Tab completes %s', async (line, expected) => {
  const dispatcher = createDispatcher(commands, openGame(openStore(':memory:')), pino({ level: 'silent' }));
  expect((await completeLine(dispatcher, seatFor('GM', ''), line))[0]).toEqual(expected);
});

it('colours a reply on a terminal', () => {
  const lines = new TerminalRenderer(true).message({
    kind: 'message',
    embed: { description: '**A\\*** ~~b~~', color: 0xff0001 },
  });
  expect(lines).toEqual(['\x1b[38;2;255;0;1m▌\x1b[39m \x1b[1mA*\x1b[22m \x1b[9mb\x1b[29m']);
});

it('corrects a preview’s column by its heading', () => {
  const cwd = scratch();
  writeFileSync(join(cwd, 'a.csv'), 'name,level,Note\nWard,1,Bars');
  const { stdout } = play(
    ['/spell import file:a.csv', 'pick Note: description', 'press Import', '/spell show spell:Ward'],
    { cwd },
  );
  expect(stdout).toMatch(/1 added.*> Bars/s);
});

it('takes a level or a spell straight after /cast and /odds', () => {
  const { status, stdout } = play([
    '/cast 5 pedhetl:9 hlakme:4 will:50',
    '/cast Fire Dart',
    '/cast 7 Winds level:2',
    '/odds 7',
  ]);
  expect([status, stdout]).toEqual([
    0,
    expect.stringMatching(/Level 5.*Fire Dart, 44 points.*7 Winds, level 2.*Odds for level 7/s),
  ]);
});

it('asks for a form’s people, channels, choices, boxes and files', () => {
  const cwd = scratch();
  writeFileSync(join(cwd, 'list.csv'), 'name,level\nDoom,2');
  const script = [
    ...['/gm list', 'press Add a GM', 'Ana'],
    ...['/table show', 'press Join a channel', '#screen', '1', 'yes'],
    ...['/gm panel', 'pick Import', 'press Spells', 'list.csv', '', 'yes', '/spell list'],
    ...['/gm panel', 'press Call', '', '', 'bakte', '', ''],
  ];
  expect(play(script, { cwd })).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(/Ana.* is now a GM.*#screen.*GM’s screen.*Doom · level 2 · hidden.*a Bákte test/s),
  });
});
