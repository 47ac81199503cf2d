import { afterAll, beforeAll, expect, it } from 'vitest';
import { podiumOf } from '../../src/casino/tournaments/honours.ts';
import { pokerUi } from '../../src/commands/poker/ui.ts';
import { tournamentFrame } from '../../src/commands/tournament/frame.ts';
import { listFrame } from '../../src/commands/tournament/list.ts';
import { podiumFrame } from '../../src/commands/tournament/podium.ts';
import { prizesFor } from '../../src/games/tournament/structure.ts';
import { LONG_NAMES, READERS, TALLEST } from '../support/phone.ts';
import { startRuler } from '../support/ruler.ts';

const GAMES = new Map([['poker', pokerUi]]);
const NOW = Date.now();
const POOL = 2_200_000;
const PRIZES = prizesFor(60, POOL);

const playerAt = (index) => ({ id: `${index}`, name: LONG_NAMES[index % LONG_NAMES.length], username: `user${index}` });
const field = (entrantAt) =>
  Array.from({ length: 60 }, (_, index) => ({ player: playerAt(index), ...entrantAt(index) }));

const registering = {
  ...{ id: '0123456789abcdef', channelId: '1', name: 'The Wednesday Night Championship Invites', host: playerAt(0) },
  ...{ game: 'poker', variant: 'holdem', speed: 'regular', buyIn: 20_000, addedPrize: 1_000_000, roleId: '2' },
  ...{ startsAt: NOW + 7_200_000, repeat: { every: 'weekly' }, door: { hasThreads: false }, level: null },
  ...{ status: 'registering', isOpen: true, pool: POOL, prizes: PRIZES, startedAt: null, dealsAt: null },
  entrants: field(() => ({ stack: 5000, place: null, prize: 0 })),
};

function playing(playersLeft) {
  const [blinds, next] = [3000, 5000].map((big) => ({ small: big / 2, big, ante: big }));
  const count = Math.ceil(playersLeft / 6);
  return {
    ...registering,
    ...{ status: 'playing', playersLeft, startedAt: NOW, isHandForHand: playersLeft === 10 },
    level: { number: 13, blinds, next, endsAt: NOW + 180_000 },
    tables: Array.from({ length: count }, (_, index) => ({ number: index + 1, channelId: '3', players: 6 })),
    entrants: field((index) => ({ stack: 120_000, place: index < playersLeft ? null : index + 1, prize: 0 })),
  };
}

const finished = {
  ...registering,
  status: 'finished',
  entrants: field((index) => ({ stack: 0, place: index + 1, prize: PRIZES[index] ?? 0 })),
};
const cancelled = {
  ...{ ...registering, status: 'cancelled', cancelCause: 'staff', startedAt: NOW },
  entrants: field(() => ({ stack: 5000, place: null, prize: 36_666 })),
};

let ruler;
beforeAll(async () => {
  ruler = await startRuler();
});
afterAll(() => ruler?.stop());

/** The height in the language that makes it tallest. */
async function heightOf(name, frameIn) {
  const heights = [];
  for (const { t, language, locale } of READERS) {
    heights.push((await ruler.measure(frameIn(t), false, locale)).height);
    if (process.env.SCREENSHOTS?.split(',').includes(language))
      await ruler.screenshot(`screenshots/tournament/${language}-${name}.png`);
  }
  return Math.max(...heights);
}

it.each(
  Object.entries({ registering, full: playing(59), middle: playing(18), bubble: playing(10), finished, cancelled }),
)('the message of sixty entrants fits a phone: %s', async (name, tournament) => {
  expect(await heightOf(name, (t) => tournamentFrame(t, GAMES, tournament))).toBeLessThanOrEqual(TALLEST.table);
});

it('the podium of sixty entrants fits a phone', async () => {
  expect(await heightOf('podium', (t) => podiumFrame(t, GAMES, podiumOf(finished)))).toBeLessThanOrEqual(TALLEST.table);
});

it("a server's most tournaments fit one message, even with names that must all be escaped", async () => {
  const longest = { ...registering, name: '*'.repeat(40), channelId: '7'.repeat(19) };
  const all = Array.from({ length: 20 }, (_, index) => ({ ...longest, id: `${index}`.padStart(16, '0') }));
  // The sandbox refuses a message with too much text or too many components.
  await expect(
    heightOf('list', (t) => listFrame(t.naming(`<:${'c'.repeat(32)}:${'7'.repeat(19)}>`), all)),
  ).resolves.toBeGreaterThan(0);
});
