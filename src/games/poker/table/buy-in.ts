import type { Chips } from '../../game.ts';
import { type Amount, resolveAmount } from '../../shared/amount.ts';
import type { PokerRefusal } from '../actions.ts';
import { beginDecision, type Draft, type PokerSeat, type PokerState } from './state.ts';

/** An empty stack takes a full buy-in. Any other can be topped up, by a big blind or an ante at least. */
export function buyInRange({ config }: PokerState, { chips }: PokerSeat): { least: Chips; most: Chips } | null {
  const { stakes, minBuyIn, maxBuyIn } = config;
  const most = maxBuyIn - chips;
  const leastTopUp = stakes.game === 'dealers-choice' ? stakes.ante : stakes.bigBlind;
  return most > 0 ? { least: Math.min(most, chips === 0 ? minBuyIn : leastTopUp), most } : null;
}

export function addChips(draft: Draft, seat: PokerSeat, asked: Amount, wallet: Chips): PokerRefusal | null {
  const { state, context, movements } = draft;
  const range = buyInRange(state, seat);
  if (!range) return { refused: 'stackFull', maxBuyIn: state.config.maxBuyIn };
  const { least, most } = range;
  const { allowance } = context.standingOf(seat.player.id);
  const amount = resolveAmount(asked, { wallet, least, most: Math.max(least, Math.min(most, wallet, allowance)) });
  if (amount < least || amount > most) return { refused: 'buyInOutOfRange', least, most };
  if (amount > allowance) return { refused: 'overAllowance', allowance, least };
  if (amount > wallet) return { refused: 'noFunds', needed: amount, wallet };

  seat.chips += amount;
  movements.push({ kind: 'buyIn', playerId: seat.player.id, amount });
  beginDecision(state, seat);
  return null;
}
