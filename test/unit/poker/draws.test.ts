import { expect, it } from 'vitest';
import { POKER } from '../../../src/games/poker/definition.ts';
import { cardAt } from '../../../src/games/shared/cards.ts';
import { dealtHand } from '../../support/poker.ts';

const STACKS = { a: 2000, b: 2000 };
const CARDS = { a: 'AsAd7c4h2d', b: 'KsKd8c5h3d' };
const draw = (more) => dealtHand({ variant: 'draw5', stacks: STACKS, cards: CARDS, rest: 'AhAcQs', ...more });
const held = (table, id) => table.seat(id).cards.map(({ card }) => card);
const selected = (table, id) =>
  table
    .seat(id)
    .cards.filter(({ isSelected }) => isSelected)
    .map(({ card }) => card);

it('replaces the selected cards in turn, and tells others only how many', () => {
  const table = draw();
  table.play('b selectCard 3, a selectCard 2, a selectCard 3, a selectCard 4');
  table.act('a', { type: 'selectCard', position: 3, isOn: false });
  expect(table.act('a', { type: 'discard' })).toEqual({ refused: 'notYourTurn' });
  table.play('a check, b check');
  expect(table.act('b', { type: 'discard' })).toEqual({ refused: 'notYourTurn' });
  table.act('a', { type: 'discard' });
  expect(held(table, 'a')).toEqual(['As', 'Ad', 'Ah', '4h', 'Ac']);
  expect(table.hand().players[0]).toMatchObject({ drawn: [2], cards: Array(5).fill(null) });
  expect(table.events.slice(-3).map(({ type, audience }) => [type, audience])).toEqual([
    ['move', 'everyone'],
    ['discarded', { only: 'a' }],
    ['dealt', { only: 'a' }],
  ]);
  expect(selected(table, 'b')).toEqual(['5h']);
  expect(table.act('a', { type: 'selectCard', position: 0, isOn: true })).toEqual({ refused: 'noDraw' });
});

it('does not carry a selection over to the next draw', () => {
  const table = draw({ variant: 'double-draw' });
  table.play('a check, b check, a selectCard 2, b selectCard 2');
  table.act('a', { type: 'discard' });
  table.tick();
  expect(held(table, 'b').join('')).toBe(CARDS.b);
  expect([selected(table, 'a'), selected(table, 'b')]).toEqual([[], []]);
  table.play('a check, b check');
  table.act('a', { type: 'discard' });
  expect(table.hand().players[0].drawn).toEqual([1, 0]);
});

it('keeps to choice.max_discards', () => {
  const table = draw({ settings: { 'choice.max_discards': 3 } });
  table.play('a check, b check');
  expect(table.act('a', { type: 'discard', positions: [0, 1, 2, 3] })).toEqual({ refused: 'tooManyDiscards', most: 3 });
});

it('lets all-in players draw, and shows nothing until they have', () => {
  const table = draw({ stacks: { a: 150, b: 2000 } });
  table.play('a allIn, b call, a discard 4');
  expect(table.events.some(({ type }) => type === 'shown')).toBe(false);
  table.play('b discard');
  expect(table.hand().players[0].showing.category).toBe('trips');
  expect(table.chips()).toEqual({ a: 300, b: 1850 });
});

it.each([
  ['lowball', false, { a: '5s4s3s2sAs', b: '6d4d3d2hAh' }, 'a'],
  ['draw5', false, { a: '2s2d2h9c9d', b: 'AsKsQsJsTs' }, 'b'],
  ['draw5', true, { a: '2s2d2h9c9d', b: 'AsKsQsJsTs' }, 'a'],
])('ranks %s with wild %s by its own rules', (variant, isWild, cards, playerId) => {
  const table = draw({ variant, isWild, cards, rest: '' });
  table.callDown();
  expect(table.hand().result.pots).toEqual([{ amount: 100, winners: [{ playerId, amount: 100 }] }]);
});

it.each([0, 1])('has cards for six players who draw five three times, with %i of them folding', (folds) => {
  const stacks = Object.fromEntries([...'abcdef'].map((id) => [id, 2000]));
  const table = dealtHand({ variant: 'triple-draw', stacks });
  const packs = Object.fromEntries(POKER.proof.labels.map((label) => [label, table.context.pack(label)]));
  const folded = folds ? held(table, 'a') : [];
  if (folds) table.play('a fold');
  while (!table.hand().result) {
    const { kind, playerId } = table.hand().turn;
    const thrown = held(table, playerId);
    table.play(`${playerId} ${kind === 'draw' ? 'discard 0 1 2 3 4' : 'check'}`);
    if (kind === 'draw') expect(held(table, playerId).filter((card) => thrown.includes(card))).toEqual([]);
  }
  const dealt = table.events.filter(({ type }) => type === 'dealt').flatMap(({ cards }) => cards);
  expect(dealt).toHaveLength(30 + 15 * (6 - folds));
  expect(dealt.filter(({ card, pack, position }) => cardAt(packs[pack][position]) !== card)).toEqual([]);
  const reshuffled = dealt.filter(({ pack }) => pack === 'reshuffle-1').map(({ card }) => card);
  expect(reshuffled).toEqual(expect.arrayContaining(folded));
});
