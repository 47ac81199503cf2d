// The spots that take the member's chips, and the moves that play their hands.
import { sideRackOf } from '../../games/blackjack/betting.ts';
import { priceOf } from '../../games/blackjack/decisions.ts';
import type { Decision } from '../../games/blackjack/moves.ts';
import { offeredSideBets, sideBetName } from '../../games/blackjack/side-bets/catalogue.ts';
import type { BlackjackConfig, BlackjackSeatView } from '../../games/blackjack/views.ts';
import type { Chips } from '../../games/game.ts';
import type { Amount } from '../../games/shared/amount.ts';
import { chipRack } from '../../games/shared/table-bets.ts';
import { chairFor } from '../chairs.ts';
import type { Spot } from '../house-table/seating.tsx';
import type { Hint, Move } from '../scene.ts';
import type { BlackjackRoom, ShownTable } from './layout.ts';
import { type Plan, sharedPlace } from './plan.ts';
import { MAIN_KEY, sideBetPay, sideKey } from './words.ts';

/** A phone shows the first two in the rack's place, which keeps the costly moves away from Stand. */
const KEYS: Record<Decision, string> = { surrender: 'U', split: 'P', double: 'D', hit: 'H', stand: 'S' };
const RACK_SIZE = 6;

/** A side bet may take smaller chips than the main bet does. */
export function rackOf(config: BlackjackConfig): Chips[] {
  const { minBet, maxBet, sideBets } = config;
  const sides = offeredSideBets(sideBets).flatMap((bet) => (bet.progressive ? [] : sideRackOf(bet, config)));
  const main = chipRack({ least: minBet, most: maxBet, smallestAtMost: minBet });
  return [...new Set([...sides, ...main])].sort((a, b) => a - b).slice(0, RACK_SIZE);
}

export function spotsOf(
  { t, you, act }: BlackjackRoom,
  { sight: { view, seatView }, isResult }: ShownTable,
  plan: Plan,
  sweep: () => void,
): Spot[] {
  const { config } = view;
  const moment = seatView?.moment;
  const bet = (amount: Amount): void => void act({ type: 'bet', amount }, moment);
  const chair = chairFor(you, view);
  const place = plan.place(chair);
  const isCovered = isResult && view.lastRound?.seats.some(({ index }) => index === chair);
  const main: Spot = {
    ...{ name: t('live-blackjack.mainBet'), key: MAIN_KEY, box: seatView ? place : sharedPlace(place).spot },
    held: seatView?.seat.bet ?? 0,
    badge: t('live-betting.pays', { odds: '1:1' }),
    terms: { limit: config.maxBet },
    uncover: isCovered ? sweep : undefined,
    // Only `bet` seats a watcher.
    add: (chip) => (seatView ? void act({ type: 'addChip', chip }, moment) : bet({ kind: 'chips', chips: chip })),
    // Side bets cannot stay without the main bet.
    takeBack: () => void act({ type: 'clear' }, moment),
    type: bet,
  };
  const sides = offeredSideBets(config.sideBets).map(
    ({ id, about, progressive }, at): Spot => ({
      ...{ name: sideBetName(t, id), key: sideKey(at), box: plan.sideSpot(at), price: progressive?.price },
      held: seatView?.seat.sideBets.find((side) => side.id === id)?.stake ?? 0,
      badge: sideBetPay(t, id, config),
      terms: { about: t(about) },
      add: (chip) => void act({ type: 'sideBet', id, chip }, moment),
      takeBack: () => void act({ type: 'dropSideBet', id }, moment),
    }),
  );
  return [main, ...sides];
}

/** The buttons keep their places throughout a hand. None works while `isCurrent` is false, when a card is on its way. */
export function playMoves(
  { t, act, sight, layout }: BlackjackRoom,
  view: BlackjackSeatView,
  isCurrent: boolean,
): Move[] {
  const { moment, moves, seat, config } = view;
  if (view.phase === 'insurance') {
    const insure = (isTaken: boolean): Move => ({
      ...{ label: t(isTaken ? 'blackjack.buttons.insure' : 'blackjack.buttons.decline'), key: isTaken ? 'I' : 'N' },
      isMain: !isTaken,
      isEnabled: isCurrent && moves.includes('insure') && (!isTaken || view.insurancePrice <= sight.wallet),
      run: () => void act({ type: 'insure', isTaken }, moment),
    });
    return [insure(true), insure(false)];
  }
  const decisions = layout === 'wide' ? decisionsAt(config).toReversed() : decisionsAt(config);
  return decisions.map((type) => ({
    ...{ label: t(`blackjack.buttons.${type}`), key: KEYS[type], isMain: type === 'stand' },
    isEnabled: isCurrent && moves.includes(type) && priceOf(type, seat.bet) <= sight.wallet,
    run: () => void act({ type }, moment),
  }));
}

const decisionsAt = ({ surrender }: BlackjackConfig): Decision[] =>
  (Object.keys(KEYS) as Decision[]).filter((type) => surrender || type !== 'surrender');

/** The keys that are not on a button while betting is open. */
export const keyHints = ({ t }: BlackjackRoom, config: BlackjackConfig): Hint[] => [
  { keys: MAIN_KEY, does: t('live-blackjack.mainBet') },
  ...offeredSideBets(config.sideBets).map(({ id }, at) => ({ keys: sideKey(at), does: sideBetName(t, id) })),
  ...decisionsAt(config).map((type) => ({ keys: KEYS[type], does: t(`blackjack.buttons.${type}`) })),
];
