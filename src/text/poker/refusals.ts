import type { SeatRefusal } from '../../games/game.ts';
import type { PokerRefusal } from '../../games/poker/actions.ts';
import { chips, listOf, plural } from '../format.ts';
import { VARIANT_NAMES } from './names.ts';

const NO_RAISE = {
  short: 'Calling takes all your chips, so you cannot raise.',
  unopposed: 'Nobody has the chips to call a raise.',
  notReopened: 'You have acted, and an all-in for less than a full raise does not let you raise again.',
  capped: 'This betting round has had all its raises.',
};

export function pokerRefusal(refusal: Exclude<PokerRefusal, SeatRefusal>): string {
  switch (refusal.refused) {
    case 'noFunds':
      return `That takes ${chips(refusal.needed)}, and you have ${chips(refusal.wallet)}. Bring less, or try lower stakes. \`/daily\` gives free chips.`;
    case 'cannotCheck':
      return `There is a bet to you, so you cannot check. **Call ${chips(refusal.toCall)}** or **Fold**.`;
    case 'nothingToCall':
      return 'There is no bet to call. **Check** stays in for free.';
    case 'cannotRaise':
      return `${NO_RAISE[refusal.why]} You can still stay in the hand, or fold.`;
    case 'raiseTooSmall':
      return `That is too little. The least you can make it is ${chips(refusal.least)}.`;
    case 'raiseTooLarge':
      return `That is too much. The most you can make it is ${chips(refusal.most)}.`;
    case 'raiseNotListed':
      return `Bets come in fixed sizes here. You can make it ${listOf(refusal.totals.map(chips), 'or')}.`;
    case 'houseInSeat':
      return 'Table full, but a house player will make room for you after this hand if you **Ask for the seat**.';
    case 'noHousePlayer':
      return 'No house player is left to ask. Press **Join** if a seat is free.';
    case 'buyInOutOfRange':
      return `You can bring from ${chips(refusal.least)} to ${chips(refusal.most)} to this table. \`min\` and \`max\` work too.`;
    case 'stackFull':
      return `You can add chips once your stack is below ${chips(refusal.maxBuyIn)}, the largest buy-in here.`;
    case 'overAllowance': {
      const { allowance, least } = refusal;
      const advice = allowance < least ? `This table takes at least ${chips(least)}.` : 'Bring that or less.';
      return `Your loss limit lets you bring ${plural(allowance, 'more chip')} to a table. ${advice}`;
    }
    case 'confirmLeave':
      return 'Leave now? That folds your hand, and what you have put in the pot stays there.';
    case 'confirmAllIn':
      return `Put in all your ${plural(refusal.chips, 'chip')}? You cannot take them back.`;
    case 'notYourTurn':
      return 'It is not your turn. Your seat panel says **Your turn** when it is; **My seat** opens it.';
    case 'notInHand':
      return 'You have nothing to decide in this hand. Wait for the next deal.';
    case 'noDraw':
      return 'You have no draw to make now. Your cards become buttons on your seat panel when you do.';
    case 'tooManyDiscards':
      return `You may discard at most ${plural(refusal.most, 'card')}. Tap a selected card to keep it.`;
    case 'notDealer':
      return 'Only the dealer picks the game. The deal moves one seat after each hand.';
    case 'notWithWild':
      return `${VARIANT_NAMES[refusal.variant]} has no wild cards. Switch **Deuces wild** off, or pick another game.`;
    case 'cannotDeal':
      return 'No hand can be dealt just now: play is paused, or too few players are left. The table says when it can.';
  }
}
