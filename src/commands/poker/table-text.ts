import { bold, smallPrint } from '../../discord/markdown.ts';
import { isHousePlayer, SEAT_COUNT } from '../../games/game.ts';
import { handName } from '../../games/poker/hand-names.ts';
import { noHouseWords, progressName } from '../../games/poker/names.ts';
import { joinedPots } from '../../games/poker/reading.ts';
import { VARIANTS } from '../../games/poker/variants.ts';
import type { HandPlayerView, HandView, PokerTableView, PotResult, PublicSeat } from '../../games/poker/views.ts';
import { type Card, cardsText } from '../../games/shared/cards.ts';
import type { Translator } from '../../i18n/translator.ts';
import { dotted, lines } from '../../platform/text.ts';
import { firstFew, seatMark, textWidth } from '../wording.ts';
import { nameAmong, occupantName, playerName } from './wording.ts';

// The table's message and the panel both show this text. Each seat gets one small line, so that six fit a phone.

const MOST_DEPARTURES = 3;
const MOST_NAMED = 2;
/** A name gets less room on a line that also has cards. */
const NAME_BESIDE_CARDS = 10;
/** This much fits a small line on a phone, after the seat's mark. */
const SEAT_LINE_WIDTH = 52;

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

/** Gives the outcome if there is one, then the hand, every seat, and who is waiting or has left. */
export function tableText(t: Translator, view: PokerTableView): string {
  const known = written.get(view);
  if (known?.t === t) return known.text;
  const text = writeTable(t, view);
  written.set(view, { t, text });
  return text;
}

/** The table's message and all its panels are made from one view, and most are in one language. */
const written = new WeakMap<PokerTableView, { t: Translator; text: string }>();

function writeTable(t: Translator, view: PokerTableView): string {
  const { hand, config } = view;
  return lines(
    hand && outcomeLines(t, hand),
    hand && handLine(t, hand, config.stakes.game === 'dealers-choice'),
    ...(hand && !hand.result ? handNotes(t, hand).map(smallPrint) : []),
    ...seatLines(t, view).map(smallPrint),
    ...comingsAndGoings(t, view).map(smallPrint),
  );
}

function handLine(t: Translator, hand: HandView, isDealersChoice: boolean): string {
  const variant = t(`poker.variants.${hand.variant}`);
  return dotted(
    // Until the hand is over, its hint says whether twos are wild.
    isDealersChoice && (hand.isWild && hand.result ? t('poker.table.wildVariant', { variant }) : variant),
    `${bold(progressName(t, hand))} ${cardsText(hand.board)}`.trimEnd(),
    !hand.result && t('poker.table.pot', { pot: hand.pot }),
  );
}

/** Says what is unusual about the game, and lists the side pots. In no peek, the hand to beat replaces the hint. */
function handNotes(t: Translator, { pots, variant, isWild, ranking, players, leaderId }: HandView): string[] {
  const [main = 0, ...sides] = pots.map(({ amount }) => amount);
  const leader = players.find(({ player }) => player.id === leaderId);
  const toBeat = leader?.showing && {
    mark: seatMark(leader.index),
    hand: handName(t, ranking, leader.showing, 'inSentence'),
  };
  const hint = isWild ? 'wild' : variant !== 'holdem' && variant !== 'draw5' && variant;
  const notes = [
    toBeat ? t('poker.table.toBeat', toBeat) : hint && t(`poker.hints.${hint}`),
    sides.length > 0 && t('poker.table.pots', { main, sides: t.list(sides.map(t.number)) }),
  ];
  return notes.flatMap((note) => note || []);
}

function seatLines(t: Translator, { hand, seats, tournament }: PokerTableView): string[] {
  const dealtIn = hand?.players.map((held) => {
    const seat = seats.find(({ player }) => player.id === held.player.id);
    const line = hand.result ? resultLine(t, held, hand, tournament !== null) : playingLine(t, held, hand, seat);
    // In a tournament an absent player is dealt in, so the others are told why they fold at once.
    const isAway = tournament && seat?.absence === 'sittingOut' && held.status === 'folded' && !held.lastMove?.timedOut;
    return { index: held.index, line: dotted(line, isAway && t('poker.seat.absences.sittingOut')) };
  });
  const idle = seats
    .filter((seat) => seat.index < SEAT_COUNT && !hand?.players.some(({ player }) => player.id === seat.player.id))
    .map((seat) => ({ index: seat.index, line: idleLine(t, seat, hand !== null) }));
  return [...(dealtIn ?? []), ...idle]
    .sort((a, b) => a.index - b.index)
    .map(({ index, line }) => `${seatMark(index)} ${line}`);
}

const faceUp = ({ cards }: HandPlayerView): Card[] => cards.filter((card) => card !== null);

const nameOn = (t: Translator, held: HandPlayerView): string =>
  occupantName(t, held, faceUp(held).length > 0 ? NAME_BESIDE_CARDS : undefined);

/** Says what will change for this seat after the hand. */
function pendingChange(t: Translator, { isLeaving, adding }: PublicSeat): string | false {
  return isLeaving ? t('poker.seat.leaving') : adding > 0 && t('poker.seat.adding', { amount: adding });
}

function idleLine(t: Translator, seat: PublicSeat, isHandOn: boolean): string {
  const why = seat.absence
    ? t(`poker.seat.absences.${PUBLIC_ABSENCES[seat.absence]}`)
    : isHandOn && t('poker.seat.inFromNextHand');
  return dotted(`${occupantName(t, seat)} ${t.number(seat.stack)}`, why, pendingChange(t, seat));
}

function playingLine(t: Translator, held: HandPlayerView, hand: HandView, seat: PublicSeat | undefined): string {
  const { lastMove, drawn, status, paid, stack, index } = held;
  // A draw is not shown as a move, because draws have a label of their own that stays for the whole hand.
  const move = lastMove && lastMove.kind !== 'draw' && t(`poker.seat.moves.${lastMove.kind}`, { to: lastMove.to });
  // The button decides who acts first only where the cards showing do not.
  const hasPosition = ['board', 'draw'].includes(VARIANTS[hand.variant].family);
  const lineWith = (opening: string, draws: number[]): string => {
    const [first = 0, second = 0, third = 0] = draws;
    return dotted(
      opening,
      hasPosition && !move && index === hand.button && t('poker.seat.dealer'),
      cardsText(faceUp(held)),
      draws.length > 0 && status !== 'folded' && t('poker.seat.drew', { draws: draws.length, first, second, third }),
      status === 'allIn' ? t('poker.seat.allIn', { paid }) : move,
    );
  };

  // On a crowded line the stack gives way if bets are of listed sizes, and then so do the earlier draws.
  const name = nameOn(t, held);
  const withStack = status === 'allIn' ? name : `${name} ${t.number(stack)}`;
  const opening = hand.limit === 'listed' ? name : withStack;
  const fuller = [lineWith(withStack, drawn), lineWith(opening, drawn)];
  const line = fuller.find((words) => textWidth(words) <= SEAT_LINE_WIDTH) ?? lineWith(opening, drawn.slice(-1));
  return dotted(markedIfLate(t, line, held), seat && pendingChange(t, seat));
}

const markedIfLate = (t: Translator, line: string, { lastMove }: HandPlayerView): string =>
  lastMove?.timedOut ? t('poker.seat.timedOut', { line }) : line;

function resultLine(t: Translator, held: HandPlayerView, hand: HandView, isTournament: boolean): string {
  const { net = 0 } = hand.result?.players.find(({ playerId }) => playerId === held.player.id) ?? {};
  // A bare 0 would read as an empty stack, which stood in its place during the hand.
  const change = net === 0 ? `±${t.number(0)}` : t.signed(net);
  const summary = `${nameOn(t, held)} ${isTournament ? stackAfter(t, held, net) : change}`;
  if (held.status === 'folded') return markedIfLate(t, dotted(summary, t('poker.seat.moves.fold')), held);
  const shown = hand.result?.isShowdown && held.showing;
  if (!shown) return summary;
  // Of six or seven cards only the five that play are given. Names go when several lines would wrap to hold them.
  const cards = faceUp(held).length > shown.best.length ? shown.best : faceUp(held);
  const isNamed = cards.length <= 2 || hand.players.filter(({ status }) => status !== 'folded').length <= 3;
  return dotted(summary, cardsText(cards), isNamed && handName(t, hand.ranking, shown, 'short'));
}

/** A tournament turns on stacks, so a result gives them where no cards take the room. A bare 0 would read as one. */
function stackAfter(t: Translator, held: HandPlayerView, net: number): string {
  const { stack } = held;
  if (stack === 0) return t('tournament-table.result.out');
  if (net === 0) return t.number(stack);
  return faceUp(held).length > 0 ? t.signed(net) : t('tournament-table.result.stack', { stack, net: t.signed(net) });
}

/** The first pot gets a sentence. Side pots share a small line, where their winners go by their marks. */
function outcomeLines(t: Translator, { players, ranking, result }: HandView): string | false {
  const [main, ...sides] = joinedPots(result?.pots ?? []);
  if (!main) return false;
  const winnersOf = ({ winners }: PotResult): HandPlayerView[] =>
    players.filter(({ player }) => winners.some(({ playerId }) => playerId === player.id));
  const marksOf = (pot: PotResult): string =>
    winnersOf(pot)
      .map(({ index }) => seatMark(index))
      .join('');

  const { winners, amount } = main;
  const names =
    winners.length > MOST_NAMED
      ? marksOf(main)
      : t.list(winners.map(({ playerId }) => nameAmong(t, players, playerId)));
  const facts = { names, isSplit: winners.length > 1, amount };
  const pot = sides.length > 0 ? 'main' : 'only';
  const best = result?.isShowdown && winnersOf(main)[0]?.showing;
  const hand = best && handName(t, ranking, best, 'inSentence');
  const shares = sides.map((side) =>
    t('poker.table.sidePot', {
      amount: side.amount,
      marks: marksOf(side),
      kicker: side.kicker?.replace('T', '10') ?? 'none',
    }),
  );
  return lines(
    hand
      ? t(`poker.table.potWonWithHand.${pot}`, {
          ...facts,
          hand: main.kicker ? t('poker.table.withKicker', { hand, rank: main.kicker }) : hand,
        })
      : t(`poker.table.potWon.${pot}`, facts),
    sides.length > 0 && smallPrint(t('poker.table.sidePots', { count: sides.length, shares: dotted(...shares) })),
  );
}

/** While a hand is on show there is room for one such line, and the queue comes first. */
function comingsAndGoings(t: Translator, { seats, hand, departures, house, phase, config }: PokerTableView): string[] {
  const notes = departures
    .flatMap(({ player, reason }) =>
      reason === 'noMembers'
        ? []
        : t(`poker.table.departures.${reason}`, { name: playerName(t, player, isHousePlayer(player.id)) }),
    )
    .slice(-MOST_DEPARTURES);
  // While the table waits for players, its call already says why there are no house players.
  const isExplained = phase.name === 'waiting' && phase.on === 'players';
  if (house === 'overBudget' && !isExplained) notes.push(noHouseWords(t, house, config));
  const queue = seats.filter(({ index }) => index >= SEAT_COUNT).map((seat) => occupantName(t, seat));
  if (queue.length > 0) notes.push(t('poker.table.queue', { names: t.list(firstFew(t, queue, 1)) }));
  return hand ? notes.slice(-1) : notes;
}
