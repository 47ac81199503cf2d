import { isRefusal, type PlayerId } from '../../game.ts';
import type { Card } from '../../shared/cards.ts';
import { requireSeat } from '../../shared/state.ts';
import { leaderOf } from '../hand/betting.ts';
import { potOf, potsOf } from '../hand/chips.ts';
import { mayYetDraw } from '../hand/dealing.ts';
import { betOptions } from '../hand/legality.ts';
import { named, publicCardsOf, rankIn } from '../hand/showdown.ts';
import { actorOf, type Hand, type HandPlayer, isLive, playerIn, variantOf } from '../hand/state.ts';
import { rankingOf, VARIANT_IDS } from '../variants.ts';
import type {
  HandPlayerView,
  HandView,
  Menu,
  NamedHand,
  Occupant,
  PhaseView,
  PokerSeatView,
  PokerTableView,
  PublicSeat,
  TournamentView,
  Turn,
} from '../views.ts';
import { playClock, seatClock, waitingOn } from './clocks.ts';
import { hasBetToMake, isOnMenu } from './decisions.ts';
import { houseWelcome, reasonToGo } from './house-seats.ts';
import { absenceOf, awaitedForNextHand } from './line-up.ts';
import { obstacleTo } from './outlook.ts';
import { buyInRange } from './seating.ts';
import { deciderOf, isMember, type PokerSeat, type PokerState, partOf } from './state.ts';

export function tableView(state: PokerState): PokerTableView {
  const phase = phaseView(state);
  const { tournament } = state;
  const isStill = tournament?.isDone || (phase.name === 'waiting' && (phase.on === 'players' || phase.on === 'pause'));
  return {
    moment: deciderOf(state)?.since ?? state.moment,
    config: state.config,
    phase,
    clockKey: isStill ? null : (playClock(state)?.key ?? null),
    seats: state.seats.map((seat) => publicSeat(state, seat)).sort((a, b) => a.index - b.index),
    hand: state.round && handView(state.round),
    house: houseWelcome(state),
    departures: [...state.departures],
    tournament: tournament && tournamentView(tournament),
  };
}

export function seatView(state: PokerState, playerId: PlayerId, table = tableView(state)): PokerSeatView {
  const seat = requireSeat(state, playerId);
  const hand = state.round?.hand;
  const part = hand && playerIn(hand, playerId);
  const turn = table.hand?.turn?.playerId === playerId ? table.hand.turn : null;
  const mayDraw = hand && part && mayYetDraw(hand, part);
  const cards = (part?.cards ?? []).map(({ card, face }, position) => ({
    card: face === 'blind' ? null : card,
    face,
    isSelected: Boolean(mayDraw) && seat.selected.includes(position),
  }));
  const seen = cards.map(({ card }) => card);
  const range = buyInRange(state, seat);
  return {
    moment: seat.since,
    table,
    // A break or a freeze comes before an empty stack, because no buy-in would be taken.
    seat: { ...publicSeat(state, seat), absence: seat.bar ?? absenceOf(state, seat) },
    cards,
    handSoFar: hand && part ? handSeen(hand, part, seen) : null,
    options: turn?.kind === 'bet' ? turn.options : null,
    draw: mayDraw ? { maxDiscards: hand.rules.maxDiscards, isTurn: turn?.kind === 'draw' } : null,
    menu: state.phase === 'choosing' && deciderOf(state) === seat ? menuOf(state) : null,
    checkFold: hasBetToMake(state, seat) && turn?.kind !== 'bet' && !seat.leaving ? { isOn: seat.checksOrFolds } : null,
    buyIn: state.tournament || isRefusal(range) ? null : range,
    heldBuyIn: seat.heldBuyIn,
    obstacle: seat.chips === 0 && !state.tournament ? obstacleTo(state, seat) : null,
    isSittingOut: seat.isSittingOut,
    wishedChair: seat.wishedChair,
    place: seat.place,
    timeouts: seat.timeouts,
    seatClockKey: seatClock(state, seat)?.key ?? null,
  };
}

function tournamentView({ news, blinds, isLevelDue, isDone }: NonNullable<PokerState['tournament']>): TournamentView {
  return { ...news, blinds, isLevelDue, isBetweenHands: isDone };
}

function phaseView(state: PokerState): PhaseView {
  const name = state.phase;
  if (name === 'waiting') return { name, on: waitingOn(state) };
  if (name === 'result') {
    const awaited = state.tournament?.isDone ? [] : awaitedForNextHand(state);
    return { name, waitingFor: awaited.map(({ player }) => player.id) };
  }
  return name === 'choosing' ? { name, ...menuOf(state) } : { name };
}

function menuOf(state: PokerState): Menu {
  const { isWild } = state;
  const games = VARIANT_IDS.map((variant) => ({ variant, isEnabled: isOnMenu(variant, isWild) }));
  return { dealerId: (deciderOf(state) as PokerSeat).player.id, isWild, games };
}

function publicSeat(state: PokerState, seat: PokerSeat): PublicSeat {
  const part = partOf(state, seat);
  const absence = absenceOf(state, seat);
  return {
    index: seat.index,
    player: seat.player,
    portrait: seat.portrait,
    stack: part?.stack ?? seat.chips,
    adding: part ? seat.chips - part.startingStack : 0,
    absence: absence && absence === seat.bar ? 'sittingOut' : absence,
    isLeaving: !state.tournament && (isMember(seat) ? seat.leaving : reasonToGo(state, seat)) !== null,
  };
}

export function handView({ id, lineUp, hand }: NonNullable<PokerState['round']>): HandView {
  const { variant, isWild, betting } = hand.rules;
  const pots = hand.result ? [] : potsOf(hand);
  return {
    roundId: id,
    variant,
    isWild,
    ranking: rankingOf(variant, isWild),
    limit: betting.limit,
    minBet: betting.minBet,
    street: hand.street,
    button: (lineUp.at(-1) as Occupant).index,
    players: hand.players.map((player, place) => playerView(hand, player, lineUp[place] as Occupant)),
    board: [...hand.board],
    pots: pots.map(({ amount, eligible }) => ({ amount, eligible: eligible.map((player) => player.id) })),
    pot: potOf(hand),
    currentBet: hand.currentBet,
    turn: turnOf(hand),
    leaderId: variantOf(hand).family === 'noPeek' ? (leaderOf(hand)?.id ?? null) : null,
    moves: [...hand.moves],
    result: hand.result,
  };
}

/** The best hand that the visible cards of a player make with the board. */
function handSeen(hand: Hand, player: HandPlayer, seen: readonly (Card | null)[]): NamedHand | null {
  const cards = seen.filter((card) => card !== null);
  return player.status === 'folded' || cards.length === 0 ? null : named(rankIn(hand, cards));
}

function playerView(hand: Hand, player: HandPlayer, occupant: Occupant): HandPlayerView {
  const moves = hand.moves.filter(({ playerId }) => playerId === player.id);
  const last = moves.at(-1);
  const cards = publicCardsOf(player);
  const won = hand.result?.players.find(({ playerId }) => playerId === player.id)?.won ?? 0;
  return {
    index: occupant.index,
    player: occupant.player,
    portrait: occupant.portrait,
    stack: player.stack,
    bet: player.bet - player.credit,
    paid: player.paid,
    status: isLive(player) && player.stack === won ? 'allIn' : player.status,
    cards,
    showing: handSeen(hand, player, cards),
    lastMove: last && (last.street === hand.street || !isLive(player)) ? last : null,
    drawn: moves.filter(({ kind }) => kind === 'draw').map(({ amount }) => amount),
  };
}

function turnOf(hand: Hand): Turn | null {
  const playerId = actorOf(hand).id;
  if (hand.stage === 'bet') return { kind: 'bet', playerId, options: betOptions(hand) };
  if (hand.stage === 'draw') return { kind: 'draw', playerId, maxDiscards: hand.rules.maxDiscards };
  return hand.stage === 'turnOver' ? { kind: 'turnOver', playerId } : null;
}
