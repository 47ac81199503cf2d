import type { SeatRefusal } from '../../games/game.ts';
import type { SpotRefusal } from '../../games/roulette/parse-spots.ts';
import type { RouletteRefusal } from '../../games/roulette/rules.ts';
import { chips, listOf, quoted } from '../format.ts';
import { noFunds } from '../tables.ts';
import { spotName } from './names.ts';

const EXAMPLES = 'Try `red`, `17`, `17-20`, `corner 17` or `2nd 12`, with commas between several.';

export const amountWithoutSpot = 'Say where the chips go too, as in `/roulette bet:red amount:100`.';

export function badSpot({ typed, why, nearest }: SpotRefusal): string {
  if (why === 'unreadable') return `${quoted(typed)} is not a spot on the felt. ${EXAMPLES}`;
  if (why === 'notOnWheel')
    return `${quoted(typed)} has a number that is not on the wheel, which has 0, 00 and 1 to 36.`;
  const names = nearest.map((spot) => `\`${spotName(spot)}\``);
  const advice = names.length > 0 ? `The nearest are ${listOf(names)}.` : EXAMPLES;
  return `${quoted(typed)} is not a spot: its numbers must touch on the felt. ${advice} Commas separate several bets.`;
}

export function rouletteRefusal(refusal: Exclude<RouletteRefusal, SeatRefusal>): string {
  switch (refusal.refused) {
    case 'noFunds':
      return noFunds(refusal);
    case 'bettingClosed':
      return 'No more bets on this spin. Betting opens again in a few seconds, when the ball has landed.';
    case 'belowMinimum':
      return `The smallest bet here is ${chips(refusal.least)}.`;
    case 'overSpotLimit': {
      const { spot, limit, held } = refusal;
      const most =
        spot.kind === 'straight'
          ? `That is too much on ${spot.id}. The most on one number`
          : `The most on ${spotName(spot)}`;
      return `${most} is ${chips(limit)}. You have ${chips(held)} there.`;
    }
    case 'overRoundLimit':
      return `The most on one spin is ${chips(refusal.limit)}. You have staked ${chips(refusal.held)}.`;
    case 'nothingPlaced':
      return 'You have no chips on the felt to take back.';
    case 'nothingToRepeat':
      return 'You have no earlier bets at this table to repeat. Place one with **Red**, **Black** or **Bet…**.';
    case 'alreadyRepeated':
      return 'Your last bets are already on the felt. Add to them with **Bet…**, or press **Ready**.';
  }
}
