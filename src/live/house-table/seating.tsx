import type { Chips, Player, RulesTypes } from '../../games/game.ts';
import type { Amount } from '../../games/shared/amount.ts';
import { nearestChip } from '../../games/shared/table-bets.ts';
import type { Translator } from '../../i18n/translator.ts';
import type { Box } from '../../render/shapes.ts';
import { type BettingSeat, bettingMoves, FIRST_CHIP, sitDownMove, skipRoundMove } from '../betting.ts';
import { chairFor, freeChairs } from '../chairs.ts';
import type { Display, Hint, Label, Move, Room, Target } from '../scene.ts';
import { BetForm } from './bet-form.tsx';
import { onStage } from './furniture.ts';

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

/** Taking a chair or sweeping the cards puts a betting spot under the finger, which a second tap must not reach. */
const SETTLING_MS = 600;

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
