import { describe, it } from 'vitest';
import { CHALLENGE, FLIP } from '../../src/games/flip/definition.ts';
import { SLOTS } from '../../src/games/slots/definition.ts';
import { winsOf } from '../../src/games/slots/machine.ts';
import { LONG_NAMES, usePhone } from '../support/phone.ts';
import { chips, EVERY_SPIN, LOSING_STOPS, play, playerCalled, pureSoloTable } from '../support/solo.ts';

const OWN = { hasTableMessage: false, panels: ['ann'], round: 'every' };
const NOTICE = (t) => t('tables.refused.lossLimit', { limit: 10_000, allowance: 0 });

describe('slots', () => {
  const phone = usePhone('slots');

  it('fits a phone, and keeps its button still from spin to spin', async () => {
    const table = pureSoloTable(SLOTS);
    const linesWon = (stops) => winsOf(stops, 5).length;
    const mostLines = EVERY_SPIN.reduce((best, stops) => (linesWon(stops) > linesWon(best) ? stops : best));
    await phone.see('before the first spin', table, OWN);
    for (const [name, [reel1, reel2, reel3]] of Object.entries({ loss: LOSING_STOPS, 'most lines': mostLines })) {
      table.tops = { reel1, reel2, reel3 };
      table.act('ann', play(10_000));
      await phone.see(name, table, OWN);
    }
    await phone.see('refused', table, { ...OWN, notice: NOTICE });
  });
});

describe('the coin flip', () => {
  const phone = usePhone('flip');

  it('fits a phone against the house, and keeps its buttons still', async () => {
    const table = pureSoloTable(FLIP);
    for (const call of ['heads', 'tails']) {
      table.act('ann', play(10_000, call));
      await phone.see(`called ${call}`, table, OWN);
    }
    await phone.see('refused', table, { ...OWN, notice: NOTICE });
  });

  it.each(['accept', 'decline'])('fits a phone as a challenge, before and after %s', async (type) => {
    const table = Object.assign(pureSoloTable(FLIP, { stakes: CHALLENGE }), { tops: { coin: 1 } });
    const opponent = playerCalled('1000', LONG_NAMES[1]);
    table.act('ann', { type: 'challenge', opponent, amount: chips(10_000), call: 'heads' }, LONG_NAMES[0]);
    await phone.see('standing', table, { panels: [] });
    table.act(opponent.id, { type });
    await phone.see(`after ${type}`, table, { panels: [] });
  });
});
