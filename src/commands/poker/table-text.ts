import { bold, countdown } from '../../discord/markdown.ts';
import type { Stage } from '../../discord/screen.ts';
import { isHousePlayer, SEAT_COUNT } from '../../games/game.ts';
import type {
  HandPlayerView,
  HandView,
  Occupant,
  PokerTableView,
  PublicSeat,
  ResultView,
  Turn,
} from '../../games/poker/views.ts';
import { type Card, cardsText } from '../../games/shared/cards.ts';
import type { Translator } from '../../i18n/translator.ts';
import { lines } from '../../platform/text.ts';
import { firstFew, netResult, seatColour } from '../wording.ts';
import { handName } from './hand-names.ts';
import { dotted, nameAmong, occupantName, playerName, progressName, sentences } from './wording.ts';

// The table's message and the panel both show this text.

const MOST_DEPARTURES = 3;
const MOST_NAMED_IN_QUEUE = 2;

/** The public table never gives away that a member is on a break, frozen or at their loss limit. */
const PUBLIC_ABSENCES = {
  waitingForChair: 'waitingForChair',
  noChips: 'noChips',
  sittingOut: 'sittingOut',
  break: 'sittingOut',
  frozen: 'sittingOut',
  lossLimit: 'sittingOut',
  newAccount: 'newAccount',
  waitingForBigBlind: 'waitingForBigBlind',
} as const;

/** Describes the hand if there is one, then every seat, and then who has left. */
export function tableText(t: Translator, view: PokerTableView): string {
  const { hand, seats, config } = view;
  const queue = seats.filter(({ index }) => index >= SEAT_COUNT).map((seat) => occupantName(t, seat));
  return lines(
    hand && handLine(t, hand, config.stakes.game === 'dealers-choice'),
    ...seatLines(t, view),
    queue.length > 0 && t('poker.table.queue', { names: t.list(firstFew(t, queue, MOST_NAMED_IN_QUEUE)) }),
    ...(hand?.result ? potLines(t, hand, hand.result) : []),
    ...departureNotes(t, view).map((note) => `-# ${note}`),
  );
}

function handLine(t: Translator, hand: HandView, isDealersChoice: boolean): string {
  const [main = 0, ...sides] = hand.pots.map(({ amount }) => amount);
  const variant = t(`poker.variants.${hand.variant}`);
  return dotted(
    isDealersChoice && bold(hand.isWild ? t('poker.table.wildVariant', { variant }) : variant),
    `${bold(progressName(t, hand))} ${cardsText(hand.board)}`.trimEnd(),
    !hand.result && t('poker.table.pot', { pot: hand.pot }),
    sides.length > 0 && t('poker.table.pots', { main, sides: t.list(sides.map(t.number)) }),
  );
}

function seatLines(t: Translator, { hand, seats }: PokerTableView): string[] {
  const lineOf = hand?.result ? resultLine : playingLine;
  const dealtIn = hand?.players.map((held) => {
    const seat = seats.find(({ player }) => player.id === held.player.id);
    return { index: held.index, line: lineOf(t, held, hand, seat) };
  });
  const idle = seats
    .filter((seat) => seat.index < SEAT_COUNT && !hand?.players.some(({ player }) => player.id === seat.player.id))
    .map((seat) => ({ index: seat.index, line: idleLine(t, seat, hand !== null) }));
  return [...(dealtIn ?? []), ...idle].sort((a, b) => a.index - b.index).map(({ line }) => line);
}

const nameAndStack = (t: Translator, occupant: Occupant & { stack: number }): string =>
  `${seatColour(t, occupant.index)} · ${occupantName(t, occupant)} ${t.number(occupant.stack)}`;

const faceUp = ({ cards }: HandPlayerView): Card[] => cards.filter((card) => card !== null);

/** Says what will change for this seat after the hand. A player who has left the table has no seat. */
function pendingChanges(t: Translator, seat: PublicSeat | undefined): string {
  if (!seat) return t('poker.seat.left');
  return dotted(
    seat.adding > 0 && t('poker.seat.adding', { amount: seat.adding }),
    seat.isMakingRoom ? t('poker.seat.makingRoom') : seat.isLeaving && t('poker.seat.leaving'),
  );
}

function idleLine(t: Translator, seat: PublicSeat, isHandOn: boolean): string {
  const why = seat.absence
    ? t(`poker.seat.absences.${PUBLIC_ABSENCES[seat.absence]}`)
    : isHandOn && t('poker.seat.inFromNextHand');
  return dotted(nameAndStack(t, seat), why, pendingChanges(t, seat));
}

function playingLine(t: Translator, held: HandPlayerView, hand: HandView, seat: PublicSeat | undefined): string {
  const { lastMove, drawn, status, showing, paid } = held;
  const [first = 0, second = 0, third = 0] = drawn;
  // A draw is not shown as a move, because draws have a label of their own that stays for the whole hand.
  const move =
    lastMove &&
    lastMove.kind !== 'draw' &&
    t(`poker.seat.moves.${lastMove.kind}`, { to: lastMove.to, timedOut: lastMove.timedOut });
  const isLeading = showing && hand.leaderId === held.player.id;
  return dotted(
    nameAndStack(t, held),
    held.index === hand.button && t('poker.seat.dealer'),
    cardsText(faceUp(held)),
    isLeading && t('poker.seat.leadsWith', { hand: handName(t, hand.ranking, showing, 'inSentence') }),
    drawn.length > 0 && t('poker.seat.drew', { draws: drawn.length, first, second, third }),
    move,
    paid > 0 && (!move || status === 'folded' || paid !== lastMove.to) && t('poker.seat.staked', { paid }),
    status === 'allIn' && t('poker.seat.allIn'),
    pendingChanges(t, seat),
  );
}

function resultLine(t: Translator, held: HandPlayerView, hand: HandView, seat: PublicSeat | undefined): string {
  const { net = 0, returned = 0 } = hand.result?.players.find(({ playerId }) => playerId === held.player.id) ?? {};
  const hasFolded = held.status === 'folded';
  const summary = dotted(
    nameAndStack(t, held),
    hasFolded && t('poker.seat.moves.fold', { timedOut: held.lastMove?.timedOut ?? false }),
    (net !== 0 || !hasFolded) && t('poker.seat.result', netResult(net)),
    returned > 0 && t('poker.seat.returned', { returned }),
    !seat && t('poker.seat.left'),
  );
  const shown = hand.result?.isShowdown && held.showing;
  if (!shown) return summary;
  const cards = faceUp(held);
  const hasSpareCards = hand.board.length > 0 || cards.length > 5;
  return lines(
    summary,
    `> ${cardsText(cards)} · ${handName(t, hand.ranking, shown)}`,
    hasSpareCards && `> ${t('poker.seat.plays', { cards: cardsText(shown.best) })}`,
  );
}

function potLines(t: Translator, { players, ranking }: HandView, { pots, isShowdown }: ResultView): string[] {
  const mainPot = pots.length > 1 ? 'main' : 'only';
  const sidePot = pots.length > 2 ? 'numberedSide' : 'side';
  return pots.map(({ amount, winners }, place) => {
    const pot = place === 0 ? mainPot : sidePot;
    const names = t.list(winners.map(({ playerId }) => nameAmong(t, players, playerId)));
    const facts = { names, isSplit: winners.length > 1, place, amount };
    const best = isShowdown && players.find(({ player }) => player.id === winners[0]?.playerId)?.showing;
    return best
      ? t(`poker.table.potWonWithHand.${pot}`, { ...facts, hand: handName(t, ranking, best, 'inSentence') })
      : t(`poker.table.potWon.${pot}`, facts);
  });
}

function departureNotes(t: Translator, { departures, house, phase }: PokerTableView): string[] {
  const notes = departures
    .flatMap(({ player, reason }) =>
      reason === 'noMembers'
        ? []
        : t(`poker.table.departures.${reason}`, { name: playerName(t, player, isHousePlayer(player.id)) }),
    )
    .slice(-MOST_DEPARTURES);
  // While the table waits for players, its call already says why there are no house players.
  const isExplained = phase.name === 'waiting' && phase.on === 'players';
  return house === 'overBudget' && !isExplained ? [...notes, t('poker.table.noHouse.overBudget')] : notes;
}

/** Says what the table is waiting for. `readerId` is given on a member's own panel, which addresses them as "you". */
export function callLine(view: PokerTableView, stage: Stage, readerId?: string): string {
  const { phase, hand, seats, house, clockKey } = view;
  const { t } = stage;
  const deadline = clockKey ? stage.deadline(clockKey) : undefined;
  const due = deadline ? t('poker.calls.deadline', { countdown: countdown(deadline) }) : '';
  switch (phase.name) {
    case 'waiting':
      return sentences(
        t(`poker.calls.waiting.${phase.on}`),
        phase.on === 'players' && house !== 'welcome' && t(`poker.table.noHouse.${house}`),
      );
    case 'choosing':
      return sentences(
        phase.dealerId === readerId
          ? t('poker.calls.yourDeal')
          : t('poker.calls.theirDeal', { name: nameAmong(t, seats, phase.dealerId) }),
        phase.isWild && t('poker.calls.deucesWild'),
        !isHousePlayer(phase.dealerId) && due,
      );
    case 'playing':
      return hand?.turn ? turnCall(t, hand, hand.turn, due, readerId) : t('poker.calls.dealingOut');
    case 'result':
      return deadline ? t('poker.calls.nextHand', { countdown: countdown(deadline) }) : t('poker.calls.nextHandSoon');
  }
}

function turnCall(t: Translator, { players }: HandView, turn: Turn, due: string, readerId: string | undefined): string {
  const whose = turn.playerId === readerId ? 'your' : 'their';
  const name = nameAmong(t, players, turn.playerId);
  if (turn.kind === 'turnOver') return t(`poker.calls.${whose}CardsTurn`, { name });
  if (isHousePlayer(turn.playerId)) return t('poker.calls.thinking', { name });
  const call =
    turn.kind === 'draw'
      ? t(`poker.calls.${whose}Draw`, { name, maxDiscards: turn.maxDiscards })
      : t(`poker.calls.${whose}Turn`, { name, toCall: turn.options.toCall });
  return sentences(call, due);
}
