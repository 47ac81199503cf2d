import { describe, expect, it } from 'vitest';
import { chipPlace, PLANS } from '../../src/live/baccarat/plan.ts';
import { rackOf } from '../../src/live/blackjack/controls.ts';
import { cardsIn, layOut } from '../../src/live/blackjack/layout.ts';
import { fan, planFor, seatPlace } from '../../src/live/blackjack/plan.ts';
import { CHAIRS } from '../../src/live/chairs.ts';
import { onStage } from '../../src/live/house-table/furniture.ts';
import { FELT } from '../../src/live/layout.ts';
import { boxAround, inset } from '../../src/render/shapes.ts';
import { configWith, pureTable } from '../support/blackjack.ts';

const SLACK = 0.01;
const overlap = (a, b) =>
  a.x + SLACK < b.x + b.width &&
  b.x + SLACK < a.x + a.width &&
  a.y + SLACK < b.y + b.height &&
  b.y + SLACK < a.y + a.height;
const holds = (outer, { x, y, width, height }) =>
  x + SLACK > outer.x &&
  y + SLACK > outer.y &&
  x + width - SLACK < outer.x + outer.width &&
  y + height - SLACK < outer.y + outer.height;
const faultsIn = (outer, boxes) =>
  boxes.filter((box, at) => !holds(outer, box) || boxes.slice(0, at).some((other) => overlap(box, other)));

/** A window of 1280 by 720 shows the wide stage at this scale. */
const SCALE = { tall: 1, wide: 0.8 };

describe.each(['tall', 'wide'])('on the %s stage', (layout) => {
  function expectTargets(boxes) {
    const targets = boxes.map((box) => onStage(layout, box));
    expect(faultsIn(FELT[layout], targets)).toEqual([]);
    expect(targets.filter(({ width, height }) => Math.min(width, height) * SCALE[layout] < 40)).toEqual([]);
  }

  it("baccarat's areas and chairs can be tapped, and each area holds six stacks", () => {
    const { areas, chair } = PLANS[layout];
    expectTargets([...Object.values(areas), ...CHAIRS.map(chair)]);
    for (const area of Object.values(areas)) {
      const chips = CHAIRS.map((index) => chipPlace(area, index)).map((at) => boxAround(at, at.size, at.size));
      expect(faultsIn(inset(area, 4), chips)).toEqual([]);
    }
  });

  it("nothing overlaps at blackjack, and all of the member's own cards show, however the table splits", () => {
    const tables = CHAIRS.flatMap((front) =>
      [1, 2, 3, 4].flatMap((own) =>
        [1, 2, 4].flatMap((others) => [0, 3, 6].map((sides) => ({ front, own, others, sides }))),
      ),
    );
    for (const { front, own, others, sides } of tables) {
      const hands = CHAIRS.map((chair) => (chair === front ? own : others));
      const plan = planFor(layout, front, sides, hands);
      expectTargets([...CHAIRS.map(plan.place), ...CHAIRS.slice(0, sides).map(plan.sideSpot), plan.dealer.cards]);
      for (const chair of CHAIRS) {
        const place = seatPlace(plan.place(chair), hands[chair], 0, true);
        const parts = place.hands.flatMap(({ cards, tag, total, amount }) => [
          cards && fan(cards, 7).bounds,
          tag,
          total,
          amount,
        ]);
        expect(faultsIn(plan.place(chair), [place.plate, place.clock, place.note, ...parts.filter(Boolean)])).toEqual(
          [],
        );
        if (chair === front) expect(place.hands.filter(({ cards }) => !cards)).toEqual([]);
      }
    }
  });
});

it('deals blackjack in laps, and keeps the keys of like cards through a split', () => {
  const table = pureTable().deal(['8h 8h', 'Ts 9s'], '6d Kd', '8h 2c');
  const cards = () =>
    cardsIn(layOut({ layout: 'wide', you: { id: 'ann' } }, { sight: { view: table.view() }, isResult: false }));
  const before = cards();
  expect(before.map(({ card }) => card)).toEqual(['8h', 'Ts', '6d', '8h', '9s', null]);
  table.play('ann', 'split');
  const isOld = ({ key }) => before.some((old) => old.key === key);
  const own = cards()
    .filter(({ key }) => key.includes('ann'))
    .sort((a, b) => a.box.x - b.box.x);
  expect(own.map((laid) => `${laid.card} ${isOld(laid) ? 'moved' : 'dealt'}`)).toEqual([
    '8h moved',
    '8h dealt',
    '8h moved',
    '2c dealt',
  ]);
});

it.each([
  [{}, [10, 50, 100, 500, 1000, 5000]],
  [{ min_bet: 25 }, [10, 25, 50, 100, 500, 1000]],
  [{ min_bet: 2000, side_bets: 'SEVENS' }, [2000, 5000]],
])("blackjack's rack with %j has the smallest main bet and side bet", (settings, rack) => {
  expect(rackOf(configWith(settings))).toEqual(rack);
});
