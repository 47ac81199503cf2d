import { isHousePlayer } from '../../games/game.ts';
import { buyInDue } from '../../games/poker/reading.ts';
import type { Pen } from '../../render/canvas.ts';
import { drawRail } from '../../render/poker/board-table.ts';
import { centreOf, ORIGIN, placed } from '../../render/shapes.ts';
import { createDealtCards, type LaidCard } from '../dealt-cards.ts';
import type { Display, Move, OpenScene } from '../scene.ts';
import { createSlidingChips, SLIDE_MS } from '../sliding-chips.ts';
import { laidCards } from './cards.ts';
import type { PokerPageTypes } from './choices.ts';
import { createControls, followUps, mustDecide } from './controls.ts';
import { drawMarks, drawMiddle, drawSeats, drawStakes, drawTiles } from './felt.ts';
import { betSlides, winSlides } from './motion.ts';
import { Note, Rules } from './papers.tsx';
import { PLANS, placeOf, toStage } from './places.ts';
import { ownChair, type Shown, veiled } from './shown.ts';
import { announcementOf, callOf, feltWords, labelOf, noteOf, purseOf, termsOf, titleOf } from './words.ts';

/** A thumb that was on its way to a button which has just gone must not press what took its place. */
const SECOND_THOUGHTS_MS = 700;

const ARROWS: Record<string, [across: number, down: number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

export const openScene: OpenScene<PokerPageTypes> = (room) => {
  const { timeline, sound, you } = room;
  const [cards, chips, controls] = [createDealtCards(room), createSlidingChips(room), createControls(room)];
  /** These count the waits that are under way, since a new one can start before the last has ended. */
  const waits = { cards: 0, thumb: 0 };
  /** The last sight whose result and turn have been told. */
  let told = room.sight;
  let hasNewCards = true;
  let showsRules = false;

  const plan = () => PLANS[room.layout];
  const shown = (): Shown => (waits.cards > 0 ? veiled(room.sight) : room.sight);
  const laid = (sight: Shown): LaidCard[] => laidCards(room.t, plan(), sight);

  function wait(on: keyof typeof waits, forMs: number): void {
    waits[on] += 1;
    timeline.after(forMs, () => {
      waits[on] -= 1;
      tell();
    });
  }

  /** Pays the pot out and rings for the turn, once the cards that led to them lie still. */
  function tell(): void {
    if (waits.cards > 0) return;
    const [before, now] = [told, room.sight];
    told = now;
    const { hand } = now.view;
    if (hand?.result && !(before.view.hand?.result && before.view.hand.roundId === hand.roundId)) {
      for (const slide of winSlides(plan(), now))
        chips.send({ ...slide, delayMs: hand.result.isShowdown ? 0 : SLIDE_MS });
      if (hand.result.players.some(({ playerId, net }) => playerId === you.id && net > 0)) sound.play('win');
    }
    if (mustDecide(now) && !(mustDecide(before) && before.seatView?.moment === now.seatView?.moment)) {
      sound.play('chime');
      showsRules = false;
    }
  }

  /** The fuse burns for a member's turn, for the result, and for the time left to buy in. */
  function clocks({ view, seatView }: Shown): Pick<Display, 'clockKey' | 'seatClocks'> {
    const { phase, hand, seats, clockKey } = view;
    const turn = hand?.turn?.kind === 'turnOver' ? null : hand?.turn;
    const actorId = phase.name === 'choosing' ? phase.dealerId : turn?.playerId;
    const actor = seats.find(({ player }) => player.id === actorId && !isHousePlayer(player.id));
    const isAway = seatView && (buyInDue(seatView) || (seatView.isSittingOut && seatView.seatClockKey));
    const fuse = isAway ? seatView.seatClockKey : actor || phase.name === 'result' ? clockKey : null;
    if (!actor || !clockKey) return { clockKey: fuse };
    const { x, y, height } = placeOf(plan(), actor.index, ownChair(room.sight)).plate;
    const box = toStage(room.layout, { x: x + 112, y: y + height + 11, width: 170, height: 14 });
    return { clockKey: fuse, seatClocks: [{ clockKey, box }] };
  }

  function onFelt(pen: Pen, draw: () => void): void {
    placed(pen, toStage(room.layout, { ...ORIGIN, width: 0, height: 0 }), 0, () => {
      pen.scale(plan().scale, plan().scale);
      draw();
    });
  }

  function showRules(isOn: boolean): void {
    showsRules = isOn;
    room.refresh();
  }

  return {
    update(before) {
      const { sight } = room;
      const restMs = cards.follow(laid(before), laid(sight));
      if (restMs > 0) wait('cards', restMs);
      if (restMs > 0 || sight.view.clockKey !== before.view.clockKey) hasNewCards = restMs > 0;
      if (controls.follow(before)) wait('thumb', SECOND_THOUGHTS_MS);
      for (const slide of betSlides(plan(), before.view.hand, sight)) chips.send(slide);
      tell();
    },

    display() {
      const { t, layout } = room;
      const now = shown();
      const { view } = now;
      const offer = controls.offer(now);
      const note = offer.note ?? noteOf(t, now);
      const rules: Move = { label: t('tables.buttons.rules'), key: 'H', run: () => showRules(!showsRules) };
      const targets = showsRules ? [] : [...(offer.tiles?.all ?? []), ...controls.targets(now)];
      const coversOwnPlate = offer.tiles?.area === plan().sizes;
      const { clockKey, seatClocks } = clocks(now);
      return {
        title: titleOf(t, view),
        call: callOf(t, now),
        // Nothing is said while cards move, so that a screen reader is not cut short by what follows.
        announcement: waits.cards > 0 ? '' : announcementOf(t, now, hasNewCards),
        ...{ clockKey, seatClocks: coversOwnPlate ? [] : seatClocks },
        terms: termsOf(t, view),
        // A member who is leaving is paid as the hand ends.
        wallet: waits.cards > 0 && room.sight.view.hand?.result ? told.wallet : undefined,
        purse: purseOf(t, now),
        slider: offer.slider,
        label: offer.label ?? labelOf(t, now),
        moves: offer.moves.map((move) => (waits.thumb > 0 ? { ...move, isEnabled: false } : move)),
        moreMoves: [...controls.moreMoves(now), rules],
        targets: targets.map((target) => ({ ...target, box: toStage(layout, target.box) })),
        hints: offer.hints ?? [],
        felt: feltWords(t, now),
        extra: (
          <div class="poker">
            {showsRules ? (
              <Rules t={t} view={view} close={() => showRules(false)} />
            ) : (
              note && <Note words={note} isRaised={!offer.note && Boolean(now.seatView?.cards.length)} />
            )}
          </div>
        ),
      };
    },

    drawBackdrop: (pen) => onFelt(pen, () => drawRail(pen, plan().rail, plan().corner)),

    draw(pen) {
      const [now, cloth] = [shown(), { pen, t: room.t, plan: plan() }];
      const { tiles } = controls.offer(now);
      onFelt(pen, () => {
        drawMiddle(cloth, now.view);
        if (room.layout === 'tall') drawStakes(cloth, now.view);
        drawSeats(cloth, now, controls.pickedChair(now));
        cards.draw(pen, laid(now), centreOf(cloth.plan.middle));
        if (waits.cards === 0 && !tiles) drawMarks(cloth, now);
        chips.draw(pen);
        if (tiles) drawTiles(cloth, tiles.area, tiles.all);
      });
    },

    key(key) {
      const [arrow, { step }] = [ARROWS[key], controls.offer(shown())];
      if (arrow) step?.(...arrow);
      return Boolean(arrow && step);
    },
    followUps: (refusal) => followUps(room, refusal),
  };
};
