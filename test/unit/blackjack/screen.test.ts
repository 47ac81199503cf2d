import { describe, expect, it } from 'vitest';
import { sampleBlackjack } from '../../../scripts/sample-blackjack.ts';
import { tablePicture } from '../../../src/commands/blackjack/pictures.ts';
import { blackjackUi } from '../../../src/commands/blackjack/ui.ts';
import { decodeControl } from '../../../src/discord/custom-id.ts';
import { blackjack } from '../../../src/games/blackjack/rules.ts';
import { ENGLISH } from '../../../src/i18n/catalogue.ts';
import { arrange, placesIn } from '../../../src/render/blackjack/seat.ts';
import { validComponents } from '../../../src/sandbox/validate/components.ts';
import { ALL_SIDE_BETS, bet, framesOf, pureTable } from '../../support/blackjack.ts';
import { buttonsOf, partsOf, textOf } from '../../support/guest.ts';
import { resolveSettings } from '../../support/settings.ts';

const message = ({ body }) => ({ components: body });
const enabled = (frame) => buttonsOf(message(frame)).flatMap(({ label, disabled }) => (disabled ? [] : label));
const panelOf = (table, wallet) => framesOf(table.state, wallet).panels[0];

describe('the panel', () => {
  it.each([
    ['8s 8h', '9d 8d', 100, ['Rules', 'Leave', 'Surrender', 'Hit', 'Stand', 'Double', 'Split']],
    ['8s 9h', '9d 8d', 100, ['Rules', 'Leave', 'Surrender', 'Hit', 'Stand', 'Double']],
    ['8s 8h', '9d 8d', 99, ['Rules', 'Leave', 'Surrender', 'Hit', 'Stand']],
    ['8s 8h', 'Ad 8d', 50, ['Insurance', 'No insurance', 'Rules', 'Leave']],
    ['8s 8h', 'Ad 8d', 49, ['No insurance', 'Rules', 'Leave']],
  ])('with %s against %s and %i in the wallet offers %j', (hand, dealer, wallet, labels) => {
    expect(enabled(panelOf(pureTable().deal([hand], dealer), wallet))).toEqual(labels);
  });

  it('marks the hand in play', () => {
    const table = pureTable().deal(['8s 8h'], '9d 8d', 'Tc 3c');
    table.play('ann', 'split', 'stand');
    expect(textOf(message(panelOf(table)))).toContain(
      'Hand 1: 8♠ 10♣ (18) stands · bet 100\n**▸ Hand 2: 8♥ 3♣ (11) · bet 100**',
    );
  });

  it('has controls that the rules accept, for a side bet with a sign in its id too', () => {
    const table = pureTable();
    const use = (find, values = []) => {
      const control = decodeControl(partsOf(message(panelOf(table))).find(find).custom_id);
      table.play('ann', blackjackUi.screen.interpret({ ...control, values, fields: {} }).action);
      return table.seat('ann').seat.staked;
    };
    const press = (words) => use(({ label }) => label === words);
    table.play('ann', 'join');
    expect([press('+100'), press('+10'), use(({ options }) => options, ['21+3'])]).toEqual([100, 110, 120]);
    expect([press('+100 on 21+3'), press('Remove'), press('Clear')]).toEqual([220, 110, 0]);
  });
});

describe("the table's buttons", () => {
  const idOf = (table, label) =>
    buttonsOf(message(framesOf(table.state).table)).find((button) => button.label === label).custom_id;
  function isStale(table, playerId, id) {
    const control = decodeControl(id);
    const { action } = blackjackUi.screen.interpret({ ...control, values: [], fields: {} });
    return control.moment < blackjack.decidingSince(table.state, playerId, action);
  }

  it('keep their ids while members decide, and are stale in the next round', () => {
    const table = pureTable().deal(['2s 3s', '2h 3h'], 'Ad 8d', '4c 5c');
    const labels = ['Hit', 'Stand', 'Double', 'Split', 'Surrender', 'Insurance', 'No insurance'];
    const ids = labels.map((label) => idOf(table, label));
    for (const action of [{ type: 'insure', isTaken: false }, 'hit']) {
      for (const id of ['ann', 'bob']) table.play(id, action);
      expect(labels.map((label) => idOf(table, label))).toEqual(ids);
      expect(ids.filter((id) => isStale(table, 'ann', id))).toEqual([]);
    }
    for (const id of ['ann', 'bob']) table.play(id, 'stand');
    table.finish();
    expect(ids.filter((id) => isStale(table, 'ann', id))).toEqual(ids);
  });

  it.each(['Split', 'Double'])('never let an earlier %s stake chips on the next hand of a split', (label) => {
    const table = pureTable().deal(['8s 8h', '2h 3h'], '9d 8d', '8c 8d 2c');
    const hit = idOf(table, 'Hit');
    for (const move of ['split', 'double']) {
      const before = idOf(table, label);
      table.play('ann', move);
      expect([before, idOf(table, label)].map((id) => isStale(table, 'ann', id))).toEqual([true, false]);
      expect([isStale(table, 'bob', before), idOf(table, 'Hit')]).toEqual([false, hit]);
    }
  });
});

it("fits Discord's limits, with room for a footnote, at the most crowded table there can be", async () => {
  const most = 1_000_000_000;
  const table = pureTable({ side_bets: ALL_SIDE_BETS, decks: 8, max_bet: most, max_side_bet: most }, 100 * most);
  const ids = [...'abcdef'];
  const everyone = (...actions) => {
    for (const id of ids) for (const action of actions) expect(table.act(id, action, '*'.repeat(32))).toBeNull();
  };
  const check = async () => {
    const { table: frame, panels } = framesOf(table.state);
    for (const { body, picture } of [frame, panels[0]]) {
      validComponents(body, true);
      expect(textOf({ components: body }).length).toBeLessThanOrEqual(3700);
      expect(partsOf({ components: body }).length).toBeLessThanOrEqual(34);
      expect(picture.alt.length).toBeLessThanOrEqual(1024);
      expect((await picture.draw()).bytes.length).toBeLessThanOrEqual(150_000);
    }
  };
  everyone(bet(most), ...ALL_SIDE_BETS.split(', ').map((id) => ({ type: 'sideBet', id, chip: most })));
  const tens = [...'TJQKTJ'].flatMap((rank, seat) => Array(6).fill(`${rank}${'sdc'[seat % 3]}`)).join(' ');
  table.deal(
    Array(3).fill(['Qh Qh', 'Kh Kh']).flat(),
    'Ah 5d',
    `${tens} ${tens.replace(/[TJQK]/g, (rank) => ({ T: 2, J: 3, Q: 4, K: 5 })[rank])}`,
  );
  table.shoe.push(...Array(20).fill(32));
  everyone({ type: 'insure', isTaken: true });
  everyone('split', 'split', 'split');
  await check();
  everyone('double', 'double', 'double', 'double');
  table.finish();
  everyone('repeat');
  expect(table.view().showsResult).toBe(true);
  await check();
});

describe('the picture', () => {
  it('has a place for every seat, however they split', () => {
    for (let code = 0; code < 4 ** 6; code += 1) {
      const seats = [0, 1, 2, 3, 4, 5].map((index) => ({
        index,
        hands: Array(1 + ((code >> (2 * index)) & 3)),
        isDeciding: index < 2,
      }));
      const rows = arrange(seats);
      const isSound = rows.length === 2 && rows.every((row) => placesIn(row) <= 4);
      expect(
        isSound &&
          rows
            .flat()
            .map(({ seat }) => seat.index)
            .join(''),
      ).toBe('012345');
    }
  });

  it('collapses a finished split before one that is being played', () => {
    const seats = [true, false, false].map((isDeciding) => ({ hands: Array(4), isDeciding }));
    expect(
      arrange(seats)
        .flat()
        .map(({ places }) => places),
    ).toEqual([4, 1, 1]);
  });

  it('of a full table is at most 150 KB', async () => {
    for (const view of Object.values(sampleBlackjack())) {
      expect((await tablePicture(ENGLISH, view).draw()).bytes.length).toBeLessThanOrEqual(150_000);
    }
  });
});

it("prints the server's own rules", () => {
  const changes = {
    natural_pays: '6:5',
    hit_soft_17: 'on',
    surrender: 'off',
    side_bets: 'RM, HOT3',
    'pays.RM': '20, 2.5',
  };
  const settings = resolveSettings(Object.entries(changes).map(([key, value]) => ({ key: `blackjack.${key}`, value })));
  const rules = blackjackUi.rulesSections('blackjack', settings, ENGLISH).join('\n');
  for (const words of ['**6:5**', 'hits a soft 17', '**20:1** suited king and queen', 'House edge 8.15 %'])
    expect(rules).toContain(words);
  expect(rules).not.toMatch(/Surrender|HOT3|Perfect Pairs/);
});

it('announces a jackpot on the table from the deal to the result, however crowded its lines are', () => {
  const table = pureTable();
  const names = ['ann', 'bob', 'cy', 'di', 'ed', 'flo'];
  for (const name of names) table.play(name, bet(100), { type: 'sideBet', id: 'SEVENS' });
  const words = () => textOf(message(framesOf(table.state).table));
  expect(words()).not.toContain('the Grand jackpot');
  table.deal(['Ts 9s', '7h 7h', 'Td 9d', 'Tc 9c', 'Th 9h', 'Js 8s'], '7h Qd');
  expect(words()).toContain('**🔷 hits the Grand jackpot**');
  for (const name of names) table.play(name, 'stand');
  table.finish();
  expect(words()).toContain('**🔷 hits the Grand jackpot**');
});
