import { expect, it } from 'vitest';
import { payloadOf, topicOf } from '../../../src/feed/outbox.ts';
import { BLACKJACK } from '../../../src/games/blackjack/definition.ts';
import { blackjack } from '../../../src/games/blackjack/rules.ts';
import { ROULETTE } from '../../../src/games/roulette/definition.ts';
import { bet, pureTable } from '../../support/blackjack.ts';

const messagesOf = ({ before, state, events }, isVoid = false) =>
  BLACKJACK.feed({
    before: blackjack.tableView(before),
    after: blackjack.tableView(state),
    events: events.filter(({ audience }) => audience === 'everyone'),
    isVoid,
  });
const feedOf = (table) => table.steps.flatMap((step) => messagesOf(step));
const outline = (messages) =>
  messages.map(({ topic, body }) =>
    topic === 'blackjack/state_changed' ? body.state : topic.replace('blackjack/', ''),
  );

it('tells of each phase, and of cards, stakes and results only when they change', () => {
  const table = pureTable({ side_bets: 'BUSTER, LL' });
  table.play('bob', 'join');
  table.play('ann', bet(100), 'clear', bet(100), bet(100), 'ready');
  table.deal(['Qh Qh'], 'Ad 5d', 'Tc Kc');
  table.act('ann', { type: 'insure', isTaken: false }, 'A new name');
  table.play('ann', 'stand');
  table.finish();
  table.expire('payingOut');
  expect(outline(feedOf(table))).toEqual([
    ...['betting', 'live_update', 'live_update', 'live_update'],
    ...['insurance', 'live_update', 'side_bet_results'],
    ...['playing', 'side_bet_results'],
    ...['dealer', 'live_update', 'live_update'],
    ...['live_update', 'side_bet_results', 'finished', 'round_summary'],
  ]);
});

it('says nothing of a change of chair, and gives the new position from the next bet on', () => {
  const table = pureTable().deal(['Ts 9s'], 'Td 8d');
  table.play('ann', 'stand');
  const { length } = feedOf(table);
  table.play('ann', { type: 'join', chair: 4 });
  expect(feedOf(table)).toHaveLength(length);
  table.play('ann', 'again');
  table.play('ann', 'stand');
  const positions = (messages) =>
    new Set(messages.flatMap(({ body }) => body.players ?? []).map((one) => one.position));
  expect([feedOf(table).slice(0, length), feedOf(table).slice(length)].map(positions)).toEqual([
    new Set([1]),
    new Set([5]),
  ]);
});

it('shows every result turn from undetermined to determined, even in a round that one commit deals and pays', () => {
  const table = pureTable({ side_bets: 'SEVENS, HOT3, RM' });
  table.play('bob', 'join');
  table.play('ann', bet(100), { type: 'sideBet', id: 'RM' });
  const messages = messagesOf(table.deal(['As Ks'], '9d 5d').steps.at(-1));
  const results = (sevens, royalMatch) => [
    { side_bet_id: 'SEVENS', side_bet_name: 'Sevens', is_played: false, result: sevens },
    { side_bet_id: 'HOT3', side_bet_name: 'HOT3', is_played: false, result: determined('UNKNOWN', 0) },
    { side_bet_id: 'RM', side_bet_name: 'Royal Match', is_played: true, result: royalMatch },
  ];
  const determined = (outcome, payout) => ({ type: 'SideBetDetermined', outcome, payout });
  const [waiting, final] = [{ type: 'NotYetDetermined' }, results(determined('LOSS', -1), determined('SUITED', 2.5))];
  expect(messages.filter(({ topic }) => topic === 'blackjack/side_bet_results').map(({ body }) => body)).toEqual([
    { players: [{ position: 2, side_bet_results: results(waiting, waiting) }] },
    { players: [{ position: 2, side_bet_results: final }] },
  ]);
  expect(messages.at(-1).body).toMatchObject({
    state: 'finished',
    dealer: { cards: ['9d', '5d'], total: 14, has_hole_card: false },
    players: [
      {
        position: 2,
        member_id: 'ann',
        staked: 110,
        net: 175,
        hands: [{ outcome: 'blackjack', net: 150 }],
        side_bet_results: final,
      },
    ],
  });
});

it('gives a void round no results', () => {
  const table = pureTable({ side_bets: 'PP' });
  table.play('ann', bet(100), { type: 'sideBet', id: 'PP' });
  table.take(blackjack.close(table.state, table.context));
  const closed = messagesOf(table.steps.at(-1), true);
  expect(outline(closed)).toEqual(['void', 'round_summary']);
  expect(closed[1].body.players).toMatchObject([{ net: 0, side_bet_results: [{ stake: 10, result: null, net: 0 }] }]);

  const fault = { before: undefined, after: undefined, events: [], isVoid: true };
  expect(BLACKJACK.feed(fault)[1].body).toEqual({ state: 'void', dealer: null, players: [] });
  expect(ROULETTE.feed?.(fault) ?? []).toEqual([]);
});

it('adds the prefix and the ids, writes payouts as floats, and leaves names alone', () => {
  const body = JSON.stringify({
    name: '"payout":5,',
    results: [{ payout: 25 }, { payout: -1 }, { payout: 2.5 }, { payout: 'MINOR' }],
  });
  const row = { id: 41, guildId: '1', tableId: 't', roundId: 7, topic: 'blackjack/live_update', body };
  expect(['', 'casino/{guild}/{table}/', 'casino'].map((prefix) => topicOf(row, prefix))).toEqual([
    'blackjack/live_update',
    'casino/1/t/blackjack/live_update',
    'casino/blackjack/live_update',
  ]);
  expect(JSON.parse(payloadOf(row))).toEqual({
    guild_id: '1',
    table_id: 't',
    round_id: '7',
    seq: 41,
    ...JSON.parse(body),
  });
  expect(payloadOf(row)).toContain('[{"payout":25.0},{"payout":-1.0},{"payout":2.5},');
});
