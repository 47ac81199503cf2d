import { hash } from 'node:crypto';
import { afterAll, beforeAll, beforeEach, expect } from 'vitest';
import { panelFrame, tableFrame } from '../../src/discord/painter/frames.ts';
import { isHousePlayer } from '../../src/games/game.ts';
import { createCatalogue, LANGUAGES } from '../../src/i18n/catalogue.ts';
import { GAME_MODULES } from '../../src/registry.ts';
import { watchWords } from './drawn-words.ts';
import { startRuler } from './ruler.ts';

export const TALLEST = { table: 760, panel: 640 };

/** Six names of 28 to 32 characters. Discord allows 32. */
export const LONG_NAMES = [
  'Wilhelmina Featherstonehaugh',
  'Maximilian Montgomery-Wodehouse',
  'Bartholomew Cholmondeley-Warner',
  'Marguerite de la Rochefoucauld',
  'Anastasia Wolkonskaya-Whitmore',
  'Muhammad Abdurrahman al-Mansouri',
];

const CATALOGUE = createCatalogue();
/** English is first. A server's own name for its money makes a panel's lines longer. */
export const READERS = LANGUAGES.map(({ id, discordLocales: [locale] }) => ({
  language: id,
  locale,
  t: CATALOGUE.translatorFor(locale).naming('doubloons'),
}));

/**
 * Checks a game's screens as a phone shows them, in every language. A screen fails if it is too tall, if a button of its
 * last row moves within a round, or if the words in its picture do not fit. Failures are collected, so one run lists all.
 *
 * A screen that is too tall is saved in `screenshots/<game>/`. With `SCREENSHOTS=en,de`, so is every screen in those
 * languages.
 */
export function usePhone(gameId, modules = GAME_MODULES) {
  const module = modules.find(({ definition }) => definition.id === gameId);
  const { rules, stakes } = module.definition;
  const tallest = new Map();
  const earlier = new Map();
  const wordsSeen = new Set();
  let drawing;
  let ruler;
  let ui;

  beforeAll(async () => {
    [ruler, ui] = await Promise.all([startRuler(), module.loadUi()]);
    drawing = watchWords();
  });
  beforeEach(() => earlier.clear());
  afterAll(async () => {
    for (const [kind, { height, name }] of tallest) console.log(`${gameId}: tallest ${kind} ${height} px (${name})`);
    drawing?.stop();
    await Promise.all([ruler?.stop(), ui?.stop?.()]);
  });

  /** Drawing is slow, so a picture is drawn in the other languages only if the English one has words that are new. */
  async function checkWords(name, frames) {
    const { texts, faults } = drawing.take();
    const known = wordsSeen.size;
    for (const words of texts) wordsSeen.add(words.replace(/[\d,]+/g, '#'));
    if (wordsSeen.size > known) for (const { picture } of frames.slice(1)) await picture.draw();
    expect.soft([...faults, ...drawing.take().faults], `The pictures of "${name}"`).toEqual([]);
  }

  /** `series` names the frames whose main buttons must agree. Without one, only the height is checked. */
  async function check(screen, kind, frameFor, series, mayWrap) {
    const isPrivate = kind === 'panel';
    const frames = READERS.map(frameFor);
    const versions = READERS.map(({ locale }, index) => ({ frame: frames[index], locale }));
    const measured = await ruler.measureAll(versions, isPrivate, frames[0].picture);
    await checkWords(screen, frames);
    // A panel may do without Live where its labels are long, so the table's message must have it.
    const hasLive = ({ body }) => JSON.stringify(body).includes(':live');
    if (!isPrivate) expect.soft(new Set(frames.map(hasLive)).size, `Live on "${screen}"`).toBe(1);
    for (const [index, { language, locale }] of READERS.entries()) {
      const [name, frame, { height, ...places }] = [`${language} ${screen}`, frames[index], measured[index]];
      if (process.env.SCREENSHOTS?.split(',').includes(language) || height > TALLEST[kind]) {
        await ruler.measure(frame, isPrivate, locale);
        await ruler.screenshot(`screenshots/${gameId}/${name.replace(/\W+/g, '-')}.png`);
      }
      if (height > (tallest.get(kind)?.height ?? 0)) tallest.set(kind, { height, name });
      expect.soft(height, `The height of "${name}"`).toBeLessThanOrEqual(TALLEST[kind]);
      const rows = frame.body.filter(({ components }) => components).length;
      if (!mayWrap) expect.soft(new Set(places.buttons.map(({ up }) => up)).size, `The rows of "${name}"`).toBe(rows);
      if (!series) continue;
      const before = earlier.get(`${language}:${series}`);
      earlier.set(`${language}:${series}`, { name, ...places });
      if (before) expect.soft(movesBetween(before, places), `From "${before.name}" to "${name}"`).toEqual([]);
    }
  }

  return {
    /**
     * Checks the table's message and members' panels for a state of the pure rules, as the painter builds them.
     *
     * - `panels`: whose panels to check. By default, every seated member's.
     * - `hasTableMessage`: false to check only panels.
     * - `round`: screens with the same round must keep their main buttons still. By default, the context's round.
     * - `layout`, `wallet`: as the panel's stage has them.
     * - `notice`: a function of `t` that gives a refusal's words, or `{ words, buttons }` for a question.
     * - `mayWrap`: false to fail if any row of buttons takes two lines.
     * - `table`: fields of the public table to replace, such as `stakes` or `hold`.
     */
    async see(name, { state, context }, options = {}) {
      const table = { ...publicTable(gameId, stakes[0], rules, state, context.roundId), ...options.table };
      const members = table.seats.map(({ playerId }) => playerId).filter((id) => !isHousePlayer(id));
      const { panels = members, hasTableMessage = true, round = context.roundId } = options;
      const { layout = '', wallet = 1_234_500, mayWrap = true } = options;
      const needs = painterNeeds(gameId, ui.screen);
      function noticeIn(t) {
        const notice = options.notice?.(t);
        return typeof notice === 'string' ? { words: notice, buttons: [] } : notice;
      }

      const message = ({ locale }) => tableFrame(needs, { ...table, locale });
      if (hasTableMessage) await check(`${name}, table`, 'table', message, `${round}:table`, mayWrap);
      for (const id of panels) {
        const seen = { ...table, seatView: rules.seatView(state, id) };
        const panel = ({ t }) => panelFrame(needs, seen, { t, wallet, layout, notice: noticeIn(t), isExpiring: false });
        // A question takes the place of the controls.
        const series = noticeIn(READERS[0].t)?.buttons.length ? undefined : `${round}:panel:${id}:${layout}`;
        await check(`${name}, panel of ${id}`, 'panel', panel, series, mayWrap);
      }
    },
  };
}

function publicTable(game, stakes, rules, state, roundId) {
  const rounds = [roundId, `${Number(roundId) + 1}`];
  return {
    id: '0123456789abcdef',
    game,
    stakes,
    name: 'Baize',
    locale: null,
    currency: 'chips',
    status: 'open',
    closeReason: null,
    seq: 1,
    roundId,
    commitments: rounds.map((id) => ({ roundId: id, commitment: hash('sha256', id) })),
    hold: null,
    messageId: null,
    clocks: rules.clocks(state),
    seats: rules.seats(state),
    view: rules.tableView(state),
  };
}

const painterNeeds = (gameId, screen) => ({
  screens: new Map([[gameId, screen]]),
  catalogue: CATALOGUE,
  liveUrl: 'https://example.com/live',
  // A countdown is widest with two digits of seconds, and this one keeps them however slowly the test runs.
  casino: { play: { clocks: { deadline: () => Date.now() + 50_000 } } },
});

/** A main button may change its label where it stands, as Check does to Call. It may not move, come or go. */
export function movesBetween(before, after) {
  const place = ({ left, up }) => `${left} px from the left and ${up} px up`;
  const words = ({ label }) => label.replace(/\d(?:[\d,.\u00a0\u202f]*\d)?/g, '#');
  const isAt = (buttons, button) => buttons.some((other) => place(other) === place(button));
  const moves = before.mainButtons.flatMap((old) => {
    const namesakes = after.buttons.filter((now) => words(now) === words(old));
    if (namesakes.length > 0 && !isAt(namesakes, old))
      return `${old.label} moved from ${place(old)} to ${place(namesakes.at(-1))}`;
    return isAt(after.mainButtons, old) ? [] : `${old.label} left its place, ${place(old)}`;
  });
  const arrivals = after.mainButtons.filter((now) => !isAt(before.mainButtons, now));
  return [...moves, ...arrivals.map((now) => `${now.label} took a new place, ${place(now)}`)];
}
