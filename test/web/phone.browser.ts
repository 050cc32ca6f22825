import { expect, it } from 'vitest';
import { DESKTOP, file, SMALL_PHONE } from '../support/browser.js';
import { useBrowser } from './tabs.js';

const open = useBrowser();
const CASTER = '/character create name:Arumél pedhetl:50 hlakme:4';
const labels = (within) => within.getByRole('button').allInnerTexts();
const suggestions = (tab) => tab.page.getByRole('option').allInnerTexts();

it('docks each seat’s own panel or sheet beside the chat, unasked, and keeps it true after a reload', async () => {
  const tab = await open({ device: DESKTOP });
  await tab.type('as Sam');
  expect(await labels(tab.dock)).toEqual(['Make my caster']);
  await tab.type(CASTER, ...Array(8).fill('/roll 3'));
  expect(await tab.dock.innerText()).toMatch(/^Arumél.*50 of 50/s);
  await tab.type('as GM');
  await tab.reload();
  await tab.type('/adjust character:Arumél reservoir:-2');
  expect(await tab.dock.innerText()).toMatch(/48 of 50.*Undo #9 Arumél's adjustment/s);
  const [dock, chat] = [await tab.dock.boundingBox(), await tab.page.getByRole('log').boundingBox()];
  expect(dock.x).toBeGreaterThanOrEqual(chat.x + chat.width);

  await tab.type('as Sam');
  expect(await tab.dock.innerText()).toMatch(/^Arumél.*48 of 50/s);
  await tab.type('as GM', '/character give character:Arumél player:Ana', 'as Sam');
  expect(await labels(tab.dock)).toEqual(['Make my caster']);
});

it('takes the panel from a seat that is no longer a GM', async () => {
  const tab = await open({ device: DESKTOP });
  await tab.type(
    '/gm add who:Ana',
    '/character create name:GHOUL',
    'as Ana',
    '/gm panel',
    'pick One character',
    'pick GHOUL',
  );
  await tab.type('as GM', '/gm remove who:Ana', 'as Ana');
  expect(await tab.page.content()).not.toContain('GHOUL');
});

it('keeps the drawer open while it is used, with each result in view above it', async () => {
  const tab = await open();
  await tab.type('as Sam', CASTER, '/cast');
  for (let casts = 0; casts < 3; casts++) await tab.tap('Cast by level', /^Level/);
  const [title, dock] = [await tab.posts.last().locator('.title').boundingBox(), await tab.dock.boundingBox()];
  expect([title.y > 0, title.y + title.height < dock.y]).toEqual([true, true]);
  await tab.tap('/status');
  expect(await tab.dock.isVisible()).toBe(false);
  await tab.tap('Sheet drawer');
  await (await open({ beside: tab })).type('as GM', '/scenario rename name:Crypt');
  await expect.poll(() => tab.text()).toContain('Crypt');
  expect(await tab.dock.isVisible()).toBe(true);
});

it('draws each die with its pips, and successes and sixes differently in more than colour', async () => {
  const tab = await open({ seed: '1' });
  await tab.type(CASTER, '/cast level:1 secret:false');
  const dice = await tab.posts
    .last()
    .locator('.die')
    .evaluateAll((all) =>
      all.map((die) => [
        Number(die.textContent),
        getComputedStyle(die).backgroundImage.split('radial').length - 1,
        getComputedStyle(die.parentElement, '::before').content,
      ]),
    );
  const mark = (face) => expect.stringMatching(face < 4 ? /✓/ : face === 6 ? /▼/ : /none/);
  expect(dice).toHaveLength(50);
  expect(dice).toEqual(dice.map(([face]) => [face, face, mark(face)]));
});

it('draws a die in the history as it was drawn in the cast', async () => {
  const tab = await open({ seed: '1' });
  const drawn = () =>
    tab.posts
      .last()
      .locator('.die')
      .evaluateAll((all) => all.map((die) => `${die.textContent} ${die.parentElement.className}`).sort());
  await tab.type(CASTER, '/cast level:1 secret:false');
  const inCast = await drawn();
  await tab.type('/history');
  expect([await drawn(), inCast.at(-1)]).toEqual([inCast, '6 dice six']);
});

it('fits the header, the seats and the shortcuts in a quarter of a small phone', async () => {
  const tab = await open({ device: SMALL_PHONE });
  await tab.type('as Samantha', 'as Anastasia', 'as Bartholomew', 'in #dice-and-rolls', 'in #scenes', 'as GM');
  const heights = await tab.page
    .locator('header, nav, .shortcuts')
    .evaluateAll((all) => all.map(({ offsetHeight }) => offsetHeight));
  expect(heights.reduce((sum, height) => sum + height)).toBeLessThanOrEqual(568 / 4);
  await tab.tap('Bartholomew', '#table');
  expect(await tab.box.getAttribute('placeholder')).toBe('Bartholomew in #table');
});

it('shows the current seat and channel whole or shortened, and never cut off', async () => {
  const tab = await open({ device: SMALL_PHONE });
  await tab.type('as Ana', 'as Alexandria Montgomery', 'in #dice');
  await tab.tap('Add a channel');
  await tab.dialog.getByLabel('Name').fill('  ');
  await tab.tap('Submit');
  await tab.dialog.getByLabel('Name').fill('Sunken Temple');
  await tab.tap('Submit');
  const uncut = () =>
    tab.page.locator('nav [aria-pressed=true]').evaluateAll((chips) =>
      chips.flatMap((chip) => {
        const [own, row] = [chip, chip.parentElement].map((each) => each.getBoundingClientRect());
        return own.left >= row.left - 1 && own.right <= row.right + 1 ? chip.textContent : [];
      }),
    );
  await expect.poll(uncut).toEqual(['Alexandria Montgomery', '#sunken-temple']);
});

it('keeps a new caster’s sheet open on a small phone, ready for the first cast', async () => {
  const tab = await open({ device: SMALL_PHONE });
  await tab.type('as Sam');
  await tab.tap('Make my caster');
  for (const stat of ['Pedhétl', 'Hlákme']) await tab.dialog.getByLabel(stat).fill('4');
  await tab.tap('Submit');
  expect(await tab.button('Cast by level').isVisible()).toBe(true);
});

it('shows a seat only the buttons that it can use', async () => {
  const tab = await open();
  await tab.type(
    'as Sam',
    CASTER,
    '/cast level:1',
    '/cast level:1 secret:true',
    '/spell learn spell:Fire Dart',
    '/status',
    'as GM',
    '/call level:1',
  );
  const shown = async () =>
    (await labels(tab.page.getByRole('log')))
      .map((label) => label.replace(/ · .*/, ''))
      .filter((label) => label !== 'Narrate');
  expect(await shown()).toEqual([
    'Sheet',
    'Details',
    'View',
    'Reveal',
    'Approve',
    'Decline',
    'My sheet',
    'Rest',
    'Refresh',
    'GM panel',
    'Roll the rest',
    'Close',
  ]);
  await tab.type('as Ana');
  expect(await shown()).toEqual(['Sheet', 'Details', 'My sheet', 'Refresh', 'Answer']);
  expect(await tab.button('/gm panel').count()).toBe(0);
  await tab.type('as Sam');
  expect(await shown()).toEqual(expect.arrayContaining(['Again', 'View', 'Reveal', 'Withdraw', 'Answer']));
});

it('removes a mistyped seat and channel, and still offers that channel’s game before erasing', async () => {
  const tab = await open();
  await tab.type('as Ana', 'as Smm', 'in #dcie', CASTER);
  await tab.tap('Remove #dcie', 'Remove', 'Remove Smm', 'Remove');
  await tab.reload();
  expect(await tab.page.locator('nav [aria-pressed]').allInnerTexts()).toEqual(['GM', 'Ana', '#table']);
  expect(await tab.box.getAttribute('placeholder')).toBe('Ana in #table');
  await tab.tap('Start over', 'Download the campaign');
  expect(String(await tab.download('Download dcie-campaign.json'))).toContain('Arumél');
});

it('offers every scenario’s journal before erasing', async () => {
  const tab = await open();
  await tab.type(
    '/scenario start name:Tomb',
    '/roll 3 note:first',
    '/scenario start name:Tomb!',
    '/roll 3 note:second',
  );
  await tab.tap('Start over', 'Download the journals');
  expect(await tab.dialog.innerText()).toContain('leaves out the journals');
  for (const [number, note] of [
    [1, 'first'],
    [2, 'second'],
  ])
    expect(String(await tab.download(`Download table-${number}-journal-tomb.json`))).toContain(note);
});

it('keeps +1 damage die and Next where they were, when their opposites appear', async () => {
  const tab = await open();
  await tab.type('/spellcost', 'press Design a spell');
  await tab.tapInPlace('+1 damage die', 3);
  expect(await tab.last()).toContain('3 dice of damage');
  await tab.type(...Array(31).fill('/roll 1'), '/history');
  await tab.tapInPlace('Next', 2);
  expect(await tab.last()).toContain('21–30 of 31');
});

it('suggests the rest of a value after its first word, and then the next option', async () => {
  const tab = await open();
  await tab.tap('Play the sample campaign');
  for (const [line, first] of [
    ['/cast spell:Still W', /^Still Water/],
    ['/cast Still ', /^Still Water/],
    ['/cast spell:Still Water w', /^will:/],
    ['/cast Still Water ', /^level:/],
    ['/cast le', /^level:/],
    ['/cast Sti', /^Still Water/],
  ]) {
    await tab.box.fill(line);
    await expect.poll(async () => (await suggestions(tab))[0]).toMatch(first);
  }
  expect(await tab.box.getAttribute('autocorrect')).toBe('off');
});

it('keeps an attached file through a refusal, until it is imported', async () => {
  const tab = await open();
  await tab.type('as Sam');
  await tab.choose('Attach', file('list.csv', 'name,level\nWard,4'));
  await tab.button(/^Attached/).waitFor();
  await tab.type('/spell imprt', '/spell import', 'as GM', '/spell import');
  expect([await tab.last(), await tab.button(/^Attached/).count()]).toEqual([expect.stringContaining('Imported'), 0]);
});

it('marks a refused file or channel, and keeps a wrong field clear of the form’s buttons', async () => {
  const tab = await open({ device: { ...SMALL_PHONE, viewport: { width: 320, height: 320 } } });
  const marked = () => tab.dialog.locator('[aria-invalid=true]').evaluateAll((all) => all.map(({ name }) => name));
  await tab.type('/gm panel', 'pick Import', 'press Spells');
  await tab.dialog.getByLabel('File').setInputFiles(file('list.xlsx', 'PK\x03\x04'));
  await tab.tap('Submit');
  expect(await marked()).toEqual(['file']);
  await tab.tap('Cancel');
  await tab.type('/table show', 'press Join a channel');
  await tab.dialog.getByLabel('The other channel').fill('table');
  await tab.tap('Submit');
  expect(await marked()).toEqual(['channel']);
  await tab.tap('Cancel');
  await tab.type('as Sam', '/cast', 'press Make my caster');
  await tab.dialog.getByLabel('Will').fill('0');
  await tab.tap('Submit');
  const fault = tab.dialog.getByRole('alert');
  expect(await fault.innerText()).toMatch(/^Will must be/);
  await expect
    .poll(async () => {
      const [{ y, height }, submit] = [await fault.boundingBox(), await tab.button('Submit').boundingBox()];
      return y > 0 && y + height <= submit.y;
    })
    .toBe(true);
});

it('takes a file, a person and a channel in the panel’s forms', async () => {
  const tab = await open({ device: DESKTOP });
  await tab.type('as Ana', 'as GM');
  await tab.tap('More', /^Import/, 'Spells');
  await tab.dialog.getByLabel('File').setInputFiles(file('list.csv', 'name,level\nWard,4'));
  await tab.tap('Submit', 'Back', 'More', /^GMs/, 'Add a GM', 'Ana', 'Submit', 'More', /^Channels/, 'Join a channel');
  await tab.dialog.getByLabel('The other channel').fill('screen');
  await tab.dialog.getByLabel(/^This one’s/).check();
  await tab.dialog.getByLabel(/GM’s screen/).check();
  await tab.tap('Submit');
  expect(await tab.text()).toMatch(/Imported.*Ana.* is now a GM.*#screen.*GM’s screen/s);
  expect(await tab.button('#screen').count()).toBe(1);
});

it('shows Undo in the drawer as soon as there is one, with nothing blank to scroll to', async () => {
  const tab = await open();
  await tab.type('/scenario start name:Tomb', 'as Sam', CASTER, 'as GM', '/gm panel');
  await tab.tapInPlace('−1 die', 2);
  expect(await tab.dock.innerText()).toContain('48 of 50');
  const [undo, more] = [await tab.button(/^Undo/).boundingBox(), await tab.button('More').boundingBox()];
  expect(undo.y + undo.height).toBeLessThanOrEqual(more.y);
  expect(await tab.dock.evaluate(({ scrollHeight, clientHeight }) => scrollHeight - clientHeight)).toBe(0);
});

it('does not put Undo where Next round was', async () => {
  const tab = await open();
  await tab.type('/scenario start name:Tomb', '/gm panel');
  await tab.tapInPlace('Next round', 3, 2500);
  expect(await tab.last()).toContain('Round 3');
});

it('offers the choice of rules at an empty table', async () => {
  const tab = await open();
  await tab.tap('Start over', 'Erase and start over', 'Start an empty table', 'Dice');
  await expect.poll(() => tab.text()).toContain('This table plays dice');
});

it('does not seat a player’s tab as GM when another tab starts over', async () => {
  const tab = await open();
  await tab.type('as Sam');
  const gm = await open({ beside: tab });
  await gm.tap('Start over', 'Erase and start over');
  await gm.button('Start an empty table').waitFor();
  await gm.type('/character create name:GHOUL', '/scenario start name:Anew');
  await expect.poll(() => tab.text()).toContain('Anew');
  expect([await tab.box.getAttribute('placeholder'), await gm.box.getAttribute('placeholder')]).toEqual([
    'Player in #table',
    'GM in #table',
  ]);
});
