import fc from 'fast-check';
import { expect, it } from 'vitest';
import { readConfig } from '../../src/config.ts';
import { decodeControl, encodeControl, idsFor } from '../../src/discord/custom-id.ts';
import { parseSpots } from '../../src/games/roulette/parse-spots.ts';
import { parseAmount } from '../../src/games/shared/amount.ts';
import { ENGLISH } from '../../src/i18n/catalogue.ts';
import { OperatorError } from '../../src/platform/operator-error.ts';
import { GAME_MODULES } from '../../src/registry.ts';
import { runs } from '../support/runs.ts';
import { SETTING_KEYS, settingOf } from '../support/settings.ts';

// Hand histories, proofs and imports get theirs beside their other tests.

const PIECES =
  `0 1 00 17 36 99999999999999999999 1e30 - . , : / % $ k m ( ) < > # @& NaN all red split on off PP 21+3 rock 3:2
  __proto__ constructor toString play do page table panel`.split(/\s+/);
const junk = fc.oneof(
  fc.string({ unit: 'binary' }),
  fc.array(fc.constantFrom(...PIECES, ' ', '\n', '\0', '\ud83d')).map((pieces) => pieces.join('')),
  fc.constantFrom(...PIECES),
  fc.constantFrom(...PIECES, ' ').map((piece) => piece.repeat(600)),
);
const forJunk = (check, numRuns = 400) => fc.assert(fc.property(junk, check), { numRuns: runs(numRuns) });

it('an amount is refused, or is a safe whole number or a share', () =>
  forJunk((typed) => {
    const amount = parseAmount(typed);
    if (amount.kind === 'chips') expect(Number.isSafeInteger(amount.chips) && amount.chips > 0).toBe(true);
    else expect(amount.refused ?? amount.kind).toMatch(/^(badAmount|share|most|least)$/);
  }));

it('a bet is refused, or names real spots', () =>
  forJunk((typed) => {
    const spots = parseSpots(typed);
    expect('refused' in spots || (spots.length > 0 && spots.every(({ pockets }) => pockets.length > 0))).toBe(true);
  }));

it('a setting is refused, or is stored as text that reads back the same', () =>
  forJunk((typed) => {
    for (const { type } of SETTING_KEYS.map(settingOf)) {
      const value = type.parse(typed);
      if (value === undefined) continue;
      expect(type.parse(type.format(value))).toEqual(value);
      expect(type.format(value)).not.toMatch(/[\0\p{Cs}]/u);
    }
  }, 400));

it('a custom id is unknown, or means the same when written out again', () =>
  fc.assert(
    fc.property(
      fc.constantFrom('', 'do:', 'page:', 'play:poker:t:table:'),
      fc.array(junk, { maxLength: 4 }),
      (start, parts) => {
        const control = decodeControl(start + parts.join(':'));
        expect(control && decodeControl(encodeControl(control))).toEqual(control);
      },
    ),
    { numRuns: runs(1000) },
  ));

const screens = await Promise.all(
  GAME_MODULES.map(async ({ definition, loadUi }) => [definition.id, (await loadUi()).screen]),
);

it.each(screens)('the %s screen makes nothing, a problem or an action of any press', (game, screen) => {
  const verbs =
    'bet typed form chip side sideChip dropSide raise buyIn throw pick number page undo takeBack constructor';
  const id = idsFor({ id: 't', game }, 'panel');
  fc.assert(
    fc.property(fc.constantFrom(...verbs.split(' ')), junk, junk, (verb, argument, typed) => {
      const intent = screen.interpret({
        verb,
        argument,
        layout: typed,
        values: [typed],
        fields: { amount: typed, bet: argument },
      });
      expect(Object.keys(intent ?? { problem: '' }).join()).toMatch(/^(action|action,layout|layout|problem)$/);
      expect(() => screen.form({ verb, argument, moment: 1 }, id, ENGLISH)).not.toThrow();
    }),
    { numRuns: runs(400) },
  );
});

it('an environment is read, or refused in words', () =>
  forJunk((typed) => {
    const names =
      'DISCORD_API_URL DATABASE_URL MQTT_URL MQTT_TOPIC_PREFIX METRICS_PORT METRICS_HOST SHARD_COUNT SHARD_IDS';
    for (const name of names.split(' ')) {
      try {
        expect(readConfig({ [name]: typed }).shards.ids.length).toBeGreaterThan(0);
      } catch (error) {
        expect(error).toBeInstanceOf(OperatorError);
        expect(error.message).toContain(`${name} must be`);
      }
    }
  }, 200));
