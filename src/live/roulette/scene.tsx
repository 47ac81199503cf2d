import { chipFromRack, rackOf } from '../../games/roulette/betting.ts';
import { pocketName } from '../../games/roulette/names.ts';
import type { RouletteRulesTypes } from '../../games/roulette/rules.ts';
import { OUTSIDE_SPOTS, type Spot, spotById } from '../../games/roulette/spots.ts';
import type { PublicSeat, RouletteTableView } from '../../games/roulette/views.ts';
import { POCKETS } from '../../games/roulette/wheel.ts';
import { bettingClockKey } from '../../games/shared/bet-then-deal.ts';
import { heldOn } from '../../games/shared/stacks.ts';
import type { Pen } from '../../render/canvas.ts';
import { bettingMoves, FIRST_CHIP, LANDING_MS, sitDownMove, skipRoundMove, soundChips } from '../betting.ts';
import { chairFor } from '../chairs.ts';
import type { Layout } from '../layout.ts';
import type { Display, Label, Move, OpenScene } from '../scene.ts';
import type { Progress } from '../timeline.ts';
import { SPIN_MS } from './ball.ts';
import { Board, Corners } from './board.tsx';
import { drawBaize, drawNumeral, drawOutsideName, drawRuling } from './cloth.ts';
import { createCursor } from './cursor.ts';
import { drawBets, drawCovered, drawGhost, drawMarker, drawPayout, type Stack } from './felt.ts';
import { type ShownPayout, type Spin, startPayout, startSpin } from './round.ts';
import { drawLiveWheel, type WheelPlace } from './wheel.ts';
import { betLines, hintsOf, outcomeOf, spotLabel, termsOf } from './words.ts';

/** Where the wheel is when it takes the felt's place, and where it stands beside the felt on a wide screen. */
const LARGE_WHEEL: Record<Layout, WheelPlace> = {
  tall: { x: 174, y: 358, size: 340 },
  wide: { x: 850, y: 432, size: 505 },
};
const SMALL_WHEEL: WheelPlace = { x: 480, y: 432, size: 398 };

const stackKey = ({ seat, spot }: Stack): string => `${seat} ${spot.id}`;

export const openScene: OpenScene<RouletteRulesTypes> = (room) => {
  const { you, timeline, sound } = room;
  const landings = new Map<string, Progress>();
  let pickedChip = room.sight.seatView?.chipInHand ?? FIRST_CHIP;
  let wantsWheel = false;
  let spin: Spin | undefined;
  let payout: ShownPayout | undefined;

  const view = (): RouletteTableView => room.sight.view;
  const isBetting = (): boolean => view().phase.name === 'betting';
  const ownStacks = () => room.sight.seatView?.seat.stacks ?? [];
  const ownResult = () => view().lastResult?.seats.find(({ player }) => player.id === you.id);
  const chipInHand = (): number => chipFromRack(pickedChip, view().config);
  const ownChair = (): number => chairFor(you, view());
  const stacksIn = ({ seats }: RouletteTableView): Stack[] =>
    seats.flatMap(({ index, player, stacks }) =>
      stacks.map(({ spot, amount }) => ({ spot: spotById(spot), amount, seat: index, isOwn: player.id === you.id })),
    );

  const cursor = createCursor(room, {
    place({ id }: Spot) {
      payout?.closeList();
      void room.act({ type: 'bet', spots: [id], amount: { kind: 'chips', chips: chipInHand() } }, view().moment);
    },
    takeBack({ id }: Spot) {
      if (heldOn(ownStacks(), id) > 0) void room.act({ type: 'takeBack', spot: id }, view().moment);
    },
  });

  /** A phone has room for the wheel or the felt, so the spin and the payout each bring their own into view. */
  function followSpin(): void {
    const { phase } = view();
    if (phase.name === 'betting') return;
    if (!spin) {
      timeline.clear();
      [spin, payout] = [startSpin(room, phase.pocket), undefined];
      wantsWheel ||= room.layout === 'tall';
      cursor.hide();
    }
    if (phase.name === 'rolling') spin.hold();
  }

  function followChips(before: Stack[]): void {
    const now = stacksIn(view());
    const exceeds = (others: Stack[]) => (stack: Stack) =>
      stack.amount > (others.find((other) => stackKey(other) === stackKey(stack))?.amount ?? 0);
    const [added, taken] = [now.filter(exceeds(before)), before.filter(exceeds(now))];
    for (const stack of added) landings.set(stackKey(stack), timeline.move(LANDING_MS));
    soundChips(sound, added, taken);
  }

  function call(): string {
    const { t } = room;
    const { seats, showsResult, lastResult } = view();
    if (spin) return spin.hasLanded() ? pocketName(t, spin.pocket) : t('roulette.picture.noMoreBets');
    if (payout && payout.collected() < 1 && showsResult && lastResult) return pocketName(t, lastResult.pocket);
    return t(seats.length === 0 ? 'betting.picture.resting' : 'roulette.picture.placeYourBets');
  }

  /** A seat shows what it has staked, or else what it won or lost while the result is on show. */
  function amountOf({ player, staked }: PublicSeat): string {
    const { lastResult, showsResult } = view();
    const result = showsResult && staked === 0 && lastResult?.seats.find((seat) => seat.player.id === player.id);
    return result ? room.t.signed(result.net) : room.t.number(staked);
  }

  function label(): Label {
    const { t, sight } = room;
    const { config, lastResult } = view();
    const seat = sight.seatView?.seat;
    if (cursor.spot && !wantsWheel && !spin)
      return spotLabel(t, cursor.spot, config, ownStacks(), cursor.by === 'finger' ? chipInHand() : undefined);
    if (spin) {
      const details = [
        seat?.staked ? t('live-roulette.riding', { staked: seat.staked, count: seat.stacks.length }) : t('live.noBet'),
      ];
      return { title: spin.hasLanded() ? call() : t('live-roulette.rolling'), details };
    }
    if (seat?.isReady) return { title: t('live.ready'), details: [t('live.waiting')] };
    const details = [t(seat?.staked ? 'live-roulette.thenReady' : 'live-roulette.howToBet')];
    if (lastResult && !seat?.staked) return { title: outcomeOf(t, lastResult.pocket, ownResult()), details };
    return { title: t(seat ? 'live-roulette.pickSpot' : 'live.watching'), details };
  }

  function moves(): Pick<Display, 'moves' | 'moreMoves'> {
    const { t } = room;
    const { seatView } = room.sight;
    const switchView: Move = {
      label: t(wantsWheel ? 'live-roulette.showFelt' : 'roulette.buttons.wheel'),
      key: 'V',
      isRepeatable: true,
      run() {
        wantsWheel = !wantsWheel;
      },
    };
    if (!seatView) return { moves: [switchView, sitDownMove(room)] };
    const { moment, seat } = seatView;
    const undo: Move = {
      label: t('roulette.buttons.undo'),
      ...{ key: 'Z', icon: 'undo', isEnabled: seatView.moves.includes('undo') },
      run: () => void room.act({ type: 'undo', mark: seat.staked }, moment),
    };
    const [betting, more] = [bettingMoves(room, seatView), skipRoundMove(room, seatView)];
    if (room.layout === 'wide') return { moves: [switchView, undo, ...betting], moreMoves: more };
    // On a phone one button serves both, because Undo is of no use while the felt is hidden or has none of one's chips.
    const [first, second] = undo.isEnabled && !wantsWheel ? [undo, switchView] : [switchView, undo];
    return { moves: [first, ...betting], moreMoves: [second, ...more] };
  }

  function drawWheel(pen: Pen, place: WheelPlace): void {
    const { lastResult, showsResult } = view();
    const isStill = timeline.isCalm && spin !== undefined && !spin.hasLanded();
    drawLiveWheel(pen, place, {
      pocket: isStill ? undefined : (spin?.pocket ?? lastResult?.pocket),
      spunMs: spin?.spunMs() ?? SPIN_MS,
      hasPlaque: spin ? true : showsResult,
      covered: { seat: ownChair(), pockets: [...new Set(ownStacks().flatMap(({ spot }) => spotById(spot).pockets))] },
    });
  }

  followSpin();
  return {
    update(before) {
      const { moment, lastResult, showsResult } = view();
      const isNewRound = moment !== before.view.moment;
      if (isNewRound) {
        spin?.stop();
        timeline.clear();
        [spin, wantsWheel] = [undefined, false];
        payout = lastResult && showsResult ? startPayout(room, lastResult) : undefined;
        cursor.hide();
      }
      followSpin();
      followChips(isNewRound ? [] : stacksIn(before.view));
    },

    display() {
      const { t, sight, layout } = room;
      const { config, seats, lastResult } = view();
      const [staked, own] = [sight.seatView?.seat.staked ?? 0, ownResult()];
      const limitLeft = { name: t('live-roulette.limitLeft'), value: t.number(config.maxRound - staked) };
      const round = { name: t('live-roulette.round'), value: sight.roundId };
      return {
        title: t('roulette.title'),
        call: call(),
        clockKey: bettingClockKey(sight.clocks),
        terms: termsOf(t, config),
        purse: [{ name: t('live.thisRound'), value: t.number(staked) }, limitLeft],
        seats: seats.map((seat) => ({ ...seat, amount: amountOf(seat), isReady: seat.isReady && isBetting() })),
        rack: {
          ...{ chips: rackOf(config), inHand: chipInHand(), seat: ownChair() },
          pick(chip) {
            pickedChip = chip;
          },
        },
        label: label(),
        slip:
          payout?.isListed() && own && lastResult && cursor.by !== 'finger'
            ? { title: outcomeOf(t, lastResult.pocket, own), lines: betLines(t, own), dismiss: payout.closeList }
            : undefined,
        ...moves(),
        hints: hintsOf(t),
        felt: t('live-roulette.felt'),
        extra: (
          <>
            <Board key={layout} t={t} view={view()} />
            {layout === 'tall' && !wantsWheel && <Corners facts={[round, limitLeft]} />}
          </>
        ),
      };
    },

    drawBackdrop(pen) {
      drawBaize(pen, room.layout);
      drawRuling(pen, room.layout);
      for (const pocket of POCKETS) drawNumeral(pen, room.layout, pocket);
    },

    draw(pen) {
      const { t, layout } = room;
      const { config, lastResult, showsResult } = view();
      if (wantsWheel) {
        drawBaize(pen, layout);
        return drawWheel(pen, LARGE_WHEEL[layout]);
      }
      if (layout === 'wide') drawWheel(pen, SMALL_WHEEL);
      const cloth = { pen, t, layout, houseEdge: config.houseEdge };
      const aimed = cursor.by && isBetting() ? cursor.spot : undefined;
      for (const spot of OUTSIDE_SPOTS) drawOutsideName(pen, t, layout, spot, config.houseEdge);
      if (aimed) drawCovered(cloth, aimed);
      if (lastResult && showsResult) drawMarker(cloth, lastResult.pocket, payout?.marked() ?? 1);
      if (payout) drawPayout(cloth, payout);
      drawBets(cloth, stacksIn(view()), (stack) => landings.get(stackKey(stack))?.() ?? 1);
      if (aimed) drawGhost(cloth, aimed, ownChair(), chipInHand(), heldOn(ownStacks(), aimed.id) > 0);
    },

    pointer(pointer) {
      if (!wantsWheel) cursor.pointer(pointer);
      // A tap on the wheel brings the felt back, and stakes nothing.
      else if (pointer.kind === 'place') wantsWheel = false;
    },
    key: (key, isRepeat) => !wantsWheel && cursor.key(key, isRepeat),
  };
};
