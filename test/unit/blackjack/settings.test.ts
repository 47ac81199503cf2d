import { expect, it } from 'vitest';
import { BLACKJACK_SETTINGS } from '../../../src/games/blackjack/settings.ts';
import { ENGLISH } from '../../../src/i18n/catalogue.ts';
import { resolveSettings, settingOf } from '../../support/settings.ts';

const settingsWith = (values) =>
  resolveSettings(Object.entries(values).map(([key, value]) => ({ key: `blackjack.${key}`, value })));

it.each([
  ['natural_pays', ' 6 to 5', '6:5'],
  ['natural_pays', '3/2', '3:2'],
  ['natural_pays', '2:1', undefined],
  ['decks', '3', undefined],
  ['side_bets', 'sevens pp,21+3', 'SEVENS, PP, 21+3'],
  ['side_bets', 'None', 'none'],
  ['side_bets', 'PP, hot_3', 'PP, HOT_3'],
  ['side_bets', 'PP, pp', undefined],
  ['side_bets', 'PP, none', undefined],
  ['side_bets', ',', undefined],
  ['side_bets', '@everyone', undefined],
  ['pays.PP', '30/10/5', '30, 10, 5'],
  ['pays.RM', '25:1, 2.5:1', '25, 2.5'],
  ['pays.SEVENS', '20 1', '20, 1'],
  ['pays.PP', '30, 10', undefined],
  ['pays.PP', '30, 10, 0', undefined],
  ['pays.PP', '30, 10, -5', undefined],
  ['pays.RM', '25, 2,5', undefined],
  ['pays.RM', '25, 2.555', undefined],
  ['pays.LL', '1,000, 200, 25, 10', undefined],
])('reads blackjack.%s %j as %j', (key, typed, shown) => {
  const { type } = settingOf(`blackjack.${key}`);
  const value = type.parse(typed);
  expect(value && type.format(value)).toBe(shown);
  if (shown) expect(type.parse(shown)).toEqual(value);
});

it('objects to a pay table that favours the player, whichever setting brings that about', () => {
  const objection = (values) => BLACKJACK_SETTINGS.objection(settingsWith(values))?.(ENGLISH);
  expect(objection({})).toBeUndefined();
  expect(objection({ 'pays.PP': '28, 12, 6' })).toBeUndefined();
  expect(objection({ 'pays.PP': '28, 12, 6', decks: '8' })).toMatch(/Perfect Pairs would favour the player by 0.96 %/);
  expect(objection({ 'pays.BUSTER': '2.4, 2, 4, 12, 50, 250' })).toBeUndefined();
  expect(objection({ 'pays.BUSTER': '2.4, 2, 4, 12, 50, 250', hit_soft_17: 'on' })).toMatch('Buster');
  // What the meters are fed comes back to the players, so it counts as theirs.
  expect(objection({ 'pays.SEVENS': '24, 2' })).toMatch('Sevens');
});

it('gives the new edge, and warns of an id that it does not know', () => {
  const remark = (key, value) =>
    BLACKJACK_SETTINGS.remark(`blackjack.${key}`, settingsWith({ [key]: value }))?.(ENGLISH);
  expect(remark('pays.PP', '25, 12, 5')).toBe('The house edge is now: Perfect Pairs 9.97 %.');
  expect(remark('side_bets', 'PP, HOT3')).toMatch(/^Warning.*`HOT3`/);
  expect(remark('side_bets', 'PP')).toBeUndefined();
  expect(remark('min_bet', '50')).toBeUndefined();
});
