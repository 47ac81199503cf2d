import type { PlayerId } from '../../game.ts';
import { requireSeat } from '../../shared/state.ts';
import { mayYetDraw } from '../hand/dealing.ts';
import { playerIn } from '../hand/state.ts';
import { VARIANT_IDS } from '../variants.ts';
import type { Menu, PhaseView, PokerSeatView, PokerTableView, PublicSeat } from '../views.ts';
import { buyInRange } from './buy-in.ts';
import { playClock, seatClock, waitingOn } from './clocks.ts';
import { hasBetToMake, isOnMenu } from './decisions.ts';
import { handSeen, handView } from './hand-view.ts';
import { reasonToGo } from './house-seats.ts';
import { absenceOf } from './line-up.ts';
import { deciderOf, isMember, type PokerSeat, type PokerState, partOf } from './state.ts';

export function tableView(state: PokerState): PokerTableView {
  const phase = phaseView(state);
  const isStill = phase.name === 'waiting' && (phase.on === 'players' || phase.on === 'pause');
  return {
    moment: state.moment,
    config: state.config,
    phase,
    clockKey: isStill ? null : (playClock(state)?.key ?? null),
    seats: state.seats.map((seat) => publicSeat(state, seat)).sort((a, b) => a.index - b.index),
    hand: state.round && handView(state.round),
    house: state.isHouseDeclined ? 'declined' : state.housePlayers,
    canAskForSeat: !state.seats.every(isMember),
    departures: [...state.departures],
  };
}

export function seatView(state: PokerState, playerId: PlayerId): PokerSeatView {
  const seat = requireSeat(state, playerId);
  const table = tableView(state);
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
  return {
    moment: seat.since,
    table,
    seat: { ...publicSeat(state, seat), absence: absenceOf(state, seat) },
    cards,
    handSoFar: hand && part ? handSeen(hand, part, seen) : null,
    options: turn?.kind === 'bet' ? turn.options : null,
    draw: mayDraw ? { maxDiscards: hand.rules.maxDiscards, isTurn: turn?.kind === 'draw' } : null,
    menu: state.phase === 'choosing' && deciderOf(state) === seat ? menuOf(state) : null,
    checkFold: hasBetToMake(state, seat) && turn?.kind !== 'bet' && !seat.leaving ? { isOn: seat.checksOrFolds } : null,
    buyIn: buyInRange(state, seat),
    isSittingOut: seat.isSittingOut,
    timeouts: seat.timeouts,
    seatClockKey: seatClock(state, seat)?.key ?? null,
  };
}

function phaseView(state: PokerState): PhaseView {
  const name = state.phase;
  if (name === 'waiting') return { name, on: waitingOn(state) };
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
    isLeaving: (isMember(seat) ? seat.leaving : reasonToGo(state, seat)) !== null,
    isMakingRoom: seat.makesRoomFor !== null,
  };
}
