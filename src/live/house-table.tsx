// The table that the scenes of card games against the house share: its furniture, the pace at which it shows a round,
// and the ways to sit down and bet at it. All places are in the units of render/'s pictures.
import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { type Chips, netResult, type Player, type RulesTypes, SEAT_COUNT, total } from '../games/game.ts';
import { type Amount, LONGEST_AMOUNT, parseAmount } from '../games/shared/amount.ts';
import { PAYING_OUT_CLOCK } from '../games/shared/bet-then-deal.ts';
import { nearestChip } from '../games/shared/table-bets.ts';
import type { Translator } from '../i18n/translator.ts';
import { dotted, shortened } from '../platform/text.ts';
import type { Pen } from '../render/canvas.ts';
import { drawCardBack } from '../render/cards.ts';
import { drawAmountChip, drawChip, drawWinnings, type PlacedChip } from '../render/chips.ts';
import { fittedName } from '../render/names.ts';
import {
  type Box,
  boxAround,
  centreOf,
  inset,
  line,
  type Paint,
  type Point,
  rectangle,
  text,
  widthOf,
} from '../render/shapes.ts';
import { brief, briefSigned } from '../render/standings/figures.ts';
import { colourOfNet, FONT, PALETTE, SMALLEST_TEXT, seatStyle } from '../render/theme.ts';
import type { Sight } from '../web/live/protocol.ts';
import { type BettingSeat, bettingMoves, chipText, sitDownMove, skipRoundMove } from './betting.ts';
import { createDealtCards, type LaidCard } from './dealt-cards.ts';
import { slowing } from './easing.ts';
import { FELT, type Layout } from './layout.ts';
import type { Display, Hint, Label, Move, Room, Target } from './scene.ts';
import { createSlidingChips, SLIDE_MS } from './sliding-chips.ts';
import type { Progress } from './timeline.ts';

/** The felt is then 975 by 1402 units on a phone, where the smallest text is 12 pixels, and 2133 by 757 on a wide screen. */
const ZOOM: Record<Layout, number> = { tall: 0.4, wide: 0.75 };
const WIDE_TABLE: Box = { x: 26, y: 6, width: 2081, height: 746 };
/** A phone has no room for the shoe and the house's chips, so they are just beyond its felt. */
const SHOE: Record<Layout, Point> = { tall: { x: 487, y: -110 }, wide: { x: 1975, y: 130 } };
const HOUSE: Record<Layout, Point> = { tall: { x: 487, y: -50 }, wide: { x: 230, y: 110 } };

export function onStage(layout: Layout, { x, y, width, height }: Box): Box {
  const zoom = ZOOM[layout];
  return { x: FELT[layout].x + x * zoom, y: FELT[layout].y + y * zoom, width: width * zoom, height: height * zoom };
}

/** Draws with the origin moved to `at`, and enlarged by `zoom`. */
export function drawAt(pen: Pen, at: Point, zoom: number, draw: () => void): void {
  pen.save();
  pen.translate(at.x, at.y);
  pen.scale(zoom, zoom);
  draw();
  pen.restore();
}

export const onFelt = (pen: Pen, layout: Layout, draw: () => void): void =>
  drawAt(pen, FELT[layout], ZOOM[layout], draw);

export function drawTable(pen: Pen, layout: Layout): void {
  const baize = { fill: PALETTE.baize, stroke: PALETTE.brass };
  if (layout === 'tall') {
    rectangle(pen, { x: -10, y: 0, width: 995, height: 1402 }, 0, { ...baize, lineWidth: 7 });
    return;
  }
  const rim = (by: number, paint: Paint): void =>
    rectangle(pen, inset(WIDE_TABLE, by), [50 - by, 50 - by, 240 - by, 240 - by], paint);
  rim(0, { fill: PALETTE.walnut, stroke: PALETTE.ink, lineWidth: 8 });
  rim(10, { stroke: PALETTE.walnutLight, lineWidth: 4 });
  rim(26, { ...baize, lineWidth: 4 });

  const wood = { fill: PALETTE.walnutDark, stroke: PALETTE.brassDark, lineWidth: 3 };
  rectangle(pen, boxAround(SHOE.wide, 122, 158), 14, wood);
  for (const y of [-7, 0, 7]) drawCardBack(pen, boxAround({ x: SHOE.wide.x, y: SHOE.wide.y + y }, 94, 120));
  const tray = boxAround(HOUSE.wide, 290, 118);
  rectangle(pen, tray, 12, wood);
  for (const [roll, count] of [9, 11, 8, 11, 10, 7].entries()) {
    for (let chip = 0; chip < count; chip += 1) {
      const edge = { x: tray.x + 12 + roll * 45, y: tray.y + 98 - chip * 9, width: 41, height: 9 };
      rectangle(pen, edge, 3, { fill: seatStyle(roll).colour, stroke: PALETTE.ink, lineWidth: 1.5 });
    }
  }
}

export interface Plate {
  index: number;
  player: Player;
  isOwn: boolean;
  isReady: boolean;
  /** What the member has staked, if the plate is to say so. */
  staked?: Chips;
  /** What they won or lost in the result that is shown. */
  net: Chips | null;
}

/** A plate that is this high has the amount on a line of its own. */
const TWO_LINES = 80;
/** The amount gives way if it would leave the name less than this. */
const NARROWEST_NAME = 56;

/** Draws a chair's mark with its member's name, or as an open seat if it has no `plate`. */
export function drawPlate(pen: Pen, t: Translator, box: Box, index: number, plate: Plate | undefined): void {
  const { y } = centreOf(box);
  const isHigh = box.height >= TWO_LINES;
  const size = isHigh ? 60 : 38;
  const [left, right] = [box.x + size + (isHigh ? 24 : 14), box.x + box.width - 16];
  const radius = Math.min(box.height / 2, 30);
  const font = FONT.name(32);
  pen.save();
  if (plate) {
    const outline = { stroke: plate.isOwn ? PALETTE.brassLight : PALETTE.brassDark, lineWidth: plate.isOwn ? 4 : 2 };
    rectangle(pen, box, radius, { fill: plate.isOwn ? PALETTE.claret : PALETTE.ink, ...outline });
  } else {
    pen.setLineDash([10, 8]);
    rectangle(pen, box, radius, { stroke: PALETTE.brassDark, lineWidth: 2.5 });
    const style = { font: FONT.label(SMALLEST_TEXT), colour: PALETTE.secondary, maxWidth: right - left };
    text(pen, t('live.seats.open'), { x: left, y }, { ...style, align: 'left' });
    pen.globalAlpha = 0.6;
  }
  drawChip(pen, { x: (box.x + left) / 2 - 1, y: y - 1, size }, index);
  pen.restore();
  if (!plate) return;

  const { player, isReady, staked, net } = plate;
  const amount = staked ? brief(t, staked) : net === null ? '' : briefSigned(t, net);
  const colour = staked || net === null ? PALETTE.brassLight : colourOfNet(net);
  const end = right - (isReady ? 38 : 0);
  const figure = isHigh || end - left - widthOf(pen, amount, font) >= NARROWEST_NAME ? amount : '';
  const rise = isHigh && figure ? 19 : 0;
  const room = end - left - (isHigh || !figure ? 0 : widthOf(pen, figure, font) + 10);
  text(
    pen,
    fittedName(pen, player, font, room),
    { x: left, y: y - rise },
    { font, colour: PALETTE.cream, align: 'left' },
  );
  text(pen, figure, { x: isHigh ? left : end, y: y + rise }, { font, colour, align: isHigh ? 'left' : 'right' });
  if (!isReady) return;
  line(pen, { x: right - 29, y }, { x: right - 18, y: y + 11 }, PALETTE.cream, 5);
  line(pen, { x: right - 21, y: y + 11 }, { x: right, y: y - 12 }, PALETTE.cream, 5);
}

export function drawKeyCap(pen: Pen, key: string, at: Point): void {
  rectangle(pen, boxAround(at, 32, 32), 7, { fill: PALETTE.inset, stroke: PALETTE.secondary, lineWidth: 1.5 });
  text(pen, key, at, { font: FONT.name(24), colour: PALETTE.secondary });
}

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
const LANDING_MS = 160;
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
    const loudness = (stakes: Stake[]): number => (stakes.some(({ isOwn }) => isOwn) ? 1 : 0.45);
    if (added.length > 0) sound.play('chip', loudness(added));
    if (taken.length > 0) sound.play('takeBack', loudness(taken));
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

/** A place on the felt where the member can put chips. */
export interface Spot {
  name: string;
  key: string;
  box: Box;
  held: Chips;
  /** What it pays. */
  badge: string;
  /** Its limit, or else what wins it, for a bet that its name does not explain. */
  terms: { limit: Chips } | { about: string };
  /** What a tap stakes, if that is not the chip in hand. */
  price?: Chips;
  /** Set while the last round's cards hide the spot. A tap then does this, and stakes nothing. */
  uncover?(): void;
  add(chip: Chips): void;
  takeBack(): void;
  /** For a spot that takes a typed amount. */
  type?(amount: Amount): void;
}

/** The table as the member has been shown it. */
export interface Seating {
  seats: { index: number; player: Player }[];
  own: BettingSeat | null;
  isBetting: boolean;
  rack: Chips[];
  minBet: Chips;
  spots: Spot[];
  chairBox(index: number): Box;
}

export interface Betting {
  chipInHand(seating: Seating): Chips;
  /** What to say of the spot in hand, or of a seat that is ready. */
  label(seating: Seating): Label | undefined;
  controls(seating: Seating, formHelp?: string): Pick<Display, 'rack' | 'moves' | 'moreMoves' | 'targets' | 'extra'>;
}

export const CHAIRS = [...Array(SEAT_COUNT).keys()];

const FIRST_CHIP = 100;
/** Taking a chair or sweeping the cards puts a betting spot under the finger, which a second tap must not reach. */
const SETTLING_MS = 600;

const freeChairs = ({ seats }: Pick<Seating, 'seats'>): number[] =>
  CHAIRS.filter((chair) => seats.every(({ index }) => index !== chair));

/** A watcher's chips have the colour of the chair that a bet would give them. */
export const chairFor = (you: Player, table: Pick<Seating, 'seats'>): number =>
  table.seats.find(({ player }) => player.id === you.id)?.index ?? freeChairs(table)[0] ?? 0;

export function createBetting<T extends RulesTypes>(room: Room<T>): Betting {
  let [picked, touched, settlesFrom, isTyping] = [0, '', Number.NEGATIVE_INFINITY, false];

  const chipInHand = ({ rack, minBet }: Seating): Chips => nearestChip(rack, picked || Math.max(FIRST_CHIP, minBet));
  function spotInHand({ spots }: Seating): Spot | undefined {
    const staked = spots.filter(({ held }) => held > 0);
    return staked.find(({ key }) => key === touched) ?? staked.at(-1);
  }

  const spotTarget = (seating: Seating, spot: Spot): Target => ({
    label: room.t('live-betting.betOn', { chip: spot.price ?? chipInHand(seating), bet: spot.name }),
    ...{ key: spot.key, box: onStage(room.layout, spot.box), isEnabled: seating.isBetting, isRepeatable: true },
    run() {
      if (performance.now() - settlesFrom < SETTLING_MS) return;
      touched = spot.key;
      spot.add(chipInHand(seating));
    },
    takeBack: () => seating.isBetting && spot.held > 0 && spot.takeBack(),
  });

  const coveredTarget = ({ box, uncover }: Spot): Target => ({
    label: room.t('live-betting.placeYourBets'),
    box: onStage(room.layout, box),
    run() {
      settlesFrom = performance.now();
      uncover?.();
    },
  });

  const chairTarget = ({ chairBox }: Seating, chair: number): Target => ({
    label: room.t('live-betting.takeChair', { number: chair + 1 }),
    box: onStage(room.layout, chairBox(chair)),
    run() {
      settlesFrom = performance.now();
      void room.act({ type: 'join', chair });
    },
  });

  return {
    chipInHand,
    label(seating) {
      const { t } = room;
      const spot = spotInHand(seating);
      if (seating.own?.seat.isReady) return { title: t('live.ready'), details: [t('live.waiting')] };
      if (!spot) return undefined;
      const { name: title, badge, terms, held } = spot;
      if ('about' in terms) return { title, badge, details: [terms.about] };
      const details = [t('live-betting.limit', terms), t('live-betting.held', { held })];
      return { title, badge, details, prompt: t('live-betting.thenReady') };
    },

    controls(seating, formHelp) {
      const { t, you, layout } = room;
      const { own, isBetting, spots } = seating;
      const [inHand, seat] = [spotInHand(seating), chairFor(you, seating)];
      // A seat with a bet cannot move.
      const chairs = inHand ? [] : freeChairs(seating);
      const nextChair = chairs.find((chair) => chair > seat) ?? chairs[0];
      const change =
        nextChair === undefined
          ? []
          : [{ ...chairTarget(seating, nextChair), label: t('live-betting.nextChair'), key: 'X' }];
      const typeBet: Move = {
        ...{ label: t('betting.buttons.bet'), key: 'A', isEnabled: isBetting },
        run() {
          isTyping = true;
        },
      };
      const takeBack: Move = {
        ...{ label: t('live.hints.takeBack'), key: 'Z', icon: 'undo', isEnabled: isBetting && inHand !== undefined },
        run: () => inHand?.takeBack(),
      };
      const closeForm = (): void => {
        isTyping = false;
        room.refresh();
      };
      // A key is pressed on purpose, so it still bets on a spot that is covered.
      const covered = spots.filter(({ uncover }) => uncover).map((spot) => spotTarget(seating, spot));
      // A phone has room for only one of the two.
      const [first, second] =
        layout === 'wide' ? [[typeBet, takeBack], []] : inHand ? [[takeBack], [typeBet]] : [[typeBet], [takeBack]];
      return {
        rack: {
          ...{ chips: seating.rack, inHand: chipInHand(seating), seat },
          pick(chip) {
            picked = chip;
          },
        },
        moves: own ? [...first, ...bettingMoves(room, own)] : [typeBet, sitDownMove(room)],
        moreMoves: [...covered, ...(own ? [...second, ...skipRoundMove(room, own), ...change] : [])],
        targets: [
          ...chairs.map((chair) => chairTarget(seating, chair)),
          ...spots.map((spot) => (spot.uncover ? coveredTarget(spot) : spotTarget(seating, spot))),
        ],
        extra: isTyping && isBetting && (
          <BetForm t={t} spots={spots.filter(({ type }) => type)} help={formHelp} close={closeForm} />
        ),
      };
    },
  };
}

export const bettingHints = (t: Translator): Hint[] => [
  { keys: t('live.keys.click'), does: t('live.hints.place') },
  { keys: t('live.keys.rightClick'), does: t('live.hints.takeBack') },
  { keys: t('live.keys.scroll'), does: t('live.hints.chip') },
  { keys: 'F1', does: t('live.menu.keys') },
];

const FIELD = { display: 'block', width: '100%', margin: '0.3em 0 0.8em', padding: '0.55em' };

/** Takes any amount that Discord's form does. */
function BetForm({
  t,
  spots,
  help,
  close,
}: {
  t: Translator;
  spots: Spot[];
  help?: string;
  close(): void;
}): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  const [problem, setProblem] = useState('');
  useLayoutEffect(() => {
    dialog.current?.showModal();
    // The deal takes the form away, and it must not come back with the next round.
    return close;
  }, []);

  function submit(form: HTMLFormElement): void {
    const fields = new FormData(form);
    const amount = parseAmount(`${fields.get('amount')}`, '', [t]);
    if ('refused' in amount) {
      setProblem(t(`general.badAmount.${amount.why}`, { typed: shortened(amount.typed, 20) }).replaceAll('`', ''));
      return;
    }
    spots[Number(fields.get('spot'))]?.type?.(amount);
    close();
  }

  return (
    // The page's own keys must not act on what is typed here.
    <dialog
      ref={dialog}
      onClose={close}
      onKeyDown={(event) => event.stopPropagation()}
      aria-label={t('live-betting.submit')}
    >
      <form
        onSubmit={(event) => {
          event.preventDefault();
          submit(event.currentTarget);
        }}
      >
        {spots.length > 1 && (
          <label>
            {t('live-betting.spot')}
            <select name="spot" style={FIELD}>
              {spots.map(({ name }, index) => (
                <option key={name} value={index}>
                  {name}
                </option>
              ))}
            </select>
          </label>
        )}
        <label>
          {dotted(t('betting.form.amount'), help)}
          <input
            name="amount"
            style={FIELD}
            required
            autocomplete="off"
            maxLength={LONGEST_AMOUNT}
            placeholder={t('betting.form.amountExample')}
          />
        </label>
        <p role="alert">{problem}</p>
        <div class="choices">
          <button type="button" class="move" onClick={close}>
            {t('general.confirm.cancel')}
          </button>
          <button type="submit" class="move main">
            {t('live-betting.submit')}
          </button>
        </div>
      </form>
    </dialog>
  );
}
