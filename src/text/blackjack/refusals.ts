import type { MoveRefusal } from '../../games/blackjack/moves.ts';
import type { BlackjackRefusal } from '../../games/blackjack/rules.ts';
import type { SeatRefusal } from '../../games/game.ts';
import { chips } from '../format.ts';
import { noFunds } from '../tables.ts';

const WITHOUT_FACTS: Record<MoveRefusal['refused'] | 'notOffered' | 'roundUnderWay', string> = {
  bettingClosed: 'The cards are out, so bets cannot change. Betting opens again when this round ends.',
  roundUnderWay: 'A round is under way, so nothing was staked. Press **Join** to take a seat, and bet when it ends.',
  needsMainBet: 'A side bet needs a main bet. Place one first, with a chip or **Bet…**.',
  notOffered: 'That side bet is not offered at this table. **Rules** lists those that are.',
  nothingPlaced: 'You have no chips on the felt to take back.',
  nothingToRepeat: 'You have no earlier bet at this table to repeat. Place one with **Bet…**.',
  noInsuranceNow: 'You have no insurance to decide. It is offered once, when the dealer shows an ace.',
  notDealtIn: 'You have no cards in this round. Bet when betting is open, and you are dealt in.',
  insuranceFirst: 'Hands are played once everyone has decided on insurance.',
  handsFinished: 'Your hand is finished. It is paid when the others and the dealer have played.',
  notTwoCards: 'Only a hand of two cards can be doubled. You can **Hit** or **Stand**.',
  noDoubleAfterSplit: 'A split hand cannot be doubled at this table. You can **Hit** or **Stand**.',
  notAPair: 'Only two cards of equal value can be split. You can **Hit** or **Stand**.',
  tooManyHands: 'You have four hands, which is the most. You can **Hit** or **Stand**.',
  noSurrender: 'This table has no surrender. You can **Hit** or **Stand**.',
  tooLateToSurrender: 'Only your first two cards can be surrendered, before any split. You can **Hit** or **Stand**.',
};

export function blackjackRefusal(refusal: Exclude<BlackjackRefusal, SeatRefusal>): string {
  switch (refusal.refused) {
    case 'noFunds':
      return noFunds(refusal);
    case 'cannotAfford':
      return `That takes ${chips(refusal.needed)} more, and you have ${chips(refusal.wallet)}. Your hand is as it was, and you can play it on without.`;
    case 'belowMinimum':
      return `The smallest bet here is ${chips(refusal.least)}.`;
    case 'overMaximum':
      return `The largest bet here is ${chips(refusal.limit)}. You have bet ${chips(refusal.held)}.`;
    case 'overSideLimit':
      return `The most on ${refusal.name} is ${chips(refusal.limit)}. You have ${chips(refusal.held)} there.`;
    default:
      return WITHOUT_FACTS[refusal.refused];
  }
}
