// campaign.db was played on the version 1 release, and campaign.json is what that release showed and posted.
import { execFile } from 'node:child_process';
import { chmodSync, copyFileSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { promisify } from 'node:util';
import Database from 'better-sqlite3';
import { expect, it } from 'vitest';
import { isBackfire } from '../../src/engine/dice/casting.js';
import { FACTORS } from '../../src/engine/points/factors.js';
import { FOREVER } from '../../src/engine/time.js';
import { writeFullest } from '../support/fullest.js';
import { localGame } from '../support/local.js';
import { MAIN, pedhetl, scratch } from '../support/process.js';
import { drainAndReplay } from '../support/replay.js';

const { buttons, seen } = JSON.parse(readFileSync('test/fixtures/v1/campaign.json', 'utf8'));
const [gwen, sam, ana, mo] = [0, 1, 2, 5].map((index) => seatIn(seen[index]));

function seatIn({ user, name, place }) {
  return { user, name, moderator: name === 'Mo', ...place };
}

function oldFile() {
  const path = join(scratch(), 'game.sqlite');
  copyFileSync('test/fixtures/v1/campaign.db', path);
  return path;
}

function contents(path) {
  const db = new Database(path);
  const tables = db.prepare("SELECT name FROM sqlite_schema WHERE type = 'table' ORDER BY name").pluck().all();
  const all = [
    db.pragma('user_version', { simple: true }),
    ...tables.map((name) => db.prepare(`SELECT * FROM ${name}`).all()),
  ];
  db.close();
  return all;
}

it('shows every user, in every place, what version 1 showed them', async () => {
  const path = oldFile();
  const { run } = localGame(path);
  for (const then of seen) {
    const who = seatIn(then);
    expect((await run(who, 'status')).embed.description).toBe(then.status);
    expect((await run(who, 'status', { secret: true })).embed.description).toBe(then.secretStatus);
    const journal = JSON.parse((await run(who, 'export')).file('.json'), (key, value) =>
      key === 'id' ? undefined : value,
    );
    expect(journal).toEqual({ ...then.journal, version: 2 });
  }
  const { stored, ...checks } = drainAndReplay(path);
  expect(checks).toEqual({ ofEveryEntry: stored, ofThoseThatStand: stored, integrity: 'ok', brokenKeys: [] });
});

it('answers version 1’s buttons or calls them out of date, and gives no new request a settled one’s id', async () => {
  const { run, press } = localGame(oldFile());
  await run(ana, 'spell add', { name: 'Newer', level: 1 });
  expect((await press(gwen, buttons.settled)).text).toMatch(/settled or withdrawn/);
  expect((await press(mo, buttons.view[0])).text).toMatch(/That is secret/);
  for (const [who, id, shown] of [
    [gwen, buttons.view[0], /Shade.*Unseen/s],
    [ana, buttons.view[1], /revealed.*Shade/s],
    [gwen, buttons.undo, /Undid #9/],
    [gwen, buttons.approve, /Approved.*Ward/],
    [sam, buttons.ask, /Spare.*asks to learn \*\*Fire Dart/],
    [sam, buttons.history, /^That button is out of date/],
    [sam, 'status:false:0', /Arumél/],
    [sam, 'spells:0', /Spellbook: 4/],
  ]) {
    expect((await press(who, id)).text).toMatch(shown);
  }
  expect((await press(mo, (await press(mo, buttons.stats)).id, { pedhetl: '4', hlakme: '4' })).text).toMatch(
    /Late, level 3/,
  );
  expect((await press(gwen, buttons.save)).text).toMatch(/^That button is out of date/);
  expect((await press(gwen, buttons.end)).followUps[0].title).toBe('Ended: Tomb');
});

const copiesBeside = (path) => {
  const folder = join(dirname(path), 'backups');
  return readdirSync(folder).map((name) => join(folder, name));
};

it('first puts a private copy of version 1 in the folder of backups, once, and makes the file private too', () => {
  const path = oldFile();
  chmodSync(path, 0o644);
  const before = contents(path);
  const start = () => pedhetl(['play'], { env: { DATABASE_PATH: path } });
  expect(start()).toMatchObject({ status: 0, stderr: expect.stringContaining('game.before-upgrade-') });
  expect(start()).toMatchObject({ status: 0, stderr: '' });
  expect([copiesBeside(path).map(contents), contents(path)[0]]).toEqual([[before], 4]);
  expect([path, ...copiesBeside(path)].map((file) => statSync(file).mode & 0o777)).toEqual([0o600, 0o600]);
});

it('leaves version 1 whole when the migration fails at its last step, and says why', () => {
  const path = oldFile();
  new Database(path).exec('CREATE TABLE erasures (x)').close();
  const before = contents(path);
  const { status, stderr } = pedhetl(['play'], { env: { DATABASE_PATH: path } });
  expect([status, stderr]).toEqual([
    1,
    expect.stringMatching(/failed \(table erasures already exists\).*intact at version 1/),
  ]);
  expect([contents(path), copiesBeside(path)]).toEqual([before, []]);
});

it('keeps one copy, and says so once, when several starts meet on one old file', async () => {
  for (let round = 0; round < 3; round++) {
    const path = oldFile();
    const before = contents(path);
    const start = () => promisify(execFile)(process.execPath, [MAIN, 'play'], { env: { DATABASE_PATH: path } });
    const starts = [start(), start(), start()];
    for (const { child } of starts) child.stdin.end();
    const said = (await Promise.allSettled(starts)).map(({ value, reason }) => (value ?? reason).stderr).join('');
    expect([said.match(/kept for/g).length, copiesBeside(path).map(contents)]).toEqual([1, [before]]);
  }
});

it('forgets the ids of interactions too old to come again, and no others', async () => {
  const path = oldFile();
  const { run } = localGame(path);
  const db = new Database(path);
  db.exec("UPDATE handled SET at = at - 2 * 86400000 WHERE request < '1452000000000000010'");
  const old = () => db.prepare("SELECT count(*) FROM handled WHERE request < '1452000000000000010'").pluck().get();
  const all = () => db.prepare('SELECT count(*) FROM handled').pluck().get();
  const [stale, total] = [old(), all()];
  await run(sam, 'roll', { dice: 1 });
  expect([stale, old(), all()]).toEqual([9, 0, total - 9 + 1]);
  db.close();
});

it('never gives out again an id that version 1 gave to a row since deleted', () => {
  const path = oldFile();
  const counters = (db) =>
    db.prepare("SELECT name, seq FROM sqlite_sequence WHERE name <> 'tables' ORDER BY name").all();
  const old = new Database(path).exec('UPDATE sqlite_sequence SET seq = seq + 100');
  const before = counters(old);
  old.close();
  expect(counters(localGame(path).store.handled.add.database)).toEqual(before);
});

it('keeps version 2’s effects and lessons, and the counter of effects', () => {
  const sizes = { characters: 200, effects: 30, scenarios: 2, spells: 4, casts: 0, rests: 0, otherTables: 0 };
  const path = writeFullest(join(scratch(), 'game.sqlite'), sizes);
  const stored = (db, secretUses) => [
    db.prepare(`SELECT id, scenario, character, name, key, dice, casts, ${secretUses} FROM effects`).raw().all(),
    db.prepare("SELECT seq FROM sqlite_sequence WHERE name = 'effects'").get(),
  ];
  const old = new Database(path).exec('UPDATE effects SET unseen = id; DELETE FROM effects WHERE id > 25');
  const before = stored(old, 'unseen');
  old.close();
  const { store } = localGame(path);
  expect(stored(store.handled.add.database, 'secret_uses')).toEqual(before);
  expect([store.effects.on.all(1, null).length, store.spells.isApproved.get(101, 2)]).toEqual([10, 1]);
});

// game.db was played on 1.2.0, and game.json is what that release showed.
it('opens a version 3 database whole, and goes on editing its board, its card and its casts', async () => {
  const path = join(scratch(), 'game.sqlite');
  copyFileSync('test/fixtures/v3/game.db', path);
  const { run, game, seatOf } = localGame(path);
  const at = (name) => ({ user: name.toLowerCase(), name, server: 'server', channel: 'play' });
  for (const [name, then] of Object.entries(JSON.parse(readFileSync('test/fixtures/v3/game.json', 'utf8')))) {
    expect((await run(at(name), 'status', { secret: true })).embed).toEqual(then.status);
    expect(JSON.parse((await run(at(name), 'export')).file('.json')).entries).toMatchObject(then.journal.entries);
  }
  const { characters } = JSON.parse((await run(at('Gwen'), 'table export')).file('.json'));
  expect(characters.map(({ name }) => name)).toEqual(['Caster 1', 'Dijáya', 'Villain']);
  game.undo(seatOf(at('Gwen')), {});
  expect(game.watchedMessages(1).map(({ key }) => `${key.kind} ${key.subject}`)).toEqual([
    'board 0',
    'call 1',
    'entry 4',
    'entry 6',
  ]);
  expect(drainAndReplay(path)).toMatchObject({ integrity: 'ok', brokenKeys: [] });
});

it('keeps how long version 3’s casts last, and the NPCs that were on its board', async () => {
  const path = join(scratch(), 'game.sqlite');
  copyFileSync('test/fixtures/v3/game.db', path);
  const gwen = { user: 'gwen', name: 'Gwen', server: 'server', channel: 'play' };
  const lasting = FACTORS.duration.slice(1);
  const old = new Database(path);
  const last = old.prepare('SELECT max(number) FROM entries').pluck().get();
  old.exec(
    'UPDATE characters SET known = 1; DELETE FROM secret_casts; DELETE FROM reservoirs WHERE character IN (SELECT id FROM characters WHERE npc)',
  );
  for (const { factor } of lasting) {
    old.exec(`
      INSERT INTO entries (scenario, number, kind, request, at, player, secret, open_seat, dice, duration)
      VALUES (1, ${last + factor - 1}, 'cast', '${factor}', 0, 1, 0, 0, '', ${factor});
      INSERT INTO changes (entry, character, owner, secret, drain_before, drain, spent_before, spent)
      SELECT last_insert_rowid(), id, player, 0, 0, 0, 0, 0 FROM characters WHERE npc`);
  }
  old.close();
  const { run, game, seatOf } = localGame(path);
  const { items } = game.history(seatOf(gwen), { scenario: 1, offset: 0, limit: lasting.length });
  expect(items.map(({ lasts }) => lasts).reverse()).toEqual(lasting.map(({ size }) => size ?? FOREVER));
  expect((await run(gwen, 'status')).text).toContain('Villain');
});

it('clears what version 3’s imports left behind, and nothing else', async () => {
  const [clean, littered] = ['clean', 'littered'].map((name) => join(scratch(), `${name}.sqlite`));
  for (const path of [clean, littered]) copyFileSync('test/fixtures/v3/game.db', path);
  new Database(littered)
    .exec(`
      INSERT INTO tables (id, staged_at) VALUES (900, 5);
      INSERT INTO players (id, table_id, name) VALUES (900, 900, 'no player');
      INSERT INTO characters (id, player, name, key, npc) VALUES (900, 900, 'Zyxx lich', 'zyxxlich', 1);
      INSERT INTO stats VALUES (900, 'zyxx', 'Zyxx', 1, 0);
      INSERT INTO scenarios (id, table_id, name, key, state, secret) VALUES (900, 900, 'Zyxx', 'zyxx', 'running', x'00');
      INSERT INTO entries (id, scenario, number, kind, request, at, player, secret, open_seat, dice, note)
        VALUES (900, 900, 1, 'adjust', '1', 0, 1, 0, 0, '', 'Zyxx');
      INSERT INTO in_force VALUES (900, 900, 900, 1, 5, NULL);
      INSERT INTO spells (table_id, name, key, level, hidden) VALUES (900, 'Zyxx', 'zyxx', 1, 0);
      INSERT INTO texts (table_id, digest, text) VALUES (1, x'00', 'Zyxx, refused');
      INSERT INTO backfire_tables VALUES (900, NULL, 5);
      INSERT INTO backfires VALUES (900, 1, 1, 1, 'Zyxx');
      INSERT INTO upload_parts VALUES (900, 900, CAST('Zyxx' AS BLOB))`)
    .close();
  const counts = (path) => {
    expect(pedhetl(['play'], { env: { DATABASE_PATH: path } }).status).toBe(0);
    const db = new Database(path);
    const names = 'characters stats scenarios entries in_force spells texts backfires'.split(' ');
    const found = names.map((name) => db.prepare(`SELECT count(*) FROM ${name}`).pluck().get());
    db.close();
    return found;
  };
  expect(counts(littered)).toEqual(counts(clean));
  expect(readFileSync(littered, 'latin1')).not.toMatch(/zyxx/i);
});

it('has an older game’s backfires wait for narration, by the same rule as new ones', () => {
  const path = oldFile();
  const old = new Database(path);
  const pools = ['6', '61', '661', '6623', '456', '45', '123666', '6666123'];
  old.prepare("UPDATE entries SET dice = ? ->> (id % 8) WHERE kind = 'cast'").run(JSON.stringify(pools));
  old.close();
  localGame(path).store.close();
  const db = new Database(path);
  const casts = db.prepare("SELECT dice, awaits_narration AS waits FROM entries WHERE kind = 'cast'").all();
  db.close();
  expect(new Set(casts.map(({ waits }) => waits)).size).toBe(2);
  expect(casts).toEqual(casts.map(({ dice }) => ({ dice, waits: Number(isBackfire(Array.from(dice, Number))) })));
});
