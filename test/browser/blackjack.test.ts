import { it } from 'vitest';
import { ALL_SIDE_BETS, bet, pureTable } from '../support/blackjack.ts';
import { LONG_NAMES, usePhone } from '../support/phone.ts';

const phone = usePhone('blackjack');

const WIDEST_NAMES = LONG_NAMES.map((_, seat) => (seat % 2 === 0 ? 'W' : 'D').repeat(32));
const NAMES = [
  ['six', LONG_NAMES],
  ['widest', WIDEST_NAMES],
  ['three', LONG_NAMES.slice(0, 3)],
];
const BETTING_REFUSAL = (t) => t('tables.refused.noFunds', { needed: 10_000, wallet: 9999 });
const PLAY_REFUSAL = (t) => t('blackjack.refused.cannotAfford', { needed: 10_000, wallet: 9999 });
const side = (id, chip = 1000) => ({ type: 'sideBet', id, chip });

/** The bets and the hands each have their own main buttons, so they are checked as separate rounds. */
function tableOf(which, names, settings = {}) {
  const table = pureTable(settings, 1_000_000);
  table.context.roundId = '123456';
  const as = (seat, ...actions) => {
    for (const action of actions) table.act(`p${seat}`, action, names[seat]);
  };
  const each = (...actions) => names.forEach((_, seat) => void as(seat, ...actions));
  const see = (phase, options = {}) => {
    const isBetting = table.state.phase === 'betting';
    const [round, notice] = isBetting ? ['bets', BETTING_REFUSAL] : ['hands', PLAY_REFUSAL];
    return phone.see(`${which} ${phase}`, table, { panels: ['p0'], round, notice, ...options });
  };
  each('join');
  return Object.assign(table, { as, each, see });
}

it.each(NAMES)('fits a phone in every phase of an ordinary round, with the %s names', async (which, names) => {
  const table = tableOf(which, names);
  await table.see('seated', { notice: undefined });
  table.each(bet(10_000));
  table.as(0, side('PP'), side('SEVENS'), side('21+3'), 'ready');
  await table.see('betting');
  await table.see('paused', { panels: [], table: { hold: 'paused' } });

  const hands = ['2s 2h', 'As Kd', 'Th 6s', 'Tc 9d', '6h 5d', 'Td 6d'].slice(0, names.length);
  table.deal(hands, '9h 5c', '2d 2c Ah Ad 3s Ac Ks 9s 2s 2h');
  await table.see('dealt', { panels: ['p0', 'p1'], notice: undefined });
  table.as(0, ...Array(6).fill('hit'));
  table.as(2, 'hit');
  table.as(4, 'double');
  table.as(5, 'surrender');
  await table.see('long hand', { panels: ['p0', 'p2'] });
  await table.see('closing', { panels: [], table: { status: 'closing' } });
  table.as(0, 'leave');
  table.each('stand');
  await table.see('dealer', { panels: ['p0', 'p1'] });

  table.finish();
  await table.see('result', { panels: ['p1', 'p2'], notice: undefined });
  await table.see('result while paused', { panels: [], table: { hold: 'season' } });
  table.as(1, 'again');
  await table.see('again', { panels: ['p1'] });
});

it.each(NAMES)(
  'fits a phone with insurance, four hands each and every side bet, with the %s names',
  async (which, names) => {
    const table = tableOf(`${which} crowded`, names, { side_bets: ALL_SIDE_BETS, decks: 8, hit_soft_17: 'on' });
    table.each(bet(10_000), ...ALL_SIDE_BETS.split(', ').map((id) => side(id)));
    await table.see('betting');
    const tens = [...'TJQKTJ'].flatMap((rank, seat) => Array(6).fill(`${rank}${'sdc'[seat % 3]}`));
    const small = tens.map((card) => card.replace(/[TJQK]/, (rank) => ({ T: 2, J: 3, Q: 4, K: 5 })[rank]));
    const later = [...tens.slice(0, 6 * names.length), ...small].join(' ');
    table.deal(
      names.map((_, seat) => (seat % 2 === 0 ? 'Qh Qh' : 'Kh Kh')),
      'Ah 5d',
      later,
    );
    await table.see('insurance');
    table.as(0, { type: 'insure', isTaken: true });
    await table.see('insured');
    table.each({ type: 'insure', isTaken: true });
    table.each('split');
    await table.see('split');
    table.each('split', 'split');
    await table.see('four hands');
    table.each('double', 'double', 'double');
    await table.see('last hand');
    table.each('double');
    table.finish();
    await table.see('result');
    table.each('repeat');
    table.as(0, 'ready');
    await table.see('repeated');
  },
);

it('fits a phone for a member who sits out, and where there is no surrender', async () => {
  const table = tableOf('plain', LONG_NAMES, { surrender: 'off', side_bets: 'none' });
  table.as(1, bet(100));
  table.deal(['Ts 8s'], '9d 8d');
  await table.see('sitting out', { panels: ['p0', 'p1'] });
});

it('fits a phone when a full table has hit a jackpot', async () => {
  const table = tableOf('jackpot', LONG_NAMES, { side_bets: ALL_SIDE_BETS, decks: 8 });
  table.each(bet(10_000), { type: 'sideBet', id: 'SEVENS' });
  table.deal(['7h 7h', '7h 7h', '7h 7h', '7s 7s', '7d 7c', 'Ts 9s'], '7h Td');
  await table.see('dealt');
  table.each('stand');
  table.finish();
  await table.see('result');
});
