import { expect, it } from 'vitest';
import { useBrowser } from './tabs.js';

const open = useBrowser();
const roll = (note) => `/roll dice:3 note:${note}`;
const notice = (tab) => tab.page.getByRole('alert').innerText();

async function journal(tab) {
  await tab.type('/export');
  return JSON.parse(await tab.download(/^Download .*json/)).entries.map(({ note }) => note);
}

/** While `window.isFull`, every write fails as it does on a full disk. */
function fillable() {
  const { put } = IDBObjectStore.prototype;
  IDBObjectStore.prototype.put = function (value, key) {
    if (window.isFull && this.name === 'posts') throw new DOMException('Full', 'QuotaExceededError');
    return put.call(this, value, key);
  };
}
const setFull = (tab, isFull) => tab.page.evaluate((value) => Object.assign(window, { isFull: value }) && 0, isFull);

it('keeps the game, the chat, the seat and the buttons across a reload', async () => {
  const tab = await open();
  await tab.tap('Play the sample campaign', 'Cast a spell', /^Still Water/);
  await tab.type('/odds level:5');
  const before = await tab.text();
  await tab.reload();
  expect(await tab.text()).toBe(before);
  await tab.tap('Details');
  expect(await tab.last()).toMatch(/#1 in detail.*Only Sam/s);
});

it('shows a move only once it is saved', async () => {
  const tab = await open();
  await tab.type(roll('first'));
  // A write of our own that goes on until told to stop, behind which the page's must wait.
  await tab.page.evaluate(async () => {
    const opening = indexedDB.open('pedhetl');
    await new Promise((resolve) => opening.addEventListener('success', resolve));
    const store = opening.result.transaction('game', 'readwrite').objectStore('game');
    const hold = () => window.isFree || store.count().addEventListener('success', hold);
    hold();
    const { transaction } = IDBDatabase.prototype;
    IDBDatabase.prototype.transaction = function (...args) {
      window.isSaving = true;
      return transaction.apply(this, args);
    };
  });
  const typing = tab.type(roll('second'));
  await tab.page.waitForFunction(() => window.isSaving);
  expect(await tab.text()).not.toContain('second');
  await tab.page.evaluate(() => Object.assign(window, { isFree: true }) && 0);
  await typing;
  expect(await tab.text()).toContain('second');
});

it('shows one tab’s moves in another, which keeps its own seat through a reload', async () => {
  const first = await open();
  await first.type(roll('one'));
  const second = await open({ beside: first });
  await second.type('as Sam', roll('two'), '/help');
  await first.page.getByText('two').waitFor();
  expect(await first.button('GM').getAttribute('aria-pressed')).toBe('true');
  await first.reload();
  expect(await first.button('GM').getAttribute('aria-pressed')).toBe('true');
});

it('loses no move of two tabs that have not heard of each other', async () => {
  const deaf = () => Object.assign(BroadcastChannel.prototype, { postMessage() {} });
  const first = await open({ before: deaf });
  const second = await open({ beside: first });
  await first.type(roll('a'));
  await second.type(roll('b'));
  await Promise.all([first.type(roll('c'), roll('d')), second.type(roll('e'), roll('f'))]);
  await first.reload();
  expect((await journal(first)).toSorted().join('')).toBe('abcdef');
});

it('says when storage is refused, plays on, and offers the campaign', async () => {
  const refuse = () =>
    Object.defineProperty(window, 'indexedDB', {
      get() {
        throw new DOMException('Denied', 'SecurityError');
      },
    });
  const tab = await open({ before: refuse });
  expect(await notice(tab)).toContain('refuses storage');
  await tab.tap('Play the sample campaign');
  expect(JSON.parse(await tab.download('Download the campaign')).characters).toHaveLength(4);
});

it('says when storage is full, leaves the last save whole, and saves all once there is room', async () => {
  const tab = await open({ before: fillable });
  await tab.type(roll('kept'));
  await setFull(tab, true);
  await tab.type(roll('lost'));
  expect(await notice(tab)).toMatch(/storage is full.*Download the campaign/s);
  await tab.reload();
  expect(await journal(tab)).toEqual(['kept']);

  await setFull(tab, true);
  await tab.type(roll('late'));
  await setFull(tab, false);
  await tab.type(roll('last'));
  expect(await notice(tab)).toBe('');
  await tab.reload();
  expect(await journal(tab)).toEqual(['kept', 'late', 'last']);
});

it('neither drops unsaved moves for another tab’s, nor saves over those', async () => {
  const first = await open({ before: fillable });
  await setFull(first, true);
  await first.type(roll('unsaved'));
  const second = await open({ beside: first });
  await second.type(roll('saved'));
  await setFull(first, false);
  expect([await journal(first), await notice(first)]).toEqual([['unsaved'], expect.stringContaining('another tab')]);
  await second.reload();
  expect(await journal(second)).toEqual(['saved']);
});

it('leaves a newer version’s game as it is, until told to start over', async () => {
  const tab = await open();
  await tab.type(roll('old'));
  const setFormat = (format) =>
    tab.page.evaluate(async (version) => {
      const done = (request) =>
        new Promise((resolve) => request.addEventListener('success', () => resolve(request.result)));
      const store = (await done(indexedDB.open('pedhetl'))).transaction('game', 'readwrite').objectStore('game');
      const game = await done(store.get('only'));
      game.database[63] = version;
      await done(store.put(game, 'only'));
    }, format);
  await setFormat(99);
  await tab.reload();
  await tab.type(roll('new'));
  expect(await notice(tab)).toContain('cannot be opened');
  await setFormat(4);
  await tab.reload();
  expect(await journal(tab)).toEqual(['old']);

  await setFormat(99);
  await tab.reload();
  await tab.tap('Start over', 'Erase and start over');
  await expect.poll(() => notice(tab)).toBe('');
});

it('asks before starting over', async () => {
  const tab = await open();
  await tab.type(roll('kept'));
  await tab.tap('Start over', 'Cancel');
  expect(await tab.text()).toContain('kept');
  await tab.tap('Start over', 'Erase and start over');
  await tab.button('Start an empty table').waitFor();
  await tab.reload();
  await tab.type(roll('new'));
  expect([await tab.posts.count(), await journal(tab)]).toEqual([1, ['new']]);
});

it('erases the game even when storage is full, and in every tab', async () => {
  const tab = await open({ before: fillable });
  await tab.type(roll('old'));
  const other = await open({ beside: tab });
  await setFull(tab, true);
  await tab.tap('Start over', 'Erase and start over');
  await other.button('Start an empty table').waitFor();
  await tab.reload();
  expect(await tab.posts.count()).toBe(0);
});

it('offers every table’s campaign before erasing, from any seat and channel', async () => {
  const tab = await open();
  await tab.tap('Play the sample campaign');
  await tab.type('in #other', '/character create name:Elsewhere', 'in #empty');
  const names = [];
  tab.page.on('download', (file) => names.push(file.suggestedFilename()));
  await tab.tap('Start over', 'Download the campaign');
  // Safari keeps only one of several downloads that start together, so each campaign has a tap of its own.
  expect(JSON.parse(await tab.download('Download other-campaign.json')).characters[0].name).toBe('Elsewhere');
  expect(names).toEqual(['other-campaign.json']);
  await tab.download('Download table-campaign.json');
  expect(names).toEqual(['other-campaign.json', 'table-campaign.json']);
});

it('does not seat a removed GM again at a reload', async () => {
  const tab = await open();
  await tab.type('/gm add who:Ana', '/gm remove who:GM');
  await tab.reload();
  await tab.type('/rest');
  expect(await tab.last()).toContain('Only a GM');
});

/** Everything in every storage of the host, as text. */
const allStored = (tab) =>
  tab.page.evaluate(async () => {
    const done = (request) =>
      new Promise((resolve) => request.addEventListener('success', () => resolve(request.result)));
    const asText = (_, value) => (value instanceof Uint8Array ? new TextDecoder('latin1').decode(value) : value);
    let text = JSON.stringify(history.state);
    for (const { name } of await indexedDB.databases()) {
      const storage = await done(indexedDB.open(name));
      for (const store of storage.objectStoreNames)
        text += JSON.stringify(await done(storage.transaction(store).objectStore(store).getAll()), asText);
    }
    return text;
  });

it('clears the chat and the seat after /forget, in every tab', async () => {
  const tab = await open();
  await tab.type('as Zyxx', '/cast level:1 pedhetl:5 hlakme:4 note:zyxx', 'as GM', '/history', '/status', 'as Zyxx');
  const other = await open({ beside: tab });
  await tab.type('/forget');
  await tab.tap('Forget me');
  await expect.poll(() => other.text(), { timeout: 60_000 }).toContain('forgotten');
  await other.type('/history');
  expect(await other.text()).toContain('A player who left');
  expect(await allStored(other)).not.toMatch(/zyxx/i);
});

const otherCopy = (tab) => open({ beside: tab, url: tab.page.url().replace('folder', 'other') });

it('keeps two copies of the page on one host apart', async () => {
  const one = await open();
  await one.type(roll('one'));
  const two = await otherCopy(one);
  await two.type(roll('two'));
  expect(await journal(two)).toEqual(['two']);
  await two.tap('Start over', 'Erase and start over');
  await one.reload();
  expect(await journal(one)).toEqual(['one']);
});

it('goes on with a save from 1.2.0 in each copy that shared it, and does not bring it back after Start over', async () => {
  const one = await open();
  await one.type(roll('old'));
  await one.page.evaluate(async () => {
    const done = (request) =>
      new Promise((resolve) => request.addEventListener('success', () => resolve(request.result)));
    await done(
      (await done(indexedDB.open('pedhetl'))).transaction('stamp', 'readwrite').objectStore('stamp').delete('home'),
    );
  });
  const two = await otherCopy(one);
  await one.reload();
  expect([await journal(one), await journal(two)]).toEqual([['old'], ['old']]);
  await one.tap('Start over', 'Erase and start over');
  await one.page.getByText('Play the sample campaign').waitFor();
  for (const tab of [one, two]) await tab.reload();
  await one.type(roll('new'));
  expect([await journal(one), await journal(two)]).toEqual([['new'], ['old']]);
});

it('asks the browser, once, to keep the game', async () => {
  const before = () => {
    window.asked = 0;
    navigator.storage.persist = async () => ++window.asked > 0;
  };
  const tab = await open({ before });
  await tab.type(roll('one'), roll('two'));
  expect(await tab.page.evaluate(() => window.asked)).toBe(1);
});
