import { hash } from 'node:crypto';
import { afterAll, beforeAll, beforeEach, expect } from 'vitest';
import { button, row } from '../../src/discord/components.ts';
import { panelFrame, tableFrame } from '../../src/discord/painter/frames.ts';
import { isHousePlayer } from '../../src/games/game.ts';
import { ENGLISH } from '../../src/i18n/catalogue.ts';
import { GAME_MODULES } from '../../src/registry.ts';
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

const LIVE = button('live', 'Live');
const MOST_IN_A_ROW = 5;
/** A server's own name for its money makes a panel's lines longer. */
const WITH_OWN_CURRENCY = ENGLISH.naming('doubloons');

/**
 * Checks a game's screens as a phone shows them. A screen fails if it is too tall once it has one more button, Live,
 * or if a button of its last row moves within a round. Failures are collected, so one run lists them all.
 *
 * A screen that is too tall is saved in `screenshots/<game>/`. With `SCREENSHOTS=1`, every screen is.
 */
export function usePhone(gameId, modules = GAME_MODULES) {
  const module = modules.find(({ definition }) => definition.id === gameId);
  const { rules, stakes } = module.definition;
  const tallest = new Map();
  const earlier = new Map();
  let ruler;
  let ui;

  beforeAll(async () => {
    [ruler, ui] = await Promise.all([startRuler(), module.loadUi()]);
  });
  beforeEach(() => earlier.clear());
  afterAll(async () => {
    for (const [kind, { height, name }] of tallest) console.log(`${gameId}: tallest ${kind} ${height} px (${name})`);
    await Promise.all([ruler?.stop(), ui?.stop?.()]);
  });

  /** `series` names the frames whose main buttons must agree. Without one, only the height is checked. */
  async function check(name, kind, frame, series, mayWrap) {
    const isPrivate = kind === 'panel';
    const { height, ...places } = await measureWithLive(ruler, frame, isPrivate);
    if (process.env.SCREENSHOTS || height > TALLEST[kind])
      await ruler.screenshot(`screenshots/${gameId}/${name.replace(/\W+/g, '-')}.png`);
    if (height > (tallest.get(kind)?.height ?? 0)) tallest.set(kind, { height, name });
    expect.soft(height, `The height of "${name}"`).toBeLessThanOrEqual(TALLEST[kind]);
    const rows = frame.body.filter(({ components }) => components).length;
    if (!mayWrap) expect.soft(new Set(places.buttons.map(({ up }) => up)).size, `The rows of "${name}"`).toBe(rows);
    if (!series) return;
    const before = earlier.get(series);
    earlier.set(series, { name, ...places });
    if (before) expect.soft(movesBetween(before, places), `From "${before.name}" to "${name}"`).toEqual([]);
  }

  return {
    /**
     * Checks the table's message and members' panels for a state of the pure rules, as the painter builds them.
     *
     * - `panels`: whose panels to check. By default, every seated member's.
     * - `hasTableMessage`: false to check only panels.
     * - `round`: screens with the same round must keep their main buttons still. By default, the context's round.
     * - `layout`, `wallet`: as the panel's stage has them.
     * - `notice`: a refusal's words, or `{ words, buttons }` for a question.
     * - `mayWrap`: false to fail if any row of buttons takes two lines.
     * - `table`: fields of the public table to replace, such as `stakes` or `hold`.
     */
    async see(name, { state, context }, options = {}) {
      const table = { ...publicTable(gameId, stakes[0], rules, state, context.roundId), ...options.table };
      const members = table.seats.map(({ playerId }) => playerId).filter((id) => !isHousePlayer(id));
      const { panels = members, hasTableMessage = true, round = context.roundId } = options;
      const { layout = '', wallet = 1_234_500, mayWrap = true } = options;
      const notice = typeof options.notice === 'string' ? { words: options.notice, buttons: [] } : options.notice;
      const needs = painterNeeds(gameId, ui.screen);

      if (hasTableMessage) await check(`${name}, table`, 'table', tableFrame(needs, table), `${round}:table`, mayWrap);
      for (const id of panels) {
        const seen = { ...table, seatView: rules.seatView(state, id) };
        const frame = panelFrame(needs, seen, { t: WITH_OWN_CURRENCY, wallet, layout, notice, isExpiring: false });
        // A question takes the place of the controls.
        const series = notice?.buttons.length ? undefined : `${round}:panel:${id}:${layout}`;
        await check(`${name}, panel of ${id}`, 'panel', frame, series, mayWrap);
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
  catalogue: { translatorFor: () => ENGLISH },
  casino: { play: { clocks: { deadline: (_tableId, { durationMs }) => Date.now() + durationMs } } },
});

/** The height is with Live where it costs least: at the end of a row of buttons, or else in a row of its own. */
async function measureWithLive(ruler, frame, isPrivate) {
  const plain = await ruler.measure(frame, isPrivate);
  const inRows = frame.body.flatMap((part, at) =>
    part.components?.[0]?.type === LIVE.type && part.components.length < MOST_IN_A_ROW
      ? [frame.body.with(at, row(...part.components, LIVE))]
      : [],
  );
  for (const body of inRows) {
    if ((await ruler.measure({ ...frame, body }, isPrivate)).height === plain.height) return plain;
  }
  const { height } = await ruler.measure({ ...frame, body: frame.body.toSpliced(-1, 0, row(LIVE)) }, isPrivate);
  return { ...plain, height };
}

/** A main button may change its label where it stands, as Check does to Call. It may not move, come or go. */
export function movesBetween(before, after) {
  const place = ({ left, up }) => `${left} px from the left and ${up} px up`;
  const words = ({ label }) => label.replace(/[\d,]+/g, '#');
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
