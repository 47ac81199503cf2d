import type { Chips } from '../../../game.ts';
import { chartFor } from './before-flop.ts';
import { raisingChances } from './raising.ts';
import { best, combine, shareOf } from './ranges.ts';
import { defenceAgainst, wagerFaced } from './situation.ts';
import { PUSH_STACK } from './sizing.ts';
import { stayingChances } from './staying.ts';
import { beliefOf, laterSteals, looseness, type Policy, stayingRange, type Turn } from './turn.ts';

/** A first raise of more big blinds than this is read as an all-in for a few times as much would be. */
const LARGE_OPEN = 5;
const LARGE_OPEN_AS_STACK = 4;
/** The raising charts come from a game with no bluffs after the flop, and this many times their hands won more in play. */
const WIDENING = 1.2;
/** Rivals who fold too often are raised more often: by this power of how seldom they stay in. */
const PRESSING = 0.6;
/** Each hundredth of the pot that later bluffs would take adds this many hundredths to the hands that raise first. */
const STEALING = 6;
/** Against players who have limped, this share of the chart raises. */
const AGAINST_LIMPERS = 0.75;
/** The shares of all hands that call the big blind instead of folding: from the small blind, and for each limper. */
const LIMPS = { smallBlind: 0.15, perLimper: 0.05 };
/** The small blind also only calls with this share of its raising hands, so that a call is not always weak. */
const LIMP_TRAPS = 0.08;

/**
 * How the actor would play every hand of their range, if a bet or raise would be to `to`. It gives a sharp player their
 * own move, and also tells them which hands a rival's move suggests.
 */
export function policyAt(turn: Turn, to: Chips): Policy {
  const { street, toCall, field, rivals, currentBet } = turn;
  if (street === 0 && turn.raises === 0) return openingPolicy(turn, to);
  const defence = toCall > 0 ? defenceAgainst(turn, wagerFaced(turn)) : 1;
  const ranges = rivals.map((rival) =>
    rival.bet === currentBet ? beliefOf(turn, rival).range : stayingRange(turn, rival, defence),
  );
  const equities = field.equities(ranges);
  const raises = to > currentBet ? raisingChances(turn, to, equities) : equities.map(() => 0);
  return { raises, stays: toCall > 0 ? stayingChances(turn, ranges, equities, raises) : equities.map(() => 1) };
}

/** Before the flop and before any raise, the charts decide. */
function openingPolicy(turn: Turn, to: Chips): Policy {
  const { game, hasAnte, bigBlind, dealtIn, actor, rivals, reach, toCall, field, pot, currentBet } = turn;
  const { range, leaning } = beliefOf(turn, actor);
  const limpers = rivals.filter(({ hasActed }) => hasActed).length;
  const key = { behind: dealtIn === 2 && limpers === 0 ? 0 : rivals.length, hasAnte };
  const isPush = to > (LARGE_OPEN + limpers) * bigBlind || reach <= PUSH_STACK * bigBlind;
  const chart = isPush
    ? chartFor(game, {
        ...key,
        action: 'push',
        stack: Math.min(reach, LARGE_OPEN_AS_STACK * Math.max(to, bigBlind)) / bigBlind,
      })
    : chartFor(game, { ...key, action: 'raise', stack: reach / bigBlind });
  const order = combine(chart, field.strength, (isListed, strength) => (isListed + strength) / 2);
  const loosest = Math.max(...rivals.map((rival) => looseness(turn, rival)));
  const stealing = isPush ? 1 : WIDENING * loosest ** -PRESSING * (1 + STEALING * laterSteals(turn));
  const share = shareOf(range, chart) * (limpers > 0 ? AGAINST_LIMPERS : 1) * stealing;

  const mayComplete = toCall > 0 && actor.bet > 0 && !isPush;
  const opened = best(range, order, to > currentBet ? share * leaning.opens : 0);
  const raises = mayComplete ? opened.map((chance) => chance * (1 - LIMP_TRAPS)) : opened;
  if (toCall === 0) return { raises, stays: raises.map(() => 1) };

  const limps = (mayComplete ? LIMPS.smallBlind : 0) + LIMPS.perLimper * limpers;
  const played = isPush ? share * leaning.opens : share * leaning.plays + limps;
  // A stack that cannot raise has nobody to scare, so its price decides.
  const priced = to > currentBet ? 0 : 1 - (2 * toCall) / pot;
  return { raises, stays: best(range, order, Math.max(played, priced)) };
}
