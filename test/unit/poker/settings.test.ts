import { expect, it } from 'vitest';
import { POKER_SETTINGS, pokerConfig } from '../../../src/games/poker/settings.ts';
import { ENGLISH } from '../../../src/i18n/catalogue.ts';
import { resolveSettings, settingOf } from '../../support/settings.ts';

const DEFAULTS = resolveSettings([]);

it.each([
  ['holdem-low', { smallBlind: 25, bigBlind: 50 }, 1000, 5000, 3000],
  ['omaha-medium', { smallBlind: 100, bigBlind: 200 }, 4000, 20_000, 12_000],
  ['holdem-high', { smallBlind: 500, bigBlind: 1000 }, 20_000, 100_000, 60_000],
  ['dealers-choice', { ante: 50, bringIn: 50, betAmounts: [100, 250, 500], maxRaises: 3 }, 2000, 20_000, 12_000],
])('sets up %s', (id, stakes, minBuyIn, maxBuyIn, stack) => {
  expect(pokerConfig(DEFAULTS, id)).toMatchObject({ stakes, minBuyIn, maxBuyIn, house: { stack } });
});

it.each([
  ['choice.bet_amounts', '500, 100, 250', [100, 250, 500]],
  ['choice.bet_amounts', '100,250,500', [100, 250, 500]],
  ['choice.bet_amounts', '500, 1,000, 2.5k', [500, 1000, 2500]],
  ['choice.bet_amounts', '500,1,000', undefined],
  ['choice.bet_amounts', '1 000', undefined],
  ['choice.bet_amounts', '100 chips, ٢ k', [100, 2000]],
  ['choice.bet_amounts', '100 200 chips', undefined],
  ['choice.bet_amounts', '', undefined],
  ['house.styles', 'Rock, rock drunk', ['rock', 'rock', 'drunk']],
  ['house.styles', 'rock, shark', undefined],
  ['house.names', ' Old Tom,Ada; ', ['Old Tom', 'Ada']],
  ['house.names', 'Ada, B\u0000b', undefined],
  ['house.stack_share', '0,75', 0.75],
  ['house.stack_share', '60', undefined],
  ['house.think_scale', '0', 0],
  ['house.skill', ' Sharp', 'sharp'],
  ['house.skill', 'hard', undefined],
])('reads %s from "%s"', (key, typed, value) => {
  const { type } = settingOf(key);
  expect(type.parse(typed)).toEqual(value);
  if (value !== undefined) expect(type.parse(type.format(value))).toEqual(value);
});

it('objects to a bring-in that leaves nothing to complete', () => {
  expect(POKER_SETTINGS.objection(DEFAULTS)).toBeUndefined();
  expect(POKER_SETTINGS.objection({ ...DEFAULTS, 'choice.bring_in': 100 })(ENGLISH)).toContain('choice.bet_amounts');
});

it.each([
  ['auto', ['casual', 'sharp', 'sharp', 'casual']],
  ['casual', ['casual', 'casual', 'casual', 'casual']],
  ['sharp', ['sharp', 'sharp', 'sharp', 'casual']],
])(
  "gives house players their skill by the stakes when it is %s, and none is sharp in dealer's choice",
  (skill, all) => {
    const skillAt = (id) => pokerConfig({ ...DEFAULTS, 'house.skill': skill }, id).house.skill;
    expect(['holdem-low', 'omaha-medium', 'holdem-high', 'dealers-choice'].map(skillAt)).toEqual(all);
  },
);
