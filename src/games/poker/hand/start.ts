import type { Chips, PlayerId } from '../../game.ts';
import type { PokerEvent } from '../events.ts';
import { gatherBets, putIn, record } from './chips.ts';
import type { Hand, HandPlayer, HandRules, Play } from './state.ts';

interface Entrant {
  id: PlayerId;
  stack: Chips;
  ante: Chips;
}

export interface HandSetup {
  rules: HandRules;
  /** The players are listed clockwise from the button's left. */
  players: Entrant[];
  /** The blinds in the order posted. `place` is an index into `players`. A straddle counts as one more big blind. */
  blinds: { place: number; kind: 'smallBlind' | 'bigBlind'; amount: Chips }[];
  /** The place that acts first, unless up cards decide. */
  opener: number;
  /**
   * Dead antes all go to the main pot. Otherwise a player who is short of the ante wins only that much from each rival.
   */
  areAntesDead: boolean;
}

/** Posts the antes and blinds. The hand then waits for its first cards. */
export function startHand(setup: HandSetup, events: PokerEvent[]): Play {
  const hand: Hand = {
    rules: setup.rules,
    players: setup.players.map(newPlayer),
    stage: 'deal',
    turn: setup.opener,
    street: -1,
    board: [],
    deadChips: 0,
    currentBet: 0,
    lastRaise: 0,
    fullBets: 0,
    lastTurner: 0,
    stock: { pack: 0, position: 0, only: null },
    muck: [],
    moves: [],
    result: null,
  };
  const play = { hand, events };
  postAntes(play, setup);
  for (const { place, kind, amount } of setup.blinds) {
    const player = hand.players[place] as HandPlayer;
    record(play, player, kind, putIn(player, amount));
    // The others call the full blind even when it is short.
    hand.currentBet = Math.max(hand.currentBet, amount);
  }
  return play;
}

function postAntes(play: Play, { players, areAntesDead }: HandSetup): void {
  const { hand, events } = play;
  hand.players.forEach((player, place) => {
    const amount = putIn(player, players[place]?.ante ?? 0);
    if (amount > 0) events.push({ type: 'ante', audience: 'everyone', playerId: player.id, amount });
    if (areAntesDead) {
      hand.deadChips += amount;
      Object.assign(player, { bet: 0, paid: 0 });
    }
  });
  gatherBets(play);
}

function newPlayer({ id, stack }: Entrant): HandPlayer {
  return {
    id,
    startingStack: stack,
    stack,
    bet: 0,
    credit: 0,
    paid: 0,
    returned: 0,
    status: 'live',
    actedAt: null,
    cards: [],
    isShown: false,
  };
}
