import type { Chips } from '../../../game.ts';
import { isInPosition, RIVER, type Situation } from './situation.ts';
import { COMMITTING, openingSize } from './starters.ts';

/** Bets on the flop, the turn and the river, and raises of them, as shares of the pot. Two players' ranges are wide, so bets start smaller. */
const BET_SHARES = { headsUp: [0.33, 0.55, 0.9], otherwise: [0.5, 0.6, 0.9] };
const RAISE_SHARE = 0.9;
/** The river has a second size, of this many pots or all in, if that is at least the lesser number of pots. */
const OVERBET = { pots: 2.2, least: 1.4 };
/** Before the flop a raise is to this many times the bet, and once more for each player who has matched it. */
const TIMES_THE_BET = { overLimpers: 3, inPosition: 2.8, outOfPosition: 3.4 };
/** A third raise, or a later one, is to this many times the bet. */
const LATER_RAISES = 2.3;
/** With this many big blinds or fewer, the first raise is all in. */
export const PUSH_STACK = 12;
/** A bet that would leave less than this share of the called pot is all in. */
const LEAST_LEFT = 0.3;

function sizeBeforeFlop(situation: Situation): Chips {
  const { game, bigBlind, rivals, raises, currentBet, reach } = situation;
  const matched = rivals.filter(({ hasActed, bet }) => hasActed && bet === currentBet).length;
  if (raises === 0 && reach <= PUSH_STACK * bigBlind) return reach;
  const opening = matched === 0 ? openingSize(game, reach / bigBlind) : TIMES_THE_BET.overLimpers + matched;
  const reraise = TIMES_THE_BET[isInPosition(situation) ? 'inPosition' : 'outOfPosition'] + matched;
  const again = raises === 1 ? reraise : LATER_RAISES;
  const to = currentBet * (raises === 0 ? opening : again);
  return to > COMMITTING * reach ? reach : to;
}

function sizeOnBoard({ street, dealtIn, pot, toCall, currentBet, reach }: Situation): Chips {
  const shares = BET_SHARES[dealtIn === 2 ? 'headsUp' : 'otherwise'];
  const added = (pot + toCall) * (toCall > 0 ? RAISE_SHARE : (shares[street - 1] as number));
  return reach - currentBet - added < LEAST_LEFT * (pot + toCall + 2 * added) ? reach : currentBet + added;
}

/** The total that a sharp player would bet or raise to. It does not depend on the cards, so it gives nothing away. */
export function usualSize(situation: Situation): Chips {
  const { game, street, bigBlind, pot, toCall, currentBet, reach } = situation;
  const wanted = street === 0 ? sizeBeforeFlop(situation) : sizeOnBoard(situation);
  const step = Math.ceil(bigBlind / 2);
  const rounded = Math.max(currentBet + bigBlind, Math.ceil(wanted / step) * step);
  return Math.min(rounded, reach, game === 'omaha' ? currentBet + pot + toCall : reach);
}

/** The larger of the river's two bets, or null where the limit or the stacks leave no room for it. */
export function overbetSize({ game, street, pot, toCall, reach }: Situation): Chips | null {
  if (game === 'omaha' || street !== RIVER || toCall > 0 || reach < OVERBET.least * pot) return null;
  return Math.min(reach, Math.round(OVERBET.pots * pot));
}
