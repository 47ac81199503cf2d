// Draws what lies under the cards and chips: the dealer's total, the board, the side bets' spots and the chairs.
import { jackpotOf } from '../../games/blackjack/names.ts';
import { sideBetName } from '../../games/blackjack/side-bets/catalogue.ts';
import type { Chips } from '../../games/game.ts';
import type { Translator } from '../../i18n/translator.ts';
import { BOARD, drawRibbon, RIBBON_MIDDLE } from '../../render/blackjack/backdrop.ts';
import { drawTag, drawTotal, widthOfTotal } from '../../render/blackjack/pieces.ts';
import type { HandScene, SeatScene } from '../../render/blackjack/scene.ts';
import { dealerScene, positionScene, seatScene, tableScene } from '../../render/blackjack/scene-of.ts';
import { drawBoard } from '../../render/blackjack/table.ts';
import type { Pen } from '../../render/canvas.ts';
import { drawAmountChip } from '../../render/chips.ts';
import { centreOf, circle, inset, rectangle, text } from '../../render/shapes.ts';
import { brief, briefSigned } from '../../render/standings/figures.ts';
import { widthOf } from '../../render/text-size.ts';
import { colourOfNet, FONT, PALETTE, SMALLEST_TEXT } from '../../render/theme.ts';
import { chipText } from '../betting.ts';
import { CHAIRS, chairFor } from '../chairs.ts';
import { drawAt, drawKeyCap, drawPlate } from '../house-table/furniture.ts';
import { type BlackjackRoom, type LaidSeat, type LaidTable, layOut, type ShownTable, sideChip } from './layout.ts';
import { fan, type HandPlace, type SeatPlace, seatPlace } from './plan.ts';
import { MAIN_KEY, sideBetPay, sideKey } from './words.ts';

export interface Felt {
  laid: ShownTable;
  told: ShownTable;
  /** It is null while the member cannot bet. */
  chipInHand: Chips | null;
}

export function drawFelt(pen: Pen, room: BlackjackRoom, felt: Felt): void {
  const { t, you } = room;
  const [table, earlier] = [layOut(room, felt.laid), layOut(room, felt.told)];
  // Words wait for the cards that they tell of, and last round's words must not stay beside this round's cards.
  const told = earlier.roundId === table.roundId ? earlier : null;
  const { view } = felt.told.sight;
  const { seats, lastRound } = view;
  const front = chairFor(you, felt.laid.sight.view);
  drawHouse(pen, room, felt, table, told);
  drawSideSpots(pen, room, felt, table, told);

  for (const index of CHAIRS) {
    const seat = felt.laid.sight.view.seats.find((one) => one.index === index);
    const laid = table.seats.find(({ position }) => position.index === index);
    const place = laid?.place ?? seatPlace(table.plan.place(index), 0, 0, false);
    const isFront = index === front && (!seat || seat.player.id === you.id);
    if (!laid?.position.hands.length) drawCircle(pen, room, place, isFront, seat !== undefined || isFront);
    if (isFront && felt.chipInHand && !laid?.position.bet) {
      const ghost = t('live.chip.adding', { amount: chipText(t, felt.chipInHand) });
      drawAmountChip(pen, { ...place.circle, size: place.circle.size * 0.6 }, index, ghost, true);
    }
    if (laid) drawSeat(pen, t, laid, wordsFor(t, felt.told, told, laid));

    const player = laid?.position.player ?? seat?.player;
    const isWaiting = felt.chipInHand !== null && !laid?.position.hands.length;
    const hasResult =
      view.phase === 'betting' && (felt.told.isResult ? felt.laid.isResult : isWaiting && !laid?.position.bet);
    const net = (hasResult ? lastRound?.seats : [])?.find((one) => one.player.id === player?.id)?.net ?? null;
    const staked = laid?.position.hands.length ? 0 : laid?.position.bet;
    const isReady = isWaiting && seats.some((one) => one.index === index && one.isReady);
    drawPlate(
      pen,
      t,
      place.plate,
      index,
      player && { index, player, isOwn: player.id === you.id, isReady, staked, net },
    );
  }
}

/** What has been told of a seat, if it still has the same number of hands. */
function wordsFor(t: Translator, shown: ShownTable, told: LaidTable | null, { position }: LaidSeat): Told | undefined {
  const same = told?.seats.find((one) => one.position.player.id === position.player.id)?.position;
  if (same?.hands.length !== position.hands.length) return undefined;
  const { seats, phase } = shown.sight.view;
  const seat = shown.isResult ? undefined : seats.find(({ index }) => index === same.index);
  return { scene: seat ? seatScene(t, seat, phase) : positionScene(t, same), position: same };
}

interface Told {
  scene: SeatScene;
  position: LaidSeat['position'];
}

function drawHouse(
  pen: Pen,
  { t }: BlackjackRoom,
  felt: Felt,
  { plan, dealer }: LaidTable,
  told: LaidTable | null,
): void {
  const { view } = felt.told.sight;
  const { ribbon, board } = plan;
  drawAt(pen, { x: ribbon.x - RIBBON_MIDDLE.x, y: ribbon.y - RIBBON_MIDDLE.y }, 1, () =>
    drawRibbon(pen, t, view.config.naturalPays),
  );
  drawAt(pen, { x: board.x - BOARD.x, y: board.y - BOARD.y }, 1, () => {
    rectangle(pen, BOARD, 14, { fill: PALETTE.ink, stroke: PALETTE.brass, lineWidth: 2.5 });
    drawBoard(pen, t, tableScene(t, view).board);
  });

  const { x, y } = plan.dealer.name;
  const style = { colour: PALETTE.secondary, align: 'left' } as const;
  text(
    pen,
    t('blackjack.picture.dealer'),
    { x, y },
    { ...style, font: FONT.title(44), colour: PALETTE.cream, maxWidth: 230 },
  );
  if (dealer.cards.length === 0) {
    text(
      pen,
      t('blackjack.picture.dealerCaption.waiting'),
      { x, y: y + 58 },
      { ...style, font: FONT.label(32), maxWidth: 300 },
    );
    for (const { box } of fan(plan.dealer.cards, 2).cards)
      rectangle(pen, inset(box, 2), 10, { stroke: PALETTE.winning, lineWidth: 3 });
  } else if (told?.dealer.cards.length) {
    const { caption, hand } = dealerScene(t, told.dealer);
    const maxWidth = Math.min(150, widthOf(caption, FONT.label(32)));
    text(pen, caption, { x, y: y + 58 }, { ...style, font: FONT.label(32), maxWidth });
    if (hand.total) drawTotal(pen, hand.total, { x: x + maxWidth + 44, y: y + 58 });
  }
}

function drawSideSpots(
  pen: Pen,
  { t, layout }: BlackjackRoom,
  felt: Felt,
  table: LaidTable,
  told: LaidTable | null,
): void {
  const own = told?.seats.find(({ isOwn }) => isOwn)?.position;
  for (const [at, id] of table.sideBets.entries()) {
    const [box, bet] = [table.plan.sideSpot(at), own?.sideBets.find((one) => one.id === id && one.stake > 0)];
    const [hasWon, tier, net] = [Boolean(bet?.winningOutcome), bet && jackpotOf(bet), bet?.net ?? null];
    const chip = sideChip(box);
    const outline = hasWon ? { stroke: PALETTE.brassLight, lineWidth: 6 } : { stroke: PALETTE.brassDark };
    rectangle(pen, box, [14, box.height / 2, box.height / 2, 14], {
      fill: hasWon ? PALETTE.winning : PALETTE.vignette,
      ...outline,
    });
    circle(pen, { ...chip, y: chip.y + 2 }, chip.size / 2 - 3, { stroke: PALETTE.brassDark, lineWidth: 3 });
    if (layout === 'wide' && felt.chipInHand) drawKeyCap(pen, sideKey(at), { ...chip, y: chip.y + 2 });

    const pay = tier ? t(`blackjack.picture.tiers.${tier}`) : sideBetPay(t, id, felt.told.sight.view.config);
    const style = { font: FONT.name(SMALLEST_TEXT), align: 'left', maxWidth: box.width - box.height - 14 } as const;
    const [x, { y }] = [box.x + 14, centreOf(box)];
    text(pen, sideBetName(t, id), { x, y: y - 17 }, { ...style, colour: PALETTE.cream });
    text(
      pen,
      net ? briefSigned(t, net) : pay,
      { x, y: y + 17 },
      { ...style, colour: net ? colourOfNet(net) : PALETTE.brassLight },
    );
  }
}

function drawCircle(
  pen: Pen,
  { layout }: BlackjackRoom,
  { circle: at }: SeatPlace,
  isFront: boolean,
  isTaken: boolean,
): void {
  const paint = { fill: isFront ? PALETTE.vignette : undefined, stroke: isTaken ? PALETTE.brass : PALETTE.winning };
  circle(pen, at, at.size / 2, { ...paint, lineWidth: isFront ? 5 : 3 });
  if (isFront && layout === 'wide') drawKeyCap(pen, MAIN_KEY, { x: at.x + at.size / 2, y: at.y });
}

function drawSeat(pen: Pen, t: Translator, { position, place, isOwn }: LaidSeat, told: Told | undefined): void {
  const { note } = place;
  for (const [hand, handPlace] of place.hands.entries()) {
    const { cards = [], stake = 0 } = position.hands[hand] ?? {};
    const net = told?.position.hands[hand]?.net || null;
    drawHand(pen, t, handPlace, cards.length, told?.scene.hands[hand]);
    if (!handPlace.amount) continue;
    const { x, y, width, height } = handPlace.amount;
    const style = { font: FONT.name(32), colour: net ? colourOfNet(net) : PALETTE.cream, maxWidth: width };
    text(pen, net ? briefSigned(t, net) : brief(t, stake), { x, y: y + height / 2 }, { ...style, align: 'left' });
  }
  if (!told) return;
  const { stake, net } = told.position.insurance;
  const insured = {
    words: `${t('live-blackjack.insurance')} ${net ? briefSigned(t, net) : brief(t, stake)}`,
    tone: (net ?? 0) > 0 ? 'bright' : 'quiet',
  } as const;
  const tag = (isOwn ? null : told.scene.sideBets) ?? (stake > 0 ? insured : null);
  if (!tag) return;
  const width = Math.min(note.width, widthOf(tag.words, FONT.name(SMALLEST_TEXT)) + 24);
  drawTag(pen, tag, { x: note.x + width / 2, y: centreOf(note).y }, width);
}

function drawHand(pen: Pen, t: Translator, place: HandPlace, cards: number, hand: HandScene | undefined): void {
  if (!hand?.total) return;
  if (place.cards && hand.isInPlay)
    rectangle(pen, inset(fan(place.cards, cards).bounds, -6), 13, { fill: PALETTE.brass, stroke: PALETTE.brassLight });
  if (place.tag && hand.tag) drawTag(pen, hand.tag, centreOf(place.tag), place.tag.width);
  const total = place.hasChip ? hand.total : { ...hand.total, words: t.number(hand.total.points) };
  const width = Math.min(place.total.width, widthOfTotal(total));
  drawTotal(pen, total, { x: place.total.x + place.total.width - width / 2, y: centreOf(place.total).y }, width);
}
