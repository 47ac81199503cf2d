import { describe, expect, it } from 'vitest';
import { oddsName } from '../../src/games/roulette/names.ts';
import { oddsOf, winningsOf } from '../../src/games/roulette/odds.ts';
import { SPOTS, spotById } from '../../src/games/roulette/spots.ts';
import { POCKETS } from '../../src/games/roulette/wheel.ts';
import { ENGLISH } from '../../src/i18n/catalogue.ts';
import { bet, pureTable } from '../support/roulette.ts';

const STAKE = 100;
const SAMPLES = ['17', '17-20', '16-17-18', '17-18-20-21', '0-00-1-2-3', '1-2-3-4-5-6', 'dozen1', 'red'].map(spotById);

/** Plays the spot through the table's own rules once for each pocket, and measures what the wallet lost. */
function measuredEdge(spot, houseEdge) {
  const table = pureTable({ houseEdge });
  for (const pocket of POCKETS) {
    expect(table.act('ann', bet(spot.id, STAKE))).toBeNull();
    table.spin(pocket);
  }
  return ((100 * (20_000 - table.wallet('ann'))) / (STAKE * POCKETS.length)).toFixed(2);
}

describe('all 161 spots against all 38 pockets', () => {
  it('lose 5.26 % at standard odds, and the top line 7.89 %', () => {
    for (const spot of SPOTS)
      expect(measuredEdge(spot, 'standard'), spot.id).toBe(spot.kind === 'topLine' ? '7.89' : '5.26');
  });

  it('lose 10 % when the edge is 10 %', () => {
    for (const spot of SPOTS) expect(measuredEdge(spot, 1000), spot.id).toBe('10.00');
  });
});

describe('odds', () => {
  const shown = (edge) => SAMPLES.map((spot) => oddsName(ENGLISH, oddsOf(spot, edge))).join(' ');

  it('are shown as they are paid', () => {
    expect(shown('standard')).toBe('35:1 17:1 11:1 8:1 6:1 5:1 2:1 1:1');
    expect(shown(1000)).toBe('33.2:1 16.1:1 10.4:1 7.55:1 5.84:1 4.7:1 1.85:1 0.9:1');
  });

  it('never exceed the standard ones, and are a ratio where no decimal is exact', () => {
    expect(shown(526)).toBe(shown('standard'));
    expect(shown(700)).toBe('34.34:1 16.67:1 10.78:1 7.835:1 6:1 4.89:1 1.945:1 289:300');
  });

  it('round winnings down to a chip, exactly', () => {
    expect(winningsOf(11, oddsOf(spotById('red'), 1000))).toBe(9);
    expect(winningsOf(100, oddsOf(spotById('17-20'), 1000))).toBe(1610);
    expect(winningsOf(999_999_999, oddsOf(spotById('17'), 531))).toBe(34_982_199_965);
  });
});
