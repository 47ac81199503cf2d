import type { BlackjackAction } from '../../src/games/blackjack/actions.ts';
import { dealerKey } from '../../src/games/blackjack/dealing.ts';
import { openHandOf } from '../../src/games/blackjack/moves.ts';
import { blackjack } from '../../src/games/blackjack/rules.ts';
import type {
  BlackjackConfig,
  BlackjackContext,
  BlackjackSeat,
  BlackjackState,
  Hand,
} from '../../src/games/blackjack/state.ts';
import { type Actor, isRefusal, type Step } from '../../src/games/game.ts';
import { type Card, DECK } from '../../src/games/shared/cards.ts';
import { openContext, seeded } from '../../test/support/context.ts';
import { wishesFor } from './basic-strategy.ts';

const BET = 100;
const MEMBER: Actor = { player: { id: '1', name: 'Basic', username: 'basic' }, wallet: 1_000_000 };
/** More than any one step deals. */
const CARDS_AHEAD = 4;

export interface Tally {
  rounds: number;
  /** The house's share of the main bet. */
  edge: number;
  standardError: number;
}

/** One member plays basic strategy through the tables' rules. The tally counts what the movements do to their wallet. */
export function simulator(config: BlackjackConfig, seed: number): (rounds: number) => Tally {
  const random = seeded(seed);
  const shoe = [...Array(config.decks * DECK.length).keys()];
  let shuffled = 0;
  const context: BlackjackContext = openContext({ config, pack: shuffleAhead });
  let state: BlackjackState = blackjack.open(context);
  let [net, played, sum, sumOfSquares] = [0, 0, 0, 0];

  /** Fisher-Yates from the front, but only as far as the round has dealt. */
  function shuffleAhead(): number[] {
    for (; shuffled < state.dealt + CARDS_AHEAD; shuffled += 1) {
      const other = shuffled + Math.floor(random() * (shoe.length - shuffled));
      const card = shoe[other] as number;
      shoe[other] = shoe[shuffled] as number;
      shoe[shuffled] = card;
    }
    return shoe;
  }

  function take(taken: Step<BlackjackState>): void {
    state = taken.state;
    for (const { kind, amount } of taken.movements) {
      if (kind === 'stake') net -= amount;
      if (kind === 'payout') net += amount;
    }
  }

  function attempt(action: BlackjackAction): boolean {
    const result = blackjack.act(state, MEMBER, action, context);
    if (!isRefusal(result)) take(result);
    return !isRefusal(result);
  }

  function playHand(): void {
    const seat = state.seats[0] as BlackjackSeat;
    const wishes = wishesFor((seat.hands[openHandOf(seat)] as Hand).cards, state.dealer[0] as Card);
    if (!wishes.some((type) => attempt({ type }))) throw new Error('Every wish was refused');
  }

  function playRound(): void {
    shuffled = 0;
    net = 0;
    if (!attempt({ type: 'bet', amount: { kind: 'chips', chips: BET } }) || !attempt({ type: 'ready' })) {
      throw new Error('The bet was refused');
    }
    if (state.phase === 'insurance') attempt({ type: 'insure', isTaken: false });
    while (state.phase === 'playing') playHand();
    while (state.phase === 'dealer') take(blackjack.expire(state, dealerKey(state), context));
    sum += net;
    sumOfSquares += net * net;
  }

  return (rounds) => {
    for (let round = 0; round < rounds; round += 1) playRound();
    played += rounds;
    const mean = sum / played;
    const variance = sumOfSquares / played - mean * mean;
    return { rounds: played, edge: -mean / BET, standardError: Math.sqrt(variance / played) / BET };
  };
}
