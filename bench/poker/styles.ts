import { equity } from '../../src/games/poker/house/equity.ts';
import { isRaise, prospectOf, spotOf } from '../../src/games/poker/house/spot.ts';
import { STYLES, type Style } from '../../src/games/poker/house/styles.ts';
import { poker } from '../../src/games/poker/rules.ts';
import type { PokerState } from '../../src/games/poker/table/state.ts';
import type { Move, PokerSeatView } from '../../src/games/poker/views.ts';
import { seeded } from '../../test/support/context.ts';
import { judge } from '../targets.ts';
import { likeARegular } from './strategies.ts';
import { HOLDEM, handsOf, type Session, SHARP_HOLDEM, take } from './table.ts';
import { HANDS_A_TABLE } from './win-rate.ts';

type Measure = 'played' | 'raises' | 'bluffs';
type Tally = Record<Measure | 'hands' | 'decisions', number>;

/** From least to most. */
const ORDERS: Record<Measure, Style[]> = {
  played: ['rock', 'regular', 'gambler', 'drunk'],
  raises: ['rock', 'regular', 'gambler'],
  bluffs: ['rock', 'regular', 'gambler', 'drunk'],
};

/** A sharp drunk shows by calling, and bluffs no more than a gambler does. */
const SHARP_ORDERS: typeof ORDERS = { ...ORDERS, bluffs: ['rock', 'regular', 'gambler'] };

/** Judged from outside: the hand wins less than an even share against random cards. */
function isWeak(view: PokerSeatView, chance: () => number): boolean {
  if (!view.table.hand || !view.options) return false;
  const prospect = prospectOf(spotOf(view, view.table.hand, view.options));
  const rivals = prospect.rivals.map((rival) => ({ ...rival, tries: 1 }));
  return equity({ ...prospect, rivals }, 300, chance) < 1 / (rivals.length + 1);
}

/** Hold'em at default tables. `played` is a share of hands; `raises` and `bluffs` are shares of decisions. */
export function styleShares(session: Session, hands: number): Record<Style, Record<Measure, number>> {
  const byStyle = <Value>(value: (style: Style) => Value): Record<Style, Value> =>
    Object.fromEntries(STYLES.map((style) => [style, value(style)])) as Record<Style, Value>;
  const tallies = byStyle((): Tally => ({ hands: 0, decisions: 0, played: 0, raises: 0, bluffs: 0 }));
  const chance = seeded(1);
  const turns: { before: PokerState; playerId: string; style: Style }[] = [];

  for (let seed = 0; seed < hands / HANDS_A_TABLE; seed++) {
    const table = handsOf(session, likeARegular(chance), seed, (before, { player, style }) => {
      turns.push({ before, playerId: player.id, style: style as Style });
    });
    for (const { round } of take(table, HANDS_A_TABLE)) {
      for (const { before, playerId, style } of turns.splice(0)) {
        const earlier = before.round?.hand.moves ?? [];
        const own = round?.hand.moves.slice(earlier.length).filter((move) => move.playerId === playerId) ?? [];
        const tally = tallies[style];
        if (!earlier.some((move) => move.playerId === playerId && !move.kind.endsWith('Blind'))) {
          tally.hands++;
          if (own.some(({ street, amount }) => street === 0 && amount > 0)) tally.played++;
        }
        tally.decisions++;
        if (!isRaise(own[0] as Move)) continue;
        tally.raises++;
        if (isWeak(poker.seatView(before, playerId), chance)) tally.bluffs++;
      }
    }
  }
  return byStyle((style) => {
    const { hands: dealt, decisions, played, raises, bluffs } = tallies[style];
    return { played: played / dealt, raises: raises / decisions, bluffs: bluffs / decisions };
  });
}

export function benchStyles(scale: number): void {
  const hands = Math.ceil(10_000 * scale);
  console.log(`Casual styles, over ${hands} hands of hold'em`);
  judgeStyles(styleShares(HOLDEM, hands), ORDERS);
  console.log(`Sharp styles, over ${hands} hands of hold'em`);
  judgeStyles(styleShares(SHARP_HOLDEM, hands), SHARP_ORDERS);
}

function judgeStyles(shares: ReturnType<typeof styleShares>, orders: typeof ORDERS): void {
  const labels = { played: 'Hands played', raises: 'Decisions that bet or raise', bluffs: 'Decisions that bluff' };
  for (const [measure, order] of Object.entries(orders) as [Measure, Style[]][]) {
    const ranked = STYLES.toSorted((a, b) => shares[a][measure] - shares[b][measure]);
    const isOrdered = ranked.filter((style) => order.includes(style)).join() === order.join();
    const figures = STYLES.map((style) => `${style} ${(100 * shares[style][measure]).toFixed(1)} %`).join(', ');
    judge(
      labels[measure],
      figures,
      `${order.join(' < ')}, with ${order.at(-1)} highest of all`,
      isOrdered && ranked.at(-1) === order.at(-1),
    );
  }
}
