import { type Chips, netResult, type RulesTypes, total } from '../../games/game.ts';
import { PAYING_OUT_CLOCK } from '../../games/shared/bet-then-deal.ts';
import type { Translator } from '../../i18n/translator.ts';
import type { Pen } from '../../render/canvas.ts';
import { drawAmountChip, drawChip, drawWinnings, type PlacedChip } from '../../render/chips.ts';
import type { Point } from '../../render/shapes.ts';
import type { Sight } from '../../web/live/protocol.ts';
import { chipText, LANDING_MS, soundChips } from '../betting.ts';
import { createDealtCards, type LaidCard } from '../dealt-cards.ts';
import { slowing } from '../easing.ts';
import type { Display, Room } from '../scene.ts';
import { createSlidingChips, SLIDE_MS } from '../sliding-chips.ts';
import type { Progress } from '../timeline.ts';
import { HOUSE, SHOE } from './furniture.ts';

/** A sight, and whether the felt has its last result on it in place of the next round's bets. */
export interface Shown<T extends RulesTypes> {
  sight: Sight<T>;
  isResult: boolean;
}

/** One member's chips on one spot. */
export interface Stake {
  /** It names the same chips from the bet to the payout, so it should hold the round. */
  key: string;
  seat: number;
  isOwn: boolean;
  amount: Chips;
  /** It is null until the round is settled. */
  net: Chips | null;
  at: PlacedChip;
  /** Where its owner sits. */
  home: Point;
  /** There is no room for it, so it is seen only as it slides. */
  isHidden?: boolean;
}

export interface ShownGame<T extends RulesTypes> {
  /** The last round, while betting on the next is open. */
  resultIn(view: T['tableView']): { roundId: string; ownNet: Chips | null } | null;
  cardsIn(shown: Shown<T>): LaidCard[];
  stakesIn(shown: Shown<T>): Stake[];
  /** The cards lie where the next bets go, so they are swept away soon after the payout. */
  isSwept?: boolean;
  onTold?(before: Sight<T>, now: Sight<T>): void;
}

export interface Show<T extends RulesTypes> {
  /** The newest sight, whose cards are on their way. */
  laid(): Shown<T>;
  /** The newest sight whose cards have all been turned. Totals, results and the wallet come only from this one. */
  told(): Shown<T>;
  /** Whether the croupier still calls the result that has been told. */
  isCallingResult(): boolean;
  /** Takes the result off the felt. */
  sweep(): void;
  update(before: Sight<T>): void;
  /** The list of what each bet paid, with the largest win first, for a while after a result. One bet needs no list. */
  slip(lines: { words: string; net: Chips }[]): Display['slip'];
  draw(pen: Pen): void;
}

const PAYOUT = { tellMs: 400, rakeAtMs: 700, restMs: 1000, lingerMs: 2500, listedMs: 7000 };
const SLIDING_SIZE = 56;
/** An amount cannot be read on a smaller chip. */
const SMALLEST_WITH_AMOUNT = 64;

/** A result while it is on the felt. */
interface Payout {
  roundId: string;
  stage: 'waiting' | 'raked' | 'paid' | 'collected';
  isNews: boolean;
  isListed: boolean;
  release?(): void;
}

export function createShow<T extends RulesTypes>(room: Room<T>, game: ShownGame<T>): Show<T> {
  const { timeline, sound } = room;
  const [cards, sliding] = [createDealtCards(room), createSlidingChips(room)];
  let landings = new Map<string, Progress | undefined>();
  let lastRoundId = game.resultIn(room.sight.view)?.roundId;
  let payout: Payout | undefined =
    lastRoundId && !game.isSwept
      ? { roundId: lastRoundId, stage: 'collected', isNews: false, isListed: false }
      : undefined;
  let told = room.sight;
  /** Sights wait here, in order, for their cards to be turned. */
  const untold: { sight: Sight<T>; isDue: boolean }[] = [];

  const shown = (sight: Sight<T>): Shown<T> => ({
    sight,
    isResult: payout !== undefined && game.resultIn(sight.view)?.roundId === payout.roundId,
  });

  function release(): void {
    payout?.release?.();
    if (payout) payout.release = undefined;
  }

  function sweep(): void {
    release();
    payout = undefined;
  }

  /** The member's own next bet clears the felt at once, and the others' bets wait for the payout. */
  function sweepForBets(): void {
    const bets = game.stakesIn({ sight: room.sight, isResult: false });
    if (bets.some(({ isOwn }) => isOwn || payout?.stage === 'collected')) sweep();
  }

  function followChips(before: Stake[], now: Stake[]): void {
    const amountIn = (stakes: Stake[], key: string): Chips => stakes.find((stake) => stake.key === key)?.amount ?? 0;
    const added = now.filter(({ key, amount }) => amount > amountIn(before, key));
    const taken = before.filter(({ key, amount, net }) => net === null && amount > amountIn(now, key));
    landings = new Map(now.map(({ key }) => [key, landings.get(key)]));
    for (const { key } of added) landings.set(key, timeline.move(LANDING_MS));
    for (const { at, home, seat } of taken) sliding.send({ from: at, to: home, size: SLIDING_SIZE, seat });
    soundChips(sound, added, taken);
  }

  function payOut(paying: Payout): void {
    const stakes = (isPicked: (net: Chips) => boolean): Stake[] =>
      game.stakesIn(shown(told)).filter(({ net }) => net !== null && isPicked(net));
    const [losers, winners] = [() => stakes((net) => net < 0), () => stakes((net) => net > 0)];
    const at = (delayMs: number, run: () => void): void => timeline.after(delayMs, () => payout === paying && run());
    const size = SLIDING_SIZE;
    const payAtMs = PAYOUT.rakeAtMs + (losers().length > 0 ? SLIDE_MS : 0);
    const paidAtMs = payAtMs + (winners().length > 0 ? SLIDE_MS : 0);
    const endsAtMs = paidAtMs + PAYOUT.restMs + SLIDE_MS;

    paying.isListed = true;
    if ((game.resultIn(told.view)?.ownNet ?? 0) > 0) sound.play('win');
    at(PAYOUT.rakeAtMs, () => {
      paying.stage = 'raked';
      for (const { at: from, seat } of losers()) sliding.send({ from, to: HOUSE[room.layout], size, seat });
      if (losers().length > 0) sound.play('slide');
    });
    at(payAtMs, () => {
      for (const { at: to } of winners()) sliding.send({ from: HOUSE[room.layout], to, size });
      if (winners().length > 0) sound.play('payout');
    });
    at(paidAtMs, () => Object.assign(paying, { stage: 'paid' }));
    at(endsAtMs - SLIDE_MS, () => {
      paying.stage = 'collected';
      for (const { at: from, home, seat } of stakes((net) => net >= 0)) sliding.send({ from, to: home, size, seat });
      if (winners().length > 0) sound.play('slide');
    });
    at(endsAtMs, () => {
      release();
      sweepForBets();
    });
    at(PAYOUT.listedMs, () => Object.assign(paying, { isListed: false }));
    at(endsAtMs + PAYOUT.lingerMs, () => (game.isSwept ? sweep() : Object.assign(paying, { isNews: false })));
  }

  function tell(): void {
    while (untold[0]?.isDue) {
      const before = told;
      told = untold.shift()?.sight ?? told;
      if (payout && shown(told).isResult && !shown(before).isResult) payOut(payout);
      game.onTold?.(before, told);
    }
  }

  function drawStake(pen: Pen, { key, seat, isOwn, amount, net, at, isHidden }: Stake): void {
    const stage = net === null ? 'waiting' : payout?.stage;
    if (isHidden || stage === 'collected' || (stage !== 'waiting' && (net ?? 0) < 0)) return;
    const chip = { ...at, y: at.y - at.size * 0.5 * (1 - slowing(landings.get(key)?.() ?? 1)) };
    if (stage === 'paid' && net) drawWinnings(pen, { ...at, x: at.x - at.size * 0.22 });
    if (isOwn && at.size >= SMALLEST_WITH_AMOUNT) drawAmountChip(pen, chip, seat, chipText(room.t, amount));
    else drawChip(pen, chip, seat);
  }

  sweepForBets();
  return {
    laid: () => shown(room.sight),
    told: () => shown(told),
    isCallingResult: () => shown(told).isResult && payout?.isNews === true,
    sweep,
    update(before) {
      const [cardsBefore, stakesBefore] = [game.cardsIn(shown(before)), game.stakesIn(shown(before))];
      const result = game.resultIn(room.sight.view);
      const isNew = result !== null && result.roundId !== lastRoundId;
      if (isNew || !result) sweep();
      else sweepForBets();
      if (isNew) {
        lastRoundId = result.roundId;
        payout = {
          roundId: lastRoundId,
          stage: 'waiting',
          isNews: true,
          isListed: false,
          release: room.holdClock(PAYING_OUT_CLOCK),
        };
      }
      followChips(stakesBefore, game.stakesIn(shown(room.sight)));
      const waitMs = cards.follow(cardsBefore, game.cardsIn(shown(room.sight))) + (isNew ? PAYOUT.tellMs : 0);
      const waiting = { sight: room.sight, isDue: waitMs === 0 };
      untold.push(waiting);
      if (waiting.isDue) return tell();
      timeline.after(waitMs, () => {
        waiting.isDue = true;
        tell();
      });
    },
    slip(lines) {
      const listing = payout;
      if (!listing?.isListed || lines.length < 2) return undefined;
      return {
        title: room.t('betting.panel.net', netResult(total(lines.map(({ net }) => net)))),
        lines: lines
          .toSorted((a, b) => b.net - a.net)
          .map(({ words, net }) => ({ words, amount: room.t.signed(net), isGain: net >= 0 })),
        dismiss: () => Object.assign(listing, { isListed: false }),
      };
    },
    draw(pen) {
      for (const stake of game.stakesIn(shown(room.sight))) drawStake(pen, stake);
      // A card that is dimmed would tell of a loss before the card that causes it.
      const dimmed = game.cardsIn(shown(told)).flatMap(({ key, isDimmed }) => (isDimmed ? key : []));
      const laid = game.cardsIn(shown(room.sight)).map((card) => ({ ...card, isDimmed: dimmed.includes(card.key) }));
      cards.draw(pen, laid, SHOE[room.layout]);
      sliding.draw(pen);
    },
  };
}

export const netText = (t: Translator, net: Chips | null): string | null =>
  net === null ? null : t('betting.panel.net', netResult(net));
