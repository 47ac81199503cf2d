import type { Absence, Departure, HandPlayerView, HandView, Move, PublicSeat } from '../../games/poker/views.ts';
import type { Card } from '../../games/shared/cards.ts';
import { cardsText } from '../../games/shared/cards.ts';
import { lines } from '../../platform/text.ts';
import { chips, listOf } from '../format.ts';
import { handName } from './hands.ts';
import { dotted, named, who, whoSits } from './names.ts';

// What the table says about each player.

const MOVES: Record<Move['kind'], (move: Move) => string> = {
  smallBlind: ({ to }) => `small blind ${chips(to)}`,
  bigBlind: ({ to }) => `big blind ${chips(to)}`,
  bringIn: ({ to }) => `brought in for ${chips(to)}`,
  fold: () => 'folded',
  check: () => 'checked',
  call: ({ to }) => `called ${chips(to)}`,
  bet: ({ to }) => `bet ${chips(to)}`,
  raise: ({ to }) => `raised to ${chips(to)}`,
  complete: ({ to }) => `completed to ${chips(to)}`,
  // Draws have a note of their own, which stays for the whole hand.
  draw: () => '',
  out: () => 'out',
};

const ABSENCES: Record<Absence, string> = {
  waitingForChair: 'waiting for a chair',
  noChips: 'choosing a buy-in',
  sittingOut: 'sitting out',
  break: 'sitting out',
  frozen: 'sitting out',
  lossLimit: 'sitting out',
  newAccount: 'too new to play against members',
  waitingForBigBlind: 'waiting for the big blind',
};

function plans(seat: PublicSeat | undefined): string {
  if (!seat) return 'left';
  const going = seat.isMakingRoom ? 'will make room after this hand' : seat.isLeaving && 'leaving';
  return dotted(seat.adding > 0 && `adding ${chips(seat.adding)}`, going);
}

const faceUp = ({ cards }: HandPlayerView): Card[] => cards.filter((card) => card !== null);

/** Someone who holds no cards. */
export function idleLine(seat: PublicSeat, isHandOn: boolean): string {
  const why = seat.absence ? ABSENCES[seat.absence] : isHandOn && 'in from the next hand';
  return dotted(`${whoSits(seat)} ${chips(seat.stack)}`, why, plans(seat));
}

export function playingLine(player: HandPlayerView, hand: HandView, seat: PublicSeat | undefined): string {
  const { lastMove, drawn, status, showing, paid } = player;
  const move = lastMove && MOVES[lastMove.kind](lastMove);
  return dotted(
    `${whoSits(player)} ${chips(player.stack)}`,
    player.index === hand.button && 'dealer',
    cardsText(faceUp(player)),
    showing && hand.leaderId === player.player.id && `leads with ${handName(hand.ranking, showing).toLowerCase()}`,
    drawn.length > 0 && `drew ${drawn.map((count) => count || 'none').join(', then ')}`,
    move && (lastMove.timedOut ? `${move} (out of time)` : move),
    paid > 0 && (!move || status === 'folded' || paid !== lastMove.to) && `${chips(paid)} staked`,
    status === 'allIn' && '**all in**',
    plans(seat),
  );
}

export function resultLine(player: HandPlayerView, hand: HandView, seat: PublicSeat | undefined): string {
  const { net = 0, returned = 0 } = hand.result?.players.find(({ playerId }) => playerId === player.player.id) ?? {};
  const outcome = net === 0 ? 'even' : `${net > 0 ? 'won' : 'lost'} ${chips(Math.abs(net))}`;
  const shown = hand.result?.isShowdown && player.showing;
  const cards = faceUp(player);
  const isChoice = hand.board.length > 0 || cards.length > 5;
  const summary = dotted(
    `${whoSits(player)} ${chips(player.stack)}`,
    player.status === 'folded' && (player.lastMove?.timedOut ? 'folded (out of time)' : 'folded'),
    (net !== 0 || player.status !== 'folded') && outcome,
    returned > 0 && `${chips(returned)} uncalled, returned`,
    !seat && 'left',
  );
  if (!shown) return summary;
  const name = `> ${cardsText(cards)} · ${handName(hand.ranking, shown)}`;
  return lines(summary, name, isChoice && `> Plays ${cardsText(shown.best)}`);
}

export function queueLine(waiting: PublicSeat[]): string {
  const others = waiting.length > 2 ? [`${waiting.length - 2} more`] : [];
  return `Waiting for a chair: ${listOf([...waiting.slice(0, 2).map(who), ...others])}`;
}

const DEPARTURES: Record<Departure['reason'], string> = {
  left: 'left',
  timeouts: 'ran out of time too often, and was stood up',
  idle: 'was away too long, and was stood up',
  noChips: 'left with no chips',
  asked: 'made room',
  off: 'stood up: house players are turned off',
  overBudget: "stood up: house players have lost the day's budget",
  noMembers: 'stood up',
};

export function departureLine({ player, reason }: Departure, isHouse: boolean): string {
  return `-# ${named(player, isHouse)} ${DEPARTURES[reason]}.`;
}
