import { it } from 'vitest';
import { BET_IDS } from '../../src/games/baccarat/bets.ts';
import { baccaratTable, bet, SHOES } from '../support/baccarat.ts';
import { LONG_NAMES, usePhone } from '../support/phone.ts';

const phone = usePhone('baccarat');

const BETS = [BET_IDS, ['banker'], ['player', 'player_pair'], BET_IDS, ['tie', 'banker_pair'], []];
/** No cards take more room than six tens, and they pay three bets. */
const SIX_TENS = 'Tc Td Th Ts Tc Td';
const NO_FUNDS = (t) => t('tables.refused.noFunds', { needed: 10_000, wallet: 9999 });
const TOO_LATE = (t) => t('baccarat.refused.bettingClosed');

it.each([
  ['six', LONG_NAMES, SHOES.banker],
  ['six tied', LONG_NAMES, SIX_TENS],
  ['three', LONG_NAMES.slice(0, 3), SHOES.banker],
])('fits a phone in every phase, with %s long names', async (which, names, cards) => {
  const table = baccaratTable(cards);
  table.context.roundId = '123456';
  const act = (seat, action) => table.act(`p${seat}`, action, names[seat]);
  const see = (phase, options = {}) => phone.see(`${which} ${phase}`, table, options);
  for (const seat of names.keys()) {
    table.setWallet(`p${seat}`, 1_000_000);
    act(seat, { type: 'join' });
  }
  await see('seated', { panels: ['p0'] });

  for (const seat of names.keys()) for (const spot of BETS[seat]) act(seat, bet(spot, 10_000));
  act(0, { type: 'ready' });
  await see('betting', { notice: NO_FUNDS });
  await see('paused', { panels: [], table: { hold: 'paused' } });

  table.closeBetting();
  await see('no more bets', { panels: ['p0'] });
  table.showMore();
  act(1, { type: 'leave' });
  await see('drawing', { notice: TOO_LATE });
  await see('closing', { panels: [], table: { status: 'closing' } });

  table.showMore();
  await see('result');
  await see('result and a refusal', { hasTableMessage: false, notice: NO_FUNDS });
  act(0, { type: 'again' });
  await see('again', { panels: ['p0'] });
  for (const seat of names.keys()) act(seat, { type: 'leave' });
  await see('resting', { round: 'none' });
});
