// Every kind of reply and dialog, in one game, for whatever must hold of them all. Each yields its name once it shows.

import { file } from '../support/browser.js';

export async function* scenes(tab) {
  yield 'welcome';
  await tab.tap('Play the sample campaign');
  yield 'sheet';
  await tab.tap(/^Cast a spell/);
  yield 'menu';
  await tab.tap(/^Still Water/);
  yield 'cast';
  await tab.tap('Details');
  yield 'details';
  await tab.type('/odds level:6');
  yield 'odds';
  await tab.box.fill('/cast level:');
  await tab.page.getByRole('option', { name: /%/ }).first().waitFor();
  yield 'suggestions';
  await tab.type('/cast levle:5', '/rest');
  yield 'refusals';
  await tab.type('/roll dice:4 against:3', '/cast level:4 secret:true note:behind the pillar');
  yield 'contest and secret';
  await tab.type('as Ana', '/cast');
  yield 'newcomer';
  await tab.tap(/^Make/);
  yield 'form';
  await tab.tap('Cancel');
  await tab.type('/character create name:Dijáya pedhetl:4 hlakme:4');
  for (let casts = 0; casts < 30 && !(await tab.last()).includes('BACKFIRE'); casts++) await tab.type('/cast level:5');
  yield 'backfire';
  await tab.type('/spellcost spell:Ember Needle');
  yield 'price';
  await tab.type('/spellcost');
  yield 'designer';
  await tab.type('as GM', '/status', '/gm panel');
  yield 'board and panel';
  await tab.type('/call level:6 note:Seal the door before the water comes.');
  yield 'call';
  await tab.type(
    '/scenario pass time:1 round',
    '/roll dice:4d6!kh3 + 1 character:Dijáya target:Ishvel the Tide-Reader',
  );
  await tab.tap(/^Deal \d+ damage/);
  await tab.type('/status');
  yield 'fight';
  await tab.type('/spell list', '/history');
  yield 'lists';
  await tab.choose('Attach', file('spells.csv', 'Zauber,Stufe,Wirkung\nFunke,2,Ein Funke\nFlug,5,Man fliegt\n'));
  await tab.page.getByRole('option', { name: /spell import/ }).click();
  await tab.tap('Send');
  yield 'import';
  await tab.type('/help');
  yield 'help';
  await tab.type('/scenario end', 'press End scenario');
  yield 'recap';
  await tab.type('/export');
  yield 'files';
  await tab.choose('Check the dice', file('journal.json', await tab.download(/^Download .*json/)));
  await tab.dialog.getByText('The dice check out.').waitFor();
  yield 'checked';
  await tab.tap('Done');
  await tab.type('/table style plain:true', 'as Sam', '/cast level:3');
  yield 'plain';
  await tab.tap('Start over');
  yield 'start over';
}
