import { describe, expect, it } from 'vitest';
import { sampleTable } from '../../scripts/sample-table.ts';
import { tablePicture as blackjackPicture } from '../../src/commands/blackjack/pictures.ts';
import { blackjackUi } from '../../src/commands/blackjack/ui.ts';
import { explain } from '../../src/commands/refusals.ts';
import { suggestSpots } from '../../src/commands/roulette/command.ts';
import { typedBet } from '../../src/commands/roulette/controls.ts';
import { tablePicture as roulettePicture } from '../../src/commands/roulette/pictures.ts';
import { parseSpots } from '../../src/games/roulette/parse-spots.ts';
import { ENGLISH, LANGUAGES } from '../../src/i18n/catalogue.ts';
import { createTranslator } from '../../src/i18n/translator.ts';
import { bet, pureTable } from '../support/blackjack.ts';
import { DEFAULT_CONFIG } from '../support/roulette.ts';

const german = createTranslator({
  id: 'de',
  formatLocale: 'de',
  discordLocales: ['de'],
  messages: {
    ...LANGUAGES[0].messages,
    'roulette.spots.red': 'Rot',
    'roulette.spots.split': 'Cheval {numbers}',
    'roulette.spots.dozen': '{nth, number}. Dutzend',
    'blackjack.sideBets.perfectPairs.name': 'Perfekte Paare',
    'blackjack.sideBets.perfectPairs.outcomes.mixed': 'gemischtes Paar',
  },
});

describe("roulette's spots", () => {
  it.each(['17, dutz', '17, dozen 2'])("are suggested for %j in the reader's language", (typed) => {
    const { value, note } = suggestSpots(german, typed, DEFAULT_CONFIG, []).find(({ value }) => value.includes('2'));
    expect([value, note]).toEqual(['17, 2. Dutzend', expect.stringMatching(/^pays 2:1 · Outside · limit 10\.000/)]);
    expect(parseSpots(value, [german]).map(({ id }) => id)).toEqual(['17', 'dozen2']);
  });

  it('are recommended after a near miss by the names that the reader can type', () => {
    expect(typedBet('17-21', '').problem(german)).toContain('`Cheval 17-20`');
  });
});

describe("a side bet is named in the reader's language", () => {
  const tableWithPairsBet = () => {
    const table = pureTable();
    table.play('ann', bet(100), { type: 'sideBet', id: 'PP' });
    return table;
  };

  it('in a refusal', () => {
    const refusal = tableWithPairsBet().act('ann', { type: 'sideBet', id: 'PP', chip: 1000 });
    expect(explain(german, refusal, blackjackUi.screen)).toBe(
      'The most on Perfekte Paare is 1.000. You have 10 there.',
    );
  });

  it('in a retelling, with its outcome', () => {
    const table = tableWithPairsBet().deal(['8s 8h'], 'Td 9d');
    table.play('ann', 'stand');
    table.finish();
    expect(blackjackUi.retell(table.events(), (id) => id, german).flat()).toContain(
      '- 10 on Perfekte Paare: gemischtes Paar, won 60',
    );
  });
});

it.each([
  ['roulette.picture.last', (t) => roulettePicture(t, sampleTable().betting)],
  ['blackjack.picture.ribbon', (t) => blackjackPicture(t, pureTable().view())],
])('draws the cached layer with %s once for each language', async (key, pictureIn) => {
  const [english] = LANGUAGES;
  const other = createTranslator({ ...english, id: key, messages: { ...english.messages, [key]: 'XXX' } });
  const images = [];
  for (const t of [ENGLISH, other, ENGLISH]) images.push((await pictureIn(t).draw()).bytes);
  expect(images.map((bytes) => bytes.equals(images[0]))).toEqual([true, false, true]);
});
