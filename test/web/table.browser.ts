import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { expect, it } from 'vitest';
import { DESKTOP, file } from '../support/browser.js';
import { play } from '../support/process.js';
import { workbook } from '../support/workbook.js';
import { useBrowser } from './tabs.js';

const open = useBrowser();
const CASTER = '/character create name:Arumél pedhetl:9 hlakme:4';

it('casts within three taps of a first visit', async () => {
  const tab = await open();
  await tab.tap('Play the sample campaign', 'Cast a spell', /^Still Water.*69%/);
  expect(await tab.last()).toMatch(/Ishvel the Tide-Reader \(Sam\) · Still Water, level 5/);
});

it('writes the terminal’s journal from the same seeded script', async () => {
  const script = [
    ...[
      '# Comments and blank lines too',
      '',
      '/scenario start name:The Tomb',
      '/effect add name:Fog dice:-1 lasts:1 hour',
    ],
    ...[
      'as Sam',
      CASTER,
      '/cast',
      'pick Level 5',
      'press Again',
      '/cast spell:Fire Dart will:90',
      'press 3',
      '/status',
    ],
    ...[
      '/cast level:4 secret:true note:<b>quiet</b>',
      '/roll dice:4 against:3',
      '/odds level:6',
      'press Cast',
      '/nonsense',
    ],
    ...[
      'as GM',
      'in #screen',
      '/table join channel:#table secret:true',
      '/cast character:Ghoul pedhetl:6 hlakme:2 level:3',
    ],
    ...[
      'in #table',
      '/call level:5',
      'press Roll the rest',
      '/gm panel',
      'press -1 die',
      'pick 1 minute',
      '/undo',
      '/scenario pass time:1 round',
      '/roll dice:4d6!kh3 target:Arumél',
      'press Deal',
      '/rest',
    ],
    ...['/scenario end', 'press End scenario', '/export'],
  ];
  const { cwd } = play(script);
  const tab = await open({ seed: '1' });
  await tab.type(...script);
  const timeless = (json) => String(json).replace(/"at":"[^"]+"/g, '"at":""');
  const inPage = timeless(await tab.download(/^Download .*json/));
  expect(inPage).toBe(
    timeless(
      readFileSync(
        join(
          cwd,
          readdirSync(cwd).find((name) => name.endsWith('.json')),
        ),
      ),
    ),
  );
  expect(JSON.parse(inPage).entries.length).toBeGreaterThan(10);
});

it('shows each seat only what Discord would', async () => {
  const tab = await open();
  await tab.type('as Sam', CASTER, '/cast level:4 secret:true note:PILLAR', 'as Ana');
  expect(await tab.text()).toContain('cast in secret');
  await tab.type('press View');
  expect(await tab.page.content()).not.toContain('PILLAR');
  await tab.tap('Sam');
  expect(await tab.text()).toContain('PILLAR');
  await tab.tap('GM');
  expect(await tab.text()).not.toContain('PILLAR');

  await tab.tap('Add a channel');
  await tab.dialog.getByLabel('Name').fill('screen');
  await tab.tap('Submit');
  await tab.type('/table join channel:#table secret:true', '/cast character:GHOUL pedhetl:6 hlakme:2 level:3');
  expect(await tab.text()).toMatch(/GHOUL/);
  expect(await tab.text()).not.toContain('cast in secret');
  await tab.tap('Ana', '/status');
  expect(await tab.page.content()).not.toMatch(/GHOUL|#screen/);
});

it('keeps a player out of a GM’s screen, however they type their way there', async () => {
  const tab = await open();
  await tab.type('as Ana', 'in #screen');
  const gm = await open({ beside: tab });
  await gm.type('as GM', '/table join channel:#table secret:true', '/cast character:GHOUL pedhetl:6 hlakme:2 level:3');
  await expect.poll(() => tab.box.getAttribute('placeholder')).toBe('Ana in #table');
  for (const place of ['#screen', '#SCREEN/thread']) {
    await tab.type(`in ${place}`);
    expect(await tab.last()).toContain('Only a GM may enter');
    await tab.type('/history');
  }
  await gm.type('as Ana', '/history');
  for (const each of [tab, gm]) expect(await each.page.content()).not.toMatch(/GHOUL|#screen/i);
});

it('keeps a player’s tab in its seat after Skip to typing, a move in another tab and a reload', async () => {
  const tab = await open();
  await tab.type('as Sam');
  await tab.page.getByText('Skip to typing').press('Enter');
  const gm = await open({ beside: tab });
  await gm.type('as GM', '/cast character:GHOUL pedhetl:6 hlakme:2 level:3 secret:true', '/scenario rename name:OPEN');
  await expect.poll(() => tab.text()).toContain('OPEN');
  expect(await tab.page.content()).not.toContain('GHOUL');
  await tab.page.goto(tab.page.url().replace('#command', '#dock'));
  await tab.reload();
  expect(await tab.box.getAttribute('placeholder')).toBe('Sam in #table');
});

it('does not hand one seat’s typing to the next', async () => {
  const tab = await open();
  await tab.type('as Sam', 'as GM', '/cast character:GHOUL pedhetl:6 hlakme:2 level:3 secret:true');
  await tab.box.fill('/cast character:WRAITH');
  await tab.tap('Sam');
  expect(await tab.box.inputValue()).toBe('');
  await tab.box.press('ArrowUp');
  expect(await tab.box.inputValue()).toBe('as GM');
});

it('keeps the board, a call and an undone cast true', async () => {
  const tab = await open();
  await tab.type('as Sam', CASTER, '/status', 'as GM', '/call level:5', '/adjust player:Sam reservoir:-2');
  const post = (text) => tab.posts.filter({ hasText: text }).innerText();
  expect(await post('keeps itself up to date')).toContain('7 of 9');
  await tab.tap('Sam', 'Answer');
  expect(await post('calls for')).toContain('1 of 1 answered');
  await tab.type('as GM', '/undo');
  expect(await post('calls for')).toContain('0 of 1 answered');
  expect(await tab.posts.locator('.title s').count()).toBe(1);
});

it('suggests commands, options and values with their odds, and casts by keyboard alone', async () => {
  const tab = await open({ device: DESKTOP });
  const { keyboard } = tab.page;
  const focused = () => tab.page.evaluate(() => document.activeElement.textContent);
  async function take(typed, name) {
    await keyboard.type(typed);
    await expect.poll(() => tab.page.getByRole('option').first().innerText()).toMatch(name);
    for (const key of ['ArrowDown', 'Enter']) await keyboard.press(key);
  }
  await tab.type(CASTER);
  await take('/cas', /^\/cast\s+\w+/);
  await take('le', /^level:/);
  await take('9', /Level 9 · 50% to cast/);
  expect(await tab.box.inputValue()).toBe('/cast level:9 ');
  await keyboard.press('Enter');
  await tab.idle();
  expect(await tab.last()).toContain('Level 9');

  await tab.type('/cast');
  for (let keys = 0; keys < 20 && (await focused()) !== 'Cast by level'; keys++) await keyboard.press('Shift+Tab');
  for (const key of ['Enter', 'Enter']) await keyboard.press(key);
  await tab.idle();
  expect([await tab.last(), await focused()]).toEqual([expect.stringMatching(/#2 · secret$/m), 'Cast by level']);
});

it('fills a form, draws the chart, and puts a line to paste in the box', async () => {
  const tab = await open();
  await tab.tap('/cast', 'Make my caster');
  for (const [label, value] of Object.entries({ Name: 'Arumél', Pedhétl: '5', Hlákme: '4' }))
    await tab.dialog.getByLabel(label).fill(value);
  await tab.tap('Submit');
  await tab.type('/odds level:7');
  const chart = tab.page.getByRole('img', { name: /Two charts/ });
  expect(await chart.evaluate((image) => image.decode().then(() => image.naturalWidth))).toBe(800);
  await tab.tap('/help', '/table join');
  expect(await tab.box.inputValue()).toBe('/table join');
});

it('keeps a refused form open with its values, and marks each wrong field', async () => {
  const tab = await open();
  const marked = () => tab.dialog.locator('[aria-invalid=true]').evaluateAll((all) => all.map(({ name }) => name));
  await tab.tap('/gm panel', 'Effect');
  for (const [label, value] of Object.entries({ Name: 'Mist', Dice: '-99', Lasts: 'a while', Casts: '2' }))
    await tab.dialog.getByLabel(label, { exact: true }).fill(value);
  await tab.dialog.getByLabel('On tests too').check();
  await tab.tap('Submit');
  expect(await marked()).toEqual(['dice', 'lasts']);
  expect(await tab.dialog.locator('.input.wrong').allInnerTexts()).toEqual([
    expect.stringMatching(/^Dice(?!.*while).*-99/s),
    expect.stringMatching(/^Lasts(?!.*-99).*while/s),
  ]);
  expect(await tab.dialog.getByLabel('Casts').getAttribute('inputmode')).toBe('numeric');
  await tab.dialog.getByLabel('Dice').fill('-1');
  await tab.dialog.getByLabel('Lasts').fill('');
  await tab.tap('Submit');
  expect([await tab.dialog.count(), await tab.last()]).toEqual([
    0,
    expect.stringMatching(/Mist.*tests.*2 casts|Mist.*2 casts.*tests/s),
  ]);
});

it('never leaves the focus on a button that took the pressed one’s place', async () => {
  const tab = await open({ device: DESKTOP });
  await tab.type('/roll 3', '/gm panel', 'pick Scenarios');
  await tab.button('Back').press('Enter');
  await tab.idle();
  expect(await tab.page.evaluate(() => document.activeElement.id)).toBe('dock');
});

it('takes files in and gives them out', async () => {
  const tab = await open();
  await tab.type('/spell import file:list.csv');
  expect(await tab.last()).toContain('Choose the file with Attach');
  await tab.choose('Attach', file('my "best" list.csv', 'name;level\r\nSérene Ward;4\r\n'));
  await tab.button(/^Attached/).waitFor();
  await tab.type('/spell import', '/spell export');
  expect(String(await tab.download(/^Download/))).toMatch(/"Sérene Ward",4/);

  await tab.type('/table export');
  const campaign = await tab.download(/^Download/);
  await tab.type('in #elsewhere');
  await tab.choose('Attach', file('campaign.json.gz', gzipSync(campaign)));
  await tab.page.getByRole('option', { name: /table import/ }).click();
  await tab.tap('Send');
  await tab.type('/table export');
  expect(String(await tab.download(/^Download/))).toBe(String(campaign));
});

it('imports a workbook, whose reader it loads only then', async () => {
  const tab = await open();
  const fetched = [];
  tab.page.on('request', (request) => fetched.push(request.url()));
  const rows = [
    ['Name', 'Level'],
    ['Sérene Ward', 4],
  ];
  await tab.choose('Attach', file('spells.xlsx', Buffer.from(workbook({ Spells: rows }))));
  await tab.button(/^Attached/).waitFor();
  await tab.type('/spell import', '/spell list');
  expect(await tab.last()).toContain('Sérene Ward');
  expect(fetched.filter((url) => url.includes('/workbooks-'))).toHaveLength(1);
});

it('shows users’ text as text', async () => {
  const tab = await open();
  const words = [
    '<img src=x onerror=alert(1)>',
    '**b** ~~s~~ `/rest` [l](https://x.test)',
    '<https://x.test>',
    '> - ## -# \\',
  ];
  await tab.type(
    '/scenario start name:Tomb',
    `as ${words[0]}`,
    `/character create name:${words[0]} pedhetl:50 hlakme:4`,
  );
  for (const note of words) {
    await tab.type(`/cast level:1 note:${note}`);
    expect(await tab.last()).toContain(note);
    expect(await tab.posts.last().locator('.embed :is(img, a, s, code, button)').count()).toBe(0);
  }
  const inject = () => {
    document.body.innerHTML = '<b>x</b>';
  };
  await expect(tab.page.evaluate(inject)).rejects.toThrow(/TrustedHTML/);
  tab.faults.splice(0, Number.POSITIVE_INFINITY, ...tab.faults.filter((fault) => !/TrustedHTML/.test(fault)));
});
