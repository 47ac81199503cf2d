// Paces one round on the page: the spin, and then the payout.
import type { RouletteRulesTypes } from '../../games/roulette/rules.ts';
import type { ResultView } from '../../games/roulette/views.ts';
import type { Pocket } from '../../games/roulette/wheel.ts';
import { PAYING_OUT_CLOCK } from '../../games/shared/bet-then-deal.ts';
import type { Room } from '../scene.ts';
import type { Progress } from '../timeline.ts';
import { knocks, MEETS_FRETS_MS, SPIN_MS } from './ball.ts';
import type { Payout } from './felt.ts';

type RouletteRoom = Room<RouletteRulesTypes>;

export interface Spin {
  pocket: Pocket;
  hasLanded(): boolean;
  /** How far the wheel has got. With reduced motion it stands still throughout. */
  spunMs(): number;
  /** The table waits for the spin from now on. Its clock for that starts a moment after the spin does. */
  hold(): void;
  stop(): void;
}

/** The ball is seen in its pocket for this long before the felt comes back. */
const RESULT_MS = 1200;

export function startSpin({ sight, timeline, sound, holdClock }: RouletteRoom, pocket: Pocket): Spin {
  // A page that opens in mid-spin joins it where it has got to.
  const rolling = sight.clocks.find(({ key }) => key === 'rolling');
  const missedMs = rolling ? Math.max(0, rolling.durationMs - rolling.leftMs) : 0;
  const turned = timeline.move(SPIN_MS, -missedMs);
  const leftMs = MEETS_FRETS_MS - missedMs;
  const hush = leftMs > 0 ? sound.roll(leftMs, leftMs / MEETS_FRETS_MS) : undefined;
  let [hasLanded, isOver] = [false, false];
  let release: (() => void) | undefined;

  for (const { sound: name, atMs, strength } of knocks().filter((knock) => knock.atMs > missedMs))
    timeline.after(atMs - missedMs, () => sound.play(name, strength));
  timeline.after(SPIN_MS - missedMs, () => {
    hasLanded = true;
  });
  timeline.after(SPIN_MS + RESULT_MS - missedMs, stop);

  function stop(): void {
    if (isOver) return;
    isOver = true;
    hush?.();
    release?.();
  }

  return {
    pocket,
    hasLanded: () => hasLanded,
    spunMs: () => turned() * SPIN_MS,
    hold() {
      if (!isOver) release ??= holdClock('rolling');
    },
    stop,
  };
}

export interface ShownPayout extends Payout {
  marked: Progress;
  isListed(): boolean;
  closeList(): void;
}

const PAYOUT = { markMs: 400, rakeAtMs: 700, rakeMs: 1400, payMs: 700, restMs: 1100, collectMs: 500 };
const LISTED_MS = 7000;

export function startPayout({ you, timeline, sound, holdClock }: RouletteRoom, { seats }: ResultView): ShownPayout {
  const stacks = seats.flatMap(({ index, player, bets }) =>
    bets.map((bet) => ({ ...bet, seat: index, isOwn: player.id === you.id })),
  );
  const [hasLosers, winners] = [
    stacks.some(({ winnings }) => winnings === null),
    stacks.filter(({ winnings }) => winnings !== null),
  ];
  const payAtMs = PAYOUT.rakeAtMs + (hasLosers ? PAYOUT.rakeMs : 0);
  const listAtMs = payAtMs + (winners.length > 0 ? PAYOUT.payMs : 0);
  const collectAtMs = listAtMs + PAYOUT.restMs;
  let isListed = false;
  const setListed = (value: boolean) => (): void => {
    isListed = value;
  };

  timeline.after(PAYOUT.markMs, () => sound.play('drop', 0.5));
  if (hasLosers) timeline.after(PAYOUT.rakeAtMs, () => sound.play('rake'));
  if (winners.length > 0) timeline.after(payAtMs + PAYOUT.payMs / 2, () => sound.play('payout'));
  if (seats.some(({ player, net }) => player.id === you.id && net > 0))
    timeline.after(listAtMs, () => sound.play('win'));
  timeline.after(listAtMs, setListed(true));
  timeline.after(listAtMs + LISTED_MS, setListed(false));
  timeline.after(collectAtMs + PAYOUT.collectMs, holdClock(PAYING_OUT_CLOCK));

  return {
    stacks,
    marked: timeline.move(PAYOUT.markMs),
    raked: timeline.move(PAYOUT.rakeMs, PAYOUT.rakeAtMs),
    paid: timeline.move(PAYOUT.payMs, payAtMs),
    collected: timeline.move(PAYOUT.collectMs, collectAtMs),
    isListed: () => isListed,
    closeList: setListed(false),
  };
}
