import { readFileSync } from 'node:fs';
import { createCanvas, loadImage } from '@napi-rs/canvas';
import { describe, expect, it } from 'vitest';
import { oddsWithChart, STATS, useBot } from '../support/table.js';

const world = useBot();

async function drainedToThree() {
  const table = await world.table();
  await table.sam.run('character create', { name: 'Arumél', ...STATS });
  await table.gm.run('adjust', { player: table.sam.who, reservoir: -2 });
  return table;
}

describe('while typing /cast', () => {
  it('shows odds from the stats typed, and writes nothing', async () => {
    const { sam } = await world.table({ open: true });
    const log = () => readFileSync(`${world.bot.database}-wal`).toString('base64');
    const before = log();
    expect(await sam.complete('cast', 'level', STATS)).toContainEqual({
      name: 'Level 7 · 50% to cast · 10% backfire',
      value: 7,
    });
    expect((await sam.complete('cast', 'level', { level: '42' }))[0]).toEqual({ name: 'Level 42', value: 42 });
    expect(await sam.complete('cast', 'spell')).toHaveLength(3);
    await sam.run('odds', STATS);
    expect(log() === before).toBe(true);
  });

  it('uses the drain, modifier and character as they are now', async () => {
    const { sam } = await drainedToThree();
    await sam.run('character create', { name: 'Weak', pedhetl: 1, hlakme: 4 });
    const first = async (values) => (await sam.complete('cast', 'level', values))[0].name;
    expect(await first({ level: '6' })).toBe('Level 6 · 50% to cast · 13% backfire');
    expect(await first({ level: '7', modifier: 2, pedhetl: 5 })).toBe('Level 7 · 50% to cast · 10% backfire');
    expect(await first({ level: '3', character: 'weak', modifier: '-' })).toBe('Level 3 · 50% to cast · 17% backfire');
    expect(await first({ level: '99' })).toBe('Level 99 · 0% to cast · 13% backfire');
  });

  it('lists the levels where the choice lies for a large pool', async () => {
    const { sam } = await world.table();
    const levels = (await sam.complete('cast', 'level', { pedhetl: 50, hlakme: 10, modifier: 50 })).map(
      ({ value }) => value,
    );
    expect([levels[0], levels.at(-1)]).toEqual([48, 72]);
  });
});

describe('/odds', () => {
  it('answers for the current reservoir, with a die more and less', async () => {
    const reply = await (await drainedToThree()).sam.run('odds', { level: 6 });
    expect(reply.embed.fields.map(({ name, value }) => `${name}: ${value}`)).toEqual([
      'Cast: 50.0%',
      'Backfire: 13.0%',
      'Expected drain: 0.5 dice',
    ]);
    expect(reply.embed.footer.text).toBe(
      'One die more: 68.8% to cast · 11.5% backfire\nOne die less: 25.0% to cast · 13.9% backfire',
    );
  });

  it('answers for any stats given, and for each level in reach', async () => {
    const reply = await (await drainedToThree()).sam.run('odds', STATS);
    expect(reply.embed.description.replaceAll('*', '').split('\n')).toEqual([
      'Reservoir 5 · Hlákme 4',
      'Levels 1–5 · 96.9%',
      'Level 6 · 81.3%',
      'Level 7 · 50.0%',
      'Level 8 · 18.8%',
      'Level 9 · 3.1%',
    ]);
  });

  it('prints only a certainty as 0% or 100%', async () => {
    const { sam } = await world.table();
    const huge = { pedhetl: 50, hlakme: 0, modifier: 50 };
    const easy = await sam.run('odds', { ...huge, level: 1 });
    expect([easy.field('Cast'), easy.field('Backfire'), easy.text.includes('One die more')]).toEqual([
      '>99.9%',
      '<0.1%',
      false,
    ]);
    expect((await sam.run('odds', { ...huge, level: 100 })).field('Cast')).toBe('<0.1%');
    expect((await sam.run('odds', { ...STATS, level: 10 })).field('Cast')).toBe('0%');
    expect((await sam.run('odds', { ...STATS, level: 1, modifier: -5 })).text).toMatch(/No dice to roll/);
    expect((await sam.run('odds', { level: 1 })).text).toMatch(/need pedhetl and hlakme/);
  });

  it('attaches one opaque chart with alt text, lettering and the asked level marked', async () => {
    const reply = await oddsWithChart((await world.table()).sam, { ...STATS, level: 7 });
    expect([reply.files.length, reply.embed.image.url]).toEqual([1, 'attachment://odds.png']);
    expect(reply.attachments[0].description).toMatch(/10% risk of backfire.*level 7/);

    const image = await loadImage(reply.file('.png'));
    const page = createCanvas(image.width, image.height).getContext('2d');
    page.drawImage(image, 0, 0);
    const colours = (height) => new Set(new Uint32Array(page.getImageData(0, 0, image.width, height).data.buffer));
    const [ink, orange] = [0xfff5f3f2, 0xff32b2f0];
    expect([image.height < image.width * 0.6, [...colours(1)]]).toEqual([true, [0xff312d2b]]);
    expect([colours(60).has(ink), colours(image.height).has(orange)]).toEqual([true, true]);
    expect([...colours(image.height)].every((colour) => colour >>> 24 === 255)).toBe(true);
  });
});
