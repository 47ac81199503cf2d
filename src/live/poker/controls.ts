// Decides what the member is offered, and remembers what they have opened.
import type { Chips } from '../../games/game.ts';
import type { PokerRefusal } from '../../games/poker/actions.ts';
import { buyInDue, isDecided, isPlaying, isSittingThisOut } from '../../games/poker/reading.ts';
import type { VariantId } from '../../games/poker/variants.ts';
import type { PokerSeatView } from '../../games/poker/views.ts';
import { cardText } from '../../games/shared/cards.ts';
import { inset } from '../../render/shapes.ts';
import { sitDownMove } from '../betting.ts';
import type { Move, Target } from '../scene.ts';
import {
  chairOffer,
  chairsToPick,
  chipsOffer,
  menuOffer,
  type Offer,
  type Picking,
  type PokerRoom,
  raiseName,
  raiseOffer,
} from './choices.ts';
import { PLANS, placeOf, spreadIn } from './places.ts';
import { ownChair, type Shown } from './shown.ts';

export interface Controls {
  /** Closes what a new sight has overtaken. It returns whether a button under the thumb may have changed its meaning. */
  follow(before: Shown): boolean;
  offer(shown: Shown): Offer;
  moreMoves(shown: Shown): Move[];
  /** Their boxes are in the felt's units. */
  targets(shown: Shown): Target[];
  pickedChair(shown: Shown): number | null;
}

interface Picked {
  raise: Chips;
  buyIn: Chips;
  addChips: Chips;
  game: VariantId;
  chair: number;
}

type Action = Parameters<PokerRoom['act']>[0];

export const mustDecide = ({ seatView }: Shown): boolean =>
  Boolean(seatView?.options ?? seatView?.menu ?? seatView?.draw?.isTurn);

export function createControls(room: PokerRoom): Controls {
  const picked: Partial<Picked> = {};
  let opened: 'raise' | 'addChips' | 'chair' | null = null;

  const picking = <Name extends keyof Picked>(name: Name): Picking<Picked[Name]> => ({
    value: picked[name] as Picked[Name] | undefined,
    set: (value) => Object.assign(picked, { [name]: value }),
    close() {
      opened = null;
    },
  });
  function open(name: NonNullable<typeof opened>, value?: number): void {
    [opened, picked[name]] = [name, value];
  }
  const sending = (label: string, key: string, action: Action, more: Partial<Move> = {}): Move => {
    const moment = room.sight.seatView?.moment;
    return { label, key, run: () => void room.act(action, moment), ...more };
  };
  const chairOpened = (shown: Shown) =>
    opened === 'chair' ? chairsToPick(room.t, shown).find(({ index }) => index === picked.chair) : undefined;

  function chairMoves(shown: Shown): Move[] {
    const { t } = room;
    const { seatView, view } = shown;
    const [first] = chairsToPick(t, shown);
    if (view.tournament) return [];
    if (seatView && seatView.wishedChair !== null && first)
      return [sending(t('live-poker.chair.keep'), 'S', { type: 'join', chair: seatView.seat.index })];
    const isEnabled = first !== undefined && !mustDecide(shown);
    return [{ label: t('live-poker.chair.pick'), key: 'S', isEnabled, run: () => open('chair', first?.index) }];
  }

  function addChipsMoves(shown: Shown): Move[] {
    const { seatView, view } = shown;
    if (!seatView || view.tournament || buyInDue(seatView)) return [];
    const isEnabled = seatView.buyIn !== null && !seatView.seat.isLeaving && !mustDecide(shown);
    return [{ label: room.t('poker.buttons.addChips'), key: 'T', isEnabled, run: () => open('addChips') }];
  }

  function sitOutMove({ isSittingOut, table }: PokerSeatView): Move {
    const comeBack = table.tournament ? 'tournament-table.buttons.back' : 'poker.buttons.dealMeIn';
    const label = room.t(isSittingOut ? comeBack : 'poker.buttons.sitOut');
    return sending(label, isSittingOut ? 'I' : 'O', { type: 'sitOut', isOn: !isSittingOut }, { isMain: isSittingOut });
  }

  /**
   * Each move keeps its place, so a bet cannot turn Check into Call under a thumb. Check/fold has Check's place for the
   * same reason.
   */
  function handMoves(seatView: PokerSeatView): Move[] {
    const { t } = room;
    const { options, checkFold, draw, cards, moment } = seatView;
    const toCall = options?.toCall ?? 0;
    const raise: Move = {
      ...{ label: raiseName(t, options?.raise), key: 'R', isEnabled: Boolean(options?.raise) },
      run() {
        open('raise');
        if (options?.raise?.isFreeSize) void room.act({ type: 'moreTime' }, moment);
      },
    };
    const count = cards.filter(({ isSelected }) => isSelected).length;
    const isOn = checkFold?.isOn ?? false;
    return [
      sending(t('poker.buttons.fold'), 'F', { type: 'fold' }, { isEnabled: options !== null }),
      checkFold
        ? sending(t('poker.buttons.checkFold', { isOn }), 'X', { type: 'checkFold', isOn: !isOn }, { isOn })
        : sending(t('poker.buttons.check'), 'K', { type: 'check' }, { isEnabled: options?.toCall === 0 }),
      draw?.isTurn ? sending(t('poker.buttons.discard', { count }), 'D', { type: 'discard' }, { isMain: true }) : raise,
      sending(
        t('poker.buttons.call', { toCall }),
        'C',
        { type: 'call' },
        { isEnabled: toCall > 0, isMain: !draw?.isTurn },
      ),
    ];
  }

  /** The one move of a member who holds no live hand. */
  function idleMove(seatView: PokerSeatView): Move {
    const { t } = room;
    const { seat, table } = seatView;
    if (seat.isLeaving) return sending(t('poker.buttons.stay'), 'J', { type: 'join' }, { isMain: true });
    if (isSittingThisOut(seatView)) return sitOutMove(seatView);
    const isLast = table.tournament !== null && table.phase.name === 'result' && (seat.stack === 0 || isDecided(table));
    const isEnabled = table.phase.name === 'result' && table.phase.waitingFor.includes(seat.player.id);
    const label = t(isLast ? 'tournament-table.buttons.continue' : 'poker.buttons.nextHand');
    return sending(label, 'N', { type: 'nextHand' }, { isEnabled, isMain: true });
  }

  function offer(shown: Shown): Offer {
    const { seatView, view } = shown;
    const chair = chairOpened(shown);
    if (chair) return chairOffer(room, chairsToPick(room.t, shown), chair, picking('chair'));
    if (!seatView) return { moves: view.tournament ? [] : [...chairMoves(shown), sitDownMove(room)] };
    const { options, menu, moment, buyIn, seat, draw } = seatView;
    const firstChips = buyInDue(seatView);
    if (opened === 'raise' && options?.raise) return raiseOffer(room, seatView, options.raise, picking('raise'));
    if (firstChips) return chipsOffer(room, seatView, 'buyIn', firstChips, picking('buyIn'));
    if (opened === 'addChips' && buyIn) return chipsOffer(room, seatView, 'addChips', buyIn, picking('addChips'));
    if (menu) return menuOffer(room, menu, moment, picking('game'));
    const status = view.hand?.players.find(({ player }) => player.id === seat.player.id)?.status;
    const isLive = isPlaying(seatView) && (status === 'live' || status === 'allIn');
    if (!isLive || seat.isLeaving || isSittingThisOut(seatView))
      return { moves: [...addChipsMoves(shown), ...chairMoves(shown), idleMove(seatView)] };
    return { moves: handMoves(seatView), hints: draw ? [{ keys: '1–5', does: room.t('live-poker.hints.cards') }] : [] };
  }

  function cardTargets({ draw, cards }: PokerSeatView): Target[] {
    const boxes = spreadIn(placeOf(PLANS[room.layout], 0, 0).cards, cards.length, true);
    return boxes.flatMap(({ box }, position) => {
      const { card, isSelected = false } = cards[position] ?? {};
      // The digits pick a size while the sizes are open.
      if (!draw || !card || opened === 'raise') return [];
      const action = { type: 'selectCard', position, isOn: !isSelected } as const;
      return { ...sending(cardText(card), `${position + 1}`, action, { isOn: isSelected, isRepeatable: true }), box };
    });
  }

  return {
    follow(before) {
      const { seatView } = room.sight;
      const isNewDecision = seatView?.moment !== before.seatView?.moment;
      const isOvertaken =
        opened === 'raise' ? isNewDecision || !seatView?.options : opened !== null && mustDecide(room.sight);
      if (isOvertaken) opened = null;
      return (
        isOvertaken || (seatView !== null && !before.seatView) || Boolean(seatView?.menu && !before.seatView?.menu)
      );
    },
    offer,
    moreMoves(shown) {
      const { seatView } = shown;
      const sitOut = seatView && !buyInDue(seatView) && !seatView.seat.isLeaving ? [sitOutMove(seatView)] : [];
      const offered = offer(shown).moves.map(({ key }) => key);
      return [...addChipsMoves(shown), ...sitOut, ...chairMoves(shown)].filter(({ key }) => !offered.includes(key));
    },
    targets(shown) {
      const chairs = mustDecide(shown) ? [] : chairsToPick(room.t, shown);
      const chairTargets = chairs.map(({ index, name }) => ({
        label: name,
        box: inset(placeOf(PLANS[room.layout], index, ownChair(shown)).plate, -9),
        run: () => open('chair', index),
      }));
      return [...(shown.seatView ? cardTargets(shown.seatView) : []), ...chairTargets];
    },
    pickedChair: (shown) => chairOpened(shown)?.index ?? shown.seatView?.wishedChair ?? null,
  };
}

/** The key that confirms is one that no other move has, so that it cannot be pressed from habit. */
export function followUps(room: PokerRoom, refusal: PokerRefusal): Move[] {
  const { t } = room;
  const confirm = (label: string, action: Action, moment: number): Move[] => [
    { label, key: 'Y', run: () => void room.act(action, moment) },
  ];
  switch (refusal.refused) {
    case 'confirmLeave':
      return confirm(t('poker.buttons.leaveAndFold'), { type: 'leave', isSure: true }, refusal.moment);
    case 'confirmSitOut':
      return confirm(t('poker.buttons.sitOutAndFold'), { type: 'leave', isSure: true }, refusal.moment);
    case 'confirmAllIn':
      return confirm(t('poker.buttons.allInFor', refusal), { type: 'allIn', isSure: true }, refusal.moment);
    case 'houseInSeat':
      // Moment 0 is stale for anyone with a seat, so a second tap sends no second house player away.
      return confirm(t('poker.buttons.askForSeat'), { type: 'askForSeat' }, 0);
    default:
      return [];
  }
}
