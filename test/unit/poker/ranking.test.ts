import { expect, it } from 'vitest';
import { handName } from '../../../src/games/poker/hand-names.ts';
import { rankHand } from '../../../src/games/poker/ranking/ranking.ts';
import { ENGLISH } from '../../../src/i18n/catalogue.ts';

const cards = (text = '') => text.match(/\w\w/g) ?? [];
const ranked = (ranking, hand) => rankHand(ranking, ...hand.split('|').map(cards));

it.each([
  ['high', '4h', '4h', 'Four high', 'Four high'],
  ['high', '9c Qd Qh', 'Qd Qh 9c', 'Pair of queens', 'Pair of queens'],
  ['high', '5h 6h 7h 8h', '8h 7h 6h 5h', 'Eight high', 'Eight high'],
  ['high', '3c 3d 6c 6d Kc Kd 4s', 'Kc Kd 6c 6d 4s', 'Two pair, kings and sixes', 'Two pair'],
  ['high', '7c 7d 7h Ac 2d', '7c 7d 7h Ac 2d', 'Three of a kind, sevens', 'Three sevens'],
  ['high', 'Ac 2d 3h 4s 5c Kd', '5c 4s 3h 2d Ac', 'Straight, five high', 'Straight'],
  ['high', 'Ac 2d 3h 4s 5c 6d', '6d 5c 4s 3h 2d', 'Straight, six high', 'Straight'],
  ['high', '2h Jh | 9h 4h 3h Kh Ac', 'Kh Jh 9h 4h 3h', 'Flush, king high', 'Flush'],
  ['high', '7c 7d 7h Kc Kd Kh As', 'Kc Kd Kh 7c 7d', 'Full house, kings over sevens', 'Full house'],
  ['high', '2c 2d 2h 2s 3c 3d 9s', '2c 2d 2h 2s 9s', 'Four of a kind, twos', 'Four twos'],
  ['high', '5s 6s 7s 8s 9s Th As', '9s 8s 7s 6s 5s', 'Straight flush, nine high', 'Straight flush'],
  ['high', 'Ts Js Qs Ks As', 'As Ks Qs Js Ts', 'Royal flush', 'Royal flush'],
  ['wild', '2c', '2c', 'Ace high', 'Ace high'],
  ['wild', '2c 2d', '2c 2d', 'Pair of aces', 'Pair of aces'],
  ['wild', '9c 2d 4h', '9c 2d 4h', 'Pair of nines', 'Pair of nines'],
  ['wild', '5c 6h 7d 9c 4d 2s Tc', 'Tc 9c 2s 7d 6h', 'Straight, ten high', 'Straight'],
  ['wild', 'Ts Qd 6c Td Th Tc 2s', 'Ts Td Th Tc 2s', 'Five of a kind, tens', 'Five tens'],
  ['wild', '2c Ah 9h 7h 4h', 'Ah 2c 9h 7h 4h', 'Flush, ace high', 'Flush'],
  ['wild', 'Ac 2d 3h 4s 5c', '5c 4s 3h 2d Ac', 'Straight, five high', 'Straight'],
  ['wild', '2c 2d 2h 2s 3c', '3c 2c 2d 2h 2s', 'Five of a kind, threes', 'Five threes'],
  ['lowball', 'Ac 5c 7c 2c 3c', '7c 5c 3c 2c Ac', '7-5 low', '7-5 low'],
  ['lowball', 'Jd Tc 2h 3s 4c', 'Jd Tc 4c 3s 2h', 'J-10 low', 'J-10 low'],
  ['lowball', 'Ac Ad Kc Kd 3s', 'Kc Kd Ac Ad 3s', 'Two pair, kings and aces', 'Two pair'],
  ['omaha', 'Ac 9d 9h 9s', '9d 9h', 'Pair of nines', 'Pair of nines'],
  ['omaha', 'Ah Kc 3d 3s | 2h 7h 9h Jh Qd', '3d 3s Qd Jh 9h', 'Pair of threes', 'Pair of threes'],
])('lays out and names the %s hand %s', (ranking, hand, best, name, shortName) => {
  const result = ranked(ranking, hand);
  expect([result.best, handName(ENGLISH, ranking, result), handName(ENGLISH, ranking, result, 'short')]).toEqual([
    cards(best),
    name,
    shortName,
  ]);
});

it.each([
  ['a six-high straight beats the wheel', 'high', 'Ac 2d 3h 4s 5c 6d', 'Ad 2c 3s 4h 5d'],
  ['any kicker beats a missing one', 'high', 'Kc Kd 2h', 'Kh Ks'],
  ['a higher card beats more cards', 'high', 'Ac', 'Kh Qh Jh Th'],
  ['five of a kind beats a royal flush', 'wild', '3c 3d 3h 2s 2c', 'Ts Js Qs Ks As'],
  ['a two in a flush is an ace, even a second one', 'wild', '2c Ah 8h 6h 4h', 'As Ks Qs Js 9s'],
  ['the highest card counts first in lowball', 'lowball', '7c 6d 5h 4s 3c', '8c 4d 3h 2s Ac'],
  ['any unpaired low beats a pair', 'lowball', 'Kc Qd Jh Ts 9c', 'Ac Ad 2h 3s 4c'],
  ['aces are the lowest pair in lowball', 'lowball', 'Ac Ad Kh Qs Jc', '2c 2d 3h 4s 5c'],
])('%s', (_, ranking, winner, loser) => {
  expect(ranked(ranking, winner).value).toBeGreaterThan(ranked(ranking, loser).value);
});

it.each([
  ['wild and natural hands', 'wild', '9c 9d 2h Ks 4c', '9h 9s 9c Kd 4d'],
  ['hands that play the board', 'high', '2c 2d | 9h Ts Jc Qd Kh', 'Kc Kd | 9h Ts Jc Qd Kh'],
  ['hands that differ only in a sixth card', 'high', 'Ac Ad Kh 9s 7c 6d', 'Ah As Kc 9d 7h 3d'],
])('ties %s', (_, ranking, one, other) => {
  expect(ranked(ranking, one).value).toBe(ranked(ranking, other).value);
});
