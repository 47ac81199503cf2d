import type { Choice } from '../../discord/interaction.ts';
import { isRefusal } from '../../games/game.ts';
import { heldOn, limitOf } from '../../games/roulette/betting.ts';
import { oddsOf } from '../../games/roulette/odds.ts';
import { parseSpot } from '../../games/roulette/parse-spots.ts';
import { OUTSIDE_SPOTS, SPOTS, type Spot, spotsCovering } from '../../games/roulette/spots.ts';
import type { Bet, RouletteConfig } from '../../games/roulette/views.ts';
import { shortened } from '../../platform/text.ts';
import { spotFacts, spotName, spotWithOdds } from '../../text/roulette/names.ts';

const LONGEST_CHOICE = 100;

/** Completes the last spot of a list, keeping those before it. */
export function suggestSpots(typed: string, config: RouletteConfig, stacks: Bet[]): Choice[] {
  const earlier = typed.split(',').map((part) => part.trim());
  const last = earlier.pop() ?? '';
  return spotsFor(last).flatMap((spot) => {
    const value = [...earlier, spotName(spot)].join(', ');
    const facts = spotFacts(spot, limitOf(spot, config), heldOn(stacks, spot.id));
    const name = `${earlier.length > 0 ? '…, ' : ''}${spotWithOdds(spot, oddsOf(spot, config.houseEdge))} · ${facts}`;
    return value.length > LONGEST_CHOICE ? [] : [{ name: shortened(name, LONGEST_CHOICE), value }];
  });
}

function spotsFor(typed: string): Spot[] {
  if (typed === '') return [...OUTSIDE_SPOTS];
  const exact = parseSpot(typed);
  const read = isRefusal(exact)
    ? exact.nearest
    : exact.kind === 'straight'
      ? spotsCovering(exact.id, 'inside')
      : [exact];
  const text = typed.toLowerCase();
  const alike = SPOTS.filter((spot) => spot.id.startsWith(text) || spotName(spot).toLowerCase().includes(text));
  return [...new Set([...read, ...alike])];
}
