import type { Odds } from '../../games/roulette/odds.ts';
import type { RouletteConfig } from '../../games/roulette/views.ts';
import { lines } from '../../platform/text.ts';
import { chips } from '../format.ts';
import { oddsName } from './names.ts';

/** Each kind of bet, with one spot of that kind to take the odds from. */
const BETS = [
  { sample: '17', name: 'Straight', covers: 'one number', typed: '`17`' },
  { sample: '17-20', name: 'Split', covers: 'two that touch', typed: '`17-20`' },
  { sample: '16-17-18', name: 'Street or trio', covers: 'three', typed: '`street 16`, `0-1-2`' },
  { sample: '17-18-20-21', name: 'Corner', covers: 'four', typed: '`corner 17`' },
  { sample: '0-00-1-2-3', name: 'Top line', covers: '0, 00, 1, 2, 3', typed: '`top line`' },
  { sample: '13-14-15-16-17-18', name: 'Six line', covers: 'two streets', typed: '`13-18`' },
  { sample: 'dozen1', name: 'Dozen or column', covers: 'twelve', typed: '`2nd 12`, `column 2`' },
  { sample: 'red', name: 'Red, black, odd, even, low or high', covers: 'eighteen', typed: '`red`, `1-18`' },
];

export function rouletteRules(
  config: RouletteConfig,
  termsOf: (spotId: string) => { odds: Odds; edgePercent: number },
): string[] {
  const edge = (spotId: string): string => `${termsOf(spotId).edgePercent.toFixed(2)} %`;
  const topLine = edge('0-00-1-2-3') === edge('17') ? '' : ` (${edge('0-00-1-2-3')} on the top line)`;
  return [
    lines(
      '## Roulette',
      'Bet on where the ball will land: 0, 00 or 1 to 36, each as likely as the next. ' +
        `Betting closes ${config.bettingSeconds} seconds after the first chip, or when everyone has pressed **Ready**. ` +
        'Until then you can take chips back.',
    ),
    lines(
      '### What bets pay',
      ...BETS.map(
        ({ sample, name, covers, typed }) => `- **${oddsName(termsOf(sample).odds)}** ${name} (${covers}): ${typed}`,
      ),
      '',
      'The last two are outside bets, and lose on 0 and 00. A win returns your stake too; winnings round down to a chip.',
    ),
    lines(
      '### Limits',
      `- Smallest bet: ${chips(config.minChip)}`,
      `- Most on one spot: ${chips(config.maxInside)} inside, ${chips(config.maxOutside)} outside`,
      `- Most on one spin: ${chips(config.maxRound)}`,
      '',
      `The house edge is ${edge('17')}${topLine}.`,
    ),
  ];
}
