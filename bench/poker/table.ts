import { type Context, isHousePlayer, isRefusal } from '../../src/games/game.ts';
import type { PokerAction } from '../../src/games/poker/actions.ts';
import type { PokerConfig } from '../../src/games/poker/config.ts';
import { poker } from '../../src/games/poker/rules.ts';
import { pokerConfig } from '../../src/games/poker/settings.ts';
import { deciderOf, type PokerSeat, type PokerState } from '../../src/games/poker/table/state.ts';
import { VARIANT_IDS, VARIANTS, type VariantId } from '../../src/games/poker/variants.ts';
import type { PokerSeatView } from '../../src/games/poker/views.ts';
import { seatOf } from '../../src/games/shared/state.ts';
import { openContext, seeded } from '../../test/support/context.ts';
import { resolveSettings } from '../../test/support/settings.ts';

/** `after` gives the table as an action would leave it. Only the local best response uses it. */
export type Strategy = (view: PokerSeatView, after: (action: PokerAction) => PokerState) => PokerAction;

export interface Session {
  /** A table's `stakes`. */
  stakes: string;
  /** In dealer's choice, the game of every hand. */
  game?: { variant: VariantId; isWild: boolean };
  /** At hold'em and Omaha, this draws the first button and takes the luck of the cards out of the member's winnings. */
  isLuckRemoved?: boolean;
  buyIn?: 'least' | 'most';
  house?: Partial<PokerConfig['house']>;
}

/** Called before each decision that a house player makes while the member is in the hand. */
export type Watcher = (state: PokerState, seat: PokerSeat) => void;

export const MEMBER = { id: '1', name: 'Member', username: 'member' };

export const HOLDEM: Session = { stakes: 'holdem-low' };
export const OMAHA: Session = { stakes: 'omaha-low' };
export const SHARP_HOLDEM: Session = { stakes: 'holdem-high' };
export const SHARP_OMAHA: Session = { stakes: 'omaha-high' };
export const choice = (variant: VariantId, isWild = false): Session => ({
  stakes: 'dealers-choice',
  game: { variant, isWild },
});

export const EVERY_GAME = new Map([
  ['no-limit holdem', HOLDEM],
  ['pot-limit omaha', OMAHA],
  ['no-limit holdem, sharp', SHARP_HOLDEM],
  ['pot-limit omaha, sharp', SHARP_OMAHA],
  ...VARIANT_IDS.map((id) => [id, choice(id)] as const),
  ...VARIANT_IDS.filter((id) => VARIANTS[id].allowsWild).map((id) => [`wild ${id}`, choice(id, true)] as const),
]);

const DEFAULTS = resolveSettings([]);

export function shuffled(size: number, chance: () => number): number[] {
  const order: number[] = [];
  for (let card = 0; card < size; card++) {
    const place = Math.floor(chance() * (card + 1));
    order.push(order[place] ?? card);
    order[place] = card;
  }
  return order;
}

/**
 * One member at a new table with the default settings, topped up to their buy-in before every hand. Yields the table
 * as each hand ends. No clock takes any time.
 */
export function* handsOf(session: Session, strategy: Strategy, seed: number, watch?: Watcher): Generator<PokerState> {
  const defaults = pokerConfig(DEFAULTS, session.stakes);
  const config = { ...defaults, house: { ...defaults.house, ...session.house } };
  const buyIn = session.buyIn === 'least' ? config.minBuyIn : config.maxBuyIn;
  const cardChance = seeded(2 * seed);
  let houseChance = seeded(2 * seed + 1);
  const packs = new Map<string, number[]>();
  const pack = (label: string, size: number): number[] => {
    if (!packs.has(label)) packs.set(label, shuffled(size, cardChance));
    return packs.get(label) as number[];
  };
  const lot = (count: number): number => (session.isLuckRemoved ? Math.floor(cardChance() * count) : 0);
  const context: Context<PokerConfig> = openContext({ config, pack, lot, chance: () => houseChance() });
  let state = poker.open(context);

  function after(action: PokerAction, player = MEMBER): PokerState {
    const result = poker.act(state, { player, wallet: Number.MAX_SAFE_INTEGER }, action, context);
    if (isRefusal(result)) throw new Error(`${JSON.stringify(action)} was refused: ${result.refused}`);
    return result.state;
  }

  function act(action: PokerAction, player = MEMBER): void {
    state = after(action, player);
  }

  function playOn(): void {
    const seat = deciderOf(state);
    if (seat && state.phase === 'choosing' && session.game) act({ type: 'pick', ...session.game }, seat.player);
    else if (seat && !isHousePlayer(seat.player.id)) act(strategy(poker.seatView(state, MEMBER.id), after));
    else {
      if (seat) watch?.(state, seat);
      // A house player who went broke is replaced before the next hand.
      const clocks = poker.clocks(state);
      const clock = clocks.find(({ key }) => key.startsWith('vacancy')) ?? clocks[0];
      state = poker.expire(state, clock?.key ?? '', context).state;
    }
  }

  act({ type: 'sit' });
  for (;;) {
    const missing = buyIn - (seatOf(state, MEMBER.id) as PokerSeat).chips;
    const least = poker.seatView(state, MEMBER.id).buyIn?.least ?? Number.POSITIVE_INFINITY;
    if (missing >= least) act({ type: 'addChips', amount: { kind: 'chips', chips: missing } });
    const before = state.handsDealt;
    packs.clear();
    // With a seed for each hand, two ways to play meet the same luck even after a hand in which they differed.
    if (session.isLuckRemoved) houseChance = seeded(cardChance() * 2 ** 32);
    while (state.handsDealt === before || state.phase !== 'result') playOn();
    yield state;
  }
}

export function* take<Item>(items: Iterable<Item>, count: number): Generator<Item> {
  let taken = 0;
  for (const item of items) {
    yield item;
    if (++taken === count) return;
  }
}
