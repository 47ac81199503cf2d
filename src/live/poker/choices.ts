// The choices that take more than one press: an amount, a game and a chair.

import { type Chips, type RulesTypes, SEAT_COUNT } from '../../games/game.ts';
import type { PokerAction, PokerRefusal } from '../../games/poker/actions.ts';
import type { VariantId } from '../../games/poker/variants.ts';
import type { Menu, PokerSeatView, PokerTableView, RaiseOptions } from '../../games/poker/views.ts';
import type { Translator } from '../../i18n/translator.ts';
import { shortAmount } from '../../render/poker/pieces.ts';
import type { Box } from '../../render/shapes.ts';
import { CHAIRS } from '../chairs.ts';
import type { Hint, Label, Move, Room, Slider } from '../scene.ts';
import { type Amounts, amountsBetween, nudged, raiseAmounts, unitOf, within } from './amounts.ts';
import type { Tile } from './felt.ts';
import { cellIn, PLANS } from './places.ts';
import type { Shown } from './shown.ts';
import { shortName } from './words.ts';

/** The rules' own list of these is in a file that needs Node. */
export interface PokerPageTypes extends RulesTypes {
  action: PokerAction;
  refusal: PokerRefusal;
  tableView: PokerTableView;
  seatView: PokerSeatView;
}

export type PokerRoom = Room<PokerPageTypes>;

/** What the member can do just now. */
export interface Offer {
  moves: Move[];
  slider?: Slider;
  tiles?: { area: Box; all: Tile[] };
  label?: Label;
  note?: string;
  hints?: Hint[];
  /** What an arrow key does. */
  step?(across: number, down: number): void;
}

/** What the member has picked so far. It is undefined until they change what was offered. */
export interface Picking<Value> {
  value: Value | undefined;
  set(value: Value): void;
  close(): void;
}

const backMove = (t: Translator, close: () => void): Move => ({
  label: t('live-poker.buttons.back'),
  key: 'Escape',
  run: close,
});

function amountOffer(t: Translator, name: string, amounts: Amounts, value: Chips, set: (value: Chips) => void): Offer {
  const nudge = (word: 'less' | 'more', key: string, by: 1 | -1): Move => ({
    ...{ label: t(`live-poker.buttons.${word}`), key, isRepeatable: true },
    isEnabled: nudged(amounts, value, by) !== value,
    run: () => set(nudged(amounts, value, by)),
  });
  return {
    moves: [nudge('less', 'A', -1), nudge('more', 'D', 1)],
    slider: { name, stops: amounts.stops, value, set },
    hints: [{ keys: t('live.keys.scroll'), does: name }],
    step: (across, down) => set(nudged(amounts, value, across - down > 0 ? 1 : -1)),
  };
}

export const raiseName = (t: Translator, raise: RaiseOptions | null | undefined): string =>
  t(raise?.verb === 'bet' ? 'poker.forms.bet.title' : 'poker.buttons.openSizes');

/** Back lies where the button that opened this did, so that a second tap bets nothing. */
export function raiseOffer(
  room: PokerRoom,
  seatView: PokerSeatView,
  raise: RaiseOptions,
  picking: Picking<Chips>,
): Offer {
  const { t } = room;
  const allIn = seatView.options?.allIn ?? null;
  const amounts = raiseAmounts(raise, allIn, unitOf(seatView.table.config));
  const to = within(amounts, picking.value ?? 0);
  const sizes = [
    ...raise.presets,
    ...(allIn === null ? [] : [{ size: 'allIn', to: raise.most, cost: allIn } as const]),
  ];
  const { size, cost = 0 } = sizes.find((preset) => preset.to === to) ?? {};
  const verb = size === 'complete' ? size : raise.verb === 'bet' ? 'bet' : 'raise';
  const confirm: Move = {
    label:
      size === 'allIn'
        ? t('poker.buttons.allInFor', { chips: cost })
        : t(`poker.buttons.${verb}`, { size: 'min', to, cost }),
    ...{ key: 'Enter', isMain: true },
    run: () => void room.act({ type: 'raise', to }, seatView.moment),
  };
  const area = PLANS[room.layout].sizes;
  const all = sizes.map((preset, nth): Tile => {
    const name = preset.size === 'listed' ? [] : [t(`live-poker.sizes.${preset.size}`)];
    return {
      ...{ label: [...name, t.number(preset.to)].join(' '), lines: [...name, shortAmount(t, preset.to)] },
      ...{ key: `${nth + 1}`, isOn: preset.to === to, isRepeatable: true },
      box: cellIn(area, sizes.length, sizes.length, nth),
      run: () => picking.set(preset.to),
    };
  });
  const offer = amountOffer(t, raiseName(t, raise), amounts, to, picking.set);
  return {
    ...offer,
    moves: [...offer.moves, backMove(t, picking.close), confirm],
    tiles: { area, all },
    hints: [{ keys: `1–${sizes.length}`, does: t('live-poker.hints.sizes') }, ...(offer.hints ?? [])],
  };
}

/** A member who cannot afford the least is offered it all the same, because the refusal leads to free chips. */
export function chipsOffer(
  room: PokerRoom,
  { table, heldBuyIn }: PokerSeatView,
  type: 'buyIn' | 'addChips',
  { least, most }: NonNullable<PokerSeatView['buyIn']>,
  picking: Picking<Chips>,
): Offer {
  const { t, sight } = room;
  const amounts = amountsBetween(least, Math.max(least, Math.min(most, sight.wallet)), unitOf(table.config));
  const amount = within(amounts, picking.value ?? heldBuyIn ?? least);
  const name = t(`poker.forms.${type}.title`);
  const offer = amountOffer(t, name, amounts, amount, picking.set);
  const confirm: Move = {
    label: t(type === 'buyIn' ? 'poker.buttons.buyIn' : 'live-poker.buttons.add', { amount }),
    ...{ key: 'Enter', isMain: true },
    run() {
      picking.close();
      if (type === 'buyIn') picking.set(amount);
      void room.act({ type, amount: { kind: 'chips', chips: amount } }, sight.seatView?.moment);
    },
  };
  if (type === 'addChips') {
    const label = { title: name, details: [t('live-poker.label.playsNextHand')] };
    return { ...offer, moves: [...offer.moves, backMove(t, picking.close), confirm], label };
  }
  const label = { title: t('live-poker.label.buyIn'), details: [t('live-poker.label.comesBack')] };
  return {
    ...offer,
    moves: [...offer.moves, confirm],
    label: table.hand?.result && sight.seatView?.cards.length ? undefined : label,
  };
}

/** A tap only picks the game, so that its hint can be read before it is dealt. */
export function menuOffer(
  room: PokerRoom,
  { games, isWild }: Menu,
  moment: number,
  picking: Picking<VariantId>,
): Offer {
  const { t } = room;
  const { box: area, columns } = PLANS[room.layout].menu;
  const variant = games.find((game) => game.variant === picking.value && game.isEnabled)?.variant ?? 'draw5';
  const all = games.map((game, nth): Tile => {
    const label = t(`poker.variants.${game.variant}`);
    return {
      ...{ label, lines: [label], isEnabled: game.isEnabled, isOn: game.variant === variant, isRepeatable: true },
      box: cellIn(area, columns, games.length, nth),
      run: () => picking.set(game.variant),
    };
  });
  const wild: Move = {
    ...{ label: t('poker.buttons.wild', { isWild }), key: 'W', isOn: isWild },
    run: () => void room.act({ type: 'setWild', isOn: !isWild }, moment),
  };
  const deal: Move = {
    ...{ label: t('live-poker.buttons.deal'), key: 'Enter', isMain: true },
    run: () => void room.act({ type: 'pick', variant }, moment),
  };
  const hint = isWild ? 'wild' : variant !== 'holdem' && variant !== 'draw5' && variant;
  return {
    moves: [wild, deal],
    tiles: { area, all },
    label: {
      title: t(`poker.variants.${variant}`),
      details: [t(hint ? `poker.hints.${hint}` : 'live-poker.hints.game')],
    },
    hints: [{ keys: t('live.keys.arrows'), does: t('live-poker.hints.game') }],
    step(across, down) {
      const by = across + down * columns;
      let nth = games.findIndex((game) => game.variant === variant) + by;
      while (games[nth]?.isEnabled === false) nth += by;
      picking.set(games[nth]?.variant ?? variant);
    },
  };
}

export interface Chair {
  index: number;
  name: string;
  isFree: boolean;
}

/** The chairs that are free, and then those of house players. */
export function chairsToPick(t: Translator, { view: { seats, tournament }, seatView }: Shown): Chair[] {
  if (tournament || (seatView && (seatView.seat.index >= SEAT_COUNT || seatView.seat.isLeaving))) return [];
  const chairs = CHAIRS.flatMap((index): Chair[] => {
    const seat = seats.find((taken) => taken.index === index);
    if (!seat) return [{ index, name: t('live-poker.chair.free', { number: index + 1 }), isFree: true }];
    return seat.portrait === null
      ? []
      : [{ index, name: t('live-poker.chair.house', { name: shortName(seat.player) }), isFree: false }];
  });
  return chairs.sort((a, b) => Number(b.isFree) - Number(a.isFree));
}

/** Picking a chair has a cost, so a tap on one first says what that is. */
export function chairOffer(room: PokerRoom, chairs: Chair[], chair: Chair, picking: Picking<number>): Offer {
  const { t, sight } = room;
  const step = (by: number): void =>
    picking.set(
      chairs.at((chairs.findIndex(({ index }) => index === chair.index) + by) % chairs.length)?.index ?? chair.index,
    );
  const next: Move = {
    label: t('live-poker.chair.next'),
    key: 'S',
    isEnabled: chairs.length > 1,
    isRepeatable: true,
    run: () => step(1),
  };
  const take: Move = {
    ...{ label: t(chair.isFree ? 'live-poker.chair.take' : 'poker.buttons.askForSeat'), key: 'Enter', isMain: true },
    run() {
      picking.close();
      void room.act({ type: chair.isFree ? 'join' : 'askForSeat', chair: chair.index }, sight.seatView?.moment);
    },
  };
  return {
    moves: [backMove(t, picking.close), next, take],
    label: { title: chair.name, details: chair.isFree ? [t('poker.picture.openSeat')] : [] },
    note: t(`live-poker.chair.${sight.view.config.stakes.game === 'dealers-choice' ? 'costsDeal' : 'costsBlind'}`),
    step: (across, down) => step(across + down),
  };
}
