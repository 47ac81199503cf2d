import { type Actor, isRefusal, type SeatAction } from '../../game.ts';
import { seatOf } from '../../shared/state.ts';
import type { PokerAction, PokerRefusal } from '../actions.ts';
import { addChips } from './buy-in.ts';
import { applyDecision, hasBetToMake } from './decisions.ts';
import { askForSeat, takeSeat } from './seating.ts';
import { type Draft, deciderOf, handInPlay, isMember } from './state.ts';

export function act(draft: Draft, by: Actor, action: PokerAction | SeatAction): PokerRefusal | null {
  const { state } = draft;
  const seat = seatOf(state, by.player.id);
  if (seat) Object.assign(seat, { player: by.player, presses: seat.presses + 1 });
  if (action.type === 'join') return sit(draft, by, { type: 'sit' });
  if (action.type === 'sit') return sit(draft, by, action);
  if (action.type === 'askForSeat') return askForSeat(state, by.player);
  if (!seat) return { refused: 'notSeated' };

  switch (action.type) {
    case 'addChips':
      return addChips(draft, seat, action.amount, by.wallet);
    case 'leave':
      if (hasBetToMake(state, seat) && !action.isSure && !seat.leaving) {
        return { refused: 'confirmLeave', moment: state.moment };
      }
      seat.leaving = { reason: 'left', folds: true };
      return null;
    case 'sitOut':
      seat.isSittingOut = action.isOn;
      return null;
    case 'checkFold':
      if (!hasBetToMake(state, seat)) return { refused: 'notInHand' };
      seat.checksOrFolds = action.isOn;
      return null;
    case 'moreTime':
      if (deciderOf(state) !== seat || handInPlay(state)?.stage !== 'bet') return { refused: 'notYourTurn' };
      state.hasMoreTime = true;
      return null;
    default:
      return applyDecision(draft, seat, action);
  }
}

function sit(
  draft: Draft,
  by: Actor,
  { buyIn, wantsHouse }: Extract<PokerAction, { type: 'sit' }>,
): PokerRefusal | null {
  const { state } = draft;
  const seat = takeSeat(state, by.player);
  if (isRefusal(seat)) return seat;
  if (wantsHouse !== undefined && state.seats.filter(isMember).length === 1) state.isHouseDeclined = !wantsHouse;
  return buyIn && seat.chips === 0 ? addChips(draft, seat, buyIn, by.wallet) : null;
}
