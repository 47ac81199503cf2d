import { it } from 'vitest';
import { VIDEO_POKER } from '../../src/games/videopoker/definition.ts';
import { cardTable } from '../support/card-table.ts';
import { usePhone } from '../support/phone.ts';
import { play } from '../support/solo.ts';

const phone = usePhone('videopoker');

it('fits a phone in every phase, and keeps Draw still', async () => {
  const table = cardTable(VIDEO_POKER, 'Th Td Ts 4d 9s Tc 2c 3d Kh As');
  table.context.roundId = '123456';
  const see = (name, options = {}) =>
    phone.see(name, table, { panels: ['ann'], hasTableMessage: false, round: name, ...options });
  const hold = (place) => table.act('ann', { type: 'hold', place, isHeld: true });

  await see('welcome');
  table.act('ann', play(10_000));
  await see('dealt', { round: 'hand' });
  for (const place of [0, 1, 2]) hold(place);
  await see('holding', { round: 'hand' });
  await see('asked again', { round: 'hand', notice: (t) => t('solo.refused.roundInPlay') });
  table.act('ann', { type: 'draw' });
  await see('won');
  table.act('ann', { type: 'stepBet', direction: 'down' });
  await see('new bet');

  table.act('ann', play(10_000));
  table.expire();
  await see('timed out');
  const notice = (t) => t('tables.refused.noFunds', { needed: 10_000, wallet: 1250 });
  await see('timed out and refused', { notice });
});
