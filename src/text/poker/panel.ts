import { countdown } from '../../discord/markdown.ts';
import type { Absence, PokerSeatView } from '../../games/poker/views.ts';
import { cardsText, cardText } from '../../games/shared/cards.ts';
import { chips, walletLine } from '../format.ts';
import { seatColour } from '../tables.ts';
import { handName } from './hands.ts';
import { dotted, GAME_NAMES } from './names.ts';

// What only the member reads.

export function seatHeading({ seat, table }: PokerSeatView, wallet: number): string {
  const colour = seatColour(seat.index) || 'waiting for a chair';
  return `### Your seat: ${colour}\n-# ${dotted(GAME_NAMES[table.config.stakes.game], `Stack: ${chips(seat.stack)}`, walletLine(wallet))}`;
}

export function ownCardsLine({ cards, handSoFar, table }: PokerSeatView): string {
  const known = cards.flatMap(({ card }) => card ?? []);
  const blind = cards.length - known.length;
  const selected = cards.flatMap(({ card, isSelected }) => (card && isSelected ? cardText(card) : []));
  return dotted(
    `Your cards: ${known.length > 0 ? `**${cardsText(known)}**` : 'no peeking'}`,
    blind > 0 && `${blind} face down`,
    handSoFar && table.hand ? handName(table.hand.ranking, handSoFar) : blind === 0 && 'folded',
    selected.length > 0 && `to discard: ${selected.join(' ')}`,
  );
}

export function buyInPrompt({ least, most }: { least: number; most: number }, wallet: number): string {
  if (wallet < least) {
    return `The smallest buy-in here is ${chips(least)}, and you have ${chips(wallet)}. \`/daily\` gives free chips.`;
  }
  return `**Choose your buy-in,** from ${chips(least)} to ${chips(most)}. What is left comes back when you leave.`;
}

const ABSENCES: Record<Absence, string> = {
  waitingForChair: 'A house player will make room after this hand, and the chair is yours.',
  noChips: '',
  sittingOut: 'You are sitting out. Press **Deal me in** to play again.',
  break: 'You are on a break, so you are not dealt in. **Leave** returns your chips.',
  frozen: 'A moderator has frozen your account, so you are not dealt in. **Leave** returns your chips.',
  lossLimit: 'You have reached your loss limit, so you are not dealt in. **Leave** returns your chips.',
  newAccount: 'Your account is too new to play against other members, so you are not dealt in while they are.',
  waitingForBigBlind: 'You are dealt in when the big blind reaches you.',
};

/** What the member should know about their seat, most pressing first. */
export function seatNotes(view: PokerSeatView, seatDeadline: number | undefined): string[] {
  const { seat, table, timeouts, draw, checkFold, cards } = view;
  const isLastChance = timeouts > 0 && timeouts === table.config.maxTimeouts - 1;
  const isPlaying = cards.length > 0 && table.phase.name === 'playing';
  const absence = isPlaying
    ? view.isSittingOut && 'You sit out from the next hand.'
    : seat.absence && ABSENCES[seat.absence];
  // The clock also runs between any two hands, when it is no cause for alarm.
  const isIdle = seat.absence ? seat.absence !== 'waitingForBigBlind' : table.clockKey === null;
  const notes = [
    seat.isLeaving ? 'You leave when this hand ends, and your chips go back to your wallet.' : absence,
    isIdle && seatDeadline && `If you do nothing, your seat is freed ${countdown(seatDeadline)}.`,
    isLastChance && 'If you run out of time again, you are stood up with your chips.',
    checkFold?.isOn && 'On your turn you will check if that is free, and fold if not.',
    draw && !draw.isTurn && '-# You can tap the cards to throw now, ahead of your draw.',
  ];
  return notes.flatMap((note) => note || []);
}
