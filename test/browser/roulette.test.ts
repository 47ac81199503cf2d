import { it } from 'vitest';
import { SPOTS } from '../../src/games/roulette/spots.ts';
import { POCKETS } from '../../src/games/roulette/wheel.ts';
import { LONG_NAMES, usePhone } from '../support/phone.ts';
import { bet, pureTable } from '../support/roulette.ts';

const phone = usePhone('roulette');

const WIDEST_NAMES = LONG_NAMES.map((_, seat) => (seat % 2 === 0 ? 'W' : 'D').repeat(32));
const BETS = [
  bet('corner 17, 13-18, red', 1000),
  bet('corner 17', 1000),
  bet('2nd 12, column 2', 10_000),
  bet(SPOTS.map(({ id }) => id).join(), 100),
  bet('17, 17-20, black, 3', 1000),
  bet('red', 100),
];
const LONGEST_REFUSAL = (t) => t('tables.refused.noFunds', { needed: 10_000, wallet: 9999 });
const TOO_LATE = (t) => t('roulette.refused.bettingClosed');
const [MORE, WHEEL] = ['m', 'w'];

function tableOf(names) {
  const table = pureTable({}, 1_000_000);
  table.context.roundId = '123456';
  const each = (actionOf) => names.forEach((name, seat) => void table.act(`p${seat}`, actionOf(seat), name));
  each(() => ({ type: 'join' }));
  return Object.assign(table, { each });
}

it.each([
  ['six', LONG_NAMES],
  ['widest', WIDEST_NAMES],
  ['three', LONG_NAMES.slice(0, 3)],
])('fits a phone in every phase, with the %s names', async (which, names) => {
  const table = tableOf(names);
  const see = (phase, options = {}) => phone.see(`${which} ${phase}`, table, options);
  const seeOwn = (phase, options) => see(phase, { panels: ['p0'], hasTableMessage: false, ...options });
  await see('seated', { panels: ['p0'] });

  table.each((seat) => BETS[seat]);
  table.act('p0', { type: 'ready' }, names[0]);
  await see('betting');
  await seeOwn('refused', { notice: LONGEST_REFUSAL });
  await seeOwn('more', { layout: MORE, notice: LONGEST_REFUSAL });
  await seeOwn('wheel', { layout: WHEEL, notice: LONGEST_REFUSAL });
  await see('paused', { panels: [], table: { hold: 'paused' } });

  table.closeBetting();
  await see('no more bets', { panels: ['p0'], notice: TOO_LATE });
  table.expire('noMoreBets');
  table.act('p1', { type: 'leave' }, names[1]);
  await see('rolling', { panels: ['p0', 'p1'], notice: TOO_LATE });
  await seeOwn('more while rolling', { layout: MORE });
  await see('closing', { panels: [], table: { status: 'closing' } });

  table.expire('rolling');
  await see('result', { notice: LONGEST_REFUSAL });
  await seeOwn('more after the result', { layout: MORE, notice: LONGEST_REFUSAL });
  await see('result while paused', { panels: [], table: { hold: 'season' } });
  table.each((seat) => ({ type: seat === 0 ? 'repeat' : 'again' }));
  await see('again', { panels: ['p0', 'p2'] });
});

it('fits a phone with the spots of any number', async () => {
  const table = tableOf(LONG_NAMES);
  table.each((seat) => BETS[seat]);
  const options = { panels: ['p0'], hasTableMessage: false, notice: LONGEST_REFUSAL };
  for (const pocket of POCKETS) await phone.see(`spots of ${pocket}`, table, { ...options, layout: `f.${pocket}` });
});

it('fits a phone for a member who sits out, and at a table that everyone has left', async () => {
  const table = tableOf(LONG_NAMES);
  table.each((seat) => (seat === 0 ? { type: 'join' } : BETS[seat]));
  table.closeBetting();
  table.expire('noMoreBets');
  await phone.see('sitting out', table, { panels: ['p0'], notice: TOO_LATE });
  table.each(() => ({ type: 'leave' }));
  table.expire('rolling');
  await phone.see('resting', table, { round: 'next' });
});
