import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { spotName } from '../../src/games/roulette/names.ts';
import { parseSpot, parseSpots } from '../../src/games/roulette/parse-spots.ts';
import { SPOTS, spotById, spotsCovering } from '../../src/games/roulette/spots.ts';
import { colourOf, POCKETS, WHEEL } from '../../src/games/roulette/wheel.ts';
import { ENGLISH } from '../../src/i18n/catalogue.ts';

describe('the wheel', () => {
  it('has each pocket once, with colours alternating and consecutive numbers opposite', () => {
    expect(WHEEL.toSorted()).toEqual(POCKETS.toSorted());
    expect(WHEEL).toHaveLength(38);
    for (const [index, pocket] of WHEEL.entries()) {
      expect(colourOf(pocket)).not.toBe(colourOf(WHEEL[(index + 1) % 38]));
      if (Number(pocket) % 2 === 1) expect(WHEEL[(index + 19) % 38]).toBe(`${Number(pocket) + 1}`);
    }
    expect(['1', '10', '11', '19', '0', '00'].map(colourOf)).toEqual([
      'red',
      'black',
      'black',
      'red',
      'green',
      'green',
    ]);
  });
});

describe('the felt', () => {
  it('has 161 different spots', () => {
    const census = {};
    for (const { kind, pockets } of SPOTS)
      census[`${kind} of ${pockets.length}`] = (census[`${kind} of ${pockets.length}`] ?? 0) + 1;
    expect(census).toEqual({
      ...{ 'straight of 1': 38, 'split of 2': 62, 'street of 3': 12, 'trio of 3': 3, 'corner of 4': 22 },
      ...{ 'topLine of 5': 1, 'sixLine of 6': 11, 'column of 12': 3, 'dozen of 12': 3 },
      ...Object.fromEntries(['red', 'black', 'odd', 'even', 'low', 'high'].map((kind) => [`${kind} of 18`, 1])),
    });
    expect(new Set(SPOTS.map(({ pockets }) => pockets.join())).size).toBe(161);
  });

  it('puts numbers in the right groups, and the zeros in none', () => {
    const groups = (pocket) => spotsCovering(pocket, 'outside').map(({ id }) => id);
    expect(groups('17')).toEqual(['black', 'odd', 'low', 'dozen2', 'column2']);
    expect(groups('36')).toEqual(['red', 'even', 'high', 'dozen3', 'column3']);
    expect([groups('0'), groups('00')]).toEqual([[], []]);
  });
});

describe('typed spots', () => {
  it.each(
    Object.entries({
      '17': [
        '17',
        ' straight 17 ',
        '#17',
        '# 17',
        'No. 17',
        'no17',
        'number 17',
        'Number #17',
        '№17',
        '١٧',
        '１７',
        '१७',
      ],
      '0': ['0', 'zero'],
      '00': ['00', 'Double Zero', '#00', '٠٠'],
      '17-20': ['17-20', '20/17', 'split 17 20', '17 – 20', '#17-#20', 'split no. 17 no. 20'],
      '1-4': ['1-4'],
      '0-00': ['00-0', '0/00'],
      '16-17-18': ['16-17-18', 'street 16', 'street 17', '16-18'],
      '0-00-2': ['0-00-2', 'trio 2 0 00'],
      '17-18-20-21': ['17-18-20-21', 'corner 17', '21/20/18/17'],
      '0-00-1-2-3': ['top line', 'BASKET', '0-00-1-2-3'],
      '13-14-15-16-17-18': ['13-18', 'line 13', 'six line 13'],
      column2: ['column 2', '2nd column', 'second col'],
      dozen2: ['2nd 12', 'dozen 2', '13-24', 'second dozen'],
      red: ['red', 'RED'],
      low: ['1-18', 'low'],
      high: ['19 to 36', 'high'],
    }).flatMap(([id, inputs]) => inputs.map((typed) => [typed, id])),
  )('reads "%s" as %s', (typed, id) => expect(parseSpot(typed)).toBe(spotById(id)));

  it('reads every spot by its id and by the name it is shown under', () => {
    for (const spot of SPOTS) expect([parseSpot(spot.id), parseSpot(spotName(ENGLISH, spot))]).toEqual([spot, spot]);
  });

  it.each([
    '3-4',
    '0-3',
    '00-1',
    '17-17',
    '1 to 4',
    '1/18',
    '2-7',
    'corner 18',
    'corner 34',
    'line 14',
    'split 17',
    'street 0',
    '0-1-3',
  ])('refuses %s, with the nearest real spots', (typed) => {
    expect(parseSpot(typed)).toMatchObject({ why: 'noSuchShape' });
    if (typed !== 'street 0') expect(parseSpot(typed).nearest).not.toEqual([]);
  });

  it.each(['37', '000', '07', '17-40'])('refuses %s as not on the wheel', (typed) => {
    expect(parseSpot(typed)).toMatchObject({ why: 'notOnWheel' });
  });

  it.each([
    '',
    ',',
    'green',
    'red 17',
    'column 4',
    '-1',
    '17.5',
    '1#7',
    '#17 #20',
    '#',
    'no red',
    'casino 17',
    'constructor',
  ])('cannot read "%s"', (typed) => {
    expect(parseSpots(typed)).toMatchObject({ why: 'unreadable' });
  });

  it('reads a list whole or not at all', () => {
    expect(parseSpots('red, 17, 0-00,').map(({ id }) => id)).toEqual(['red', '17', '0-00']);
    expect(parseSpots('red, 17-21, 5')).toMatchObject({ typed: '17-21' });
  });

  it('gives a refusal or real spots for any text', () => {
    const likely = fc.string({ unit: fc.constantFrom(...'0123-/, ', 'to', 'corner ', 'line ', '2nd ') });
    fc.assert(
      fc.property(fc.oneof(likely, fc.string({ unit: 'binary' })), (typed) => {
        const read = parseSpots(typed);
        return 'refused' in read || read.every((spot) => SPOTS.includes(spot));
      }),
      { numRuns: 3000 },
    );
  });
});
