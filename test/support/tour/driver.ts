import { sql } from 'drizzle-orm';
import { expect } from 'vitest';
import { SEE_BELOW } from '../../../src/discord/painter/panel-message.ts';
import { responseTo } from '../../../src/sandbox/interactions.ts';
import { submit } from '../../../src/sandbox/visitors.ts';
import { textOf } from '../guest.ts';
import { waitUntil } from '../waiting.ts';
import { controlNamed, controlsOf, momentOn, readId } from './controls.ts';

/** The bot takes two presses within this long for a double tap, so this much time is skipped before each. */
const PACE_MS = 500;

/** Waits until `find` gives something, and returns it. `what` names it if the wait fails. */
export async function until(what, find) {
  let found;
  const look = async () => {
    found = await find();
    return found;
  };
  // The last look is made again, so that a failure shows what it threw.
  if (!(await waitUntil(look))) expect(await look(), `Waiting for ${what}`).toBeTruthy();
  return found;
}

/** Acts for members by custom ids and by the state of the database. It reads no text, so it works in any language. */
export function driverFor(casino) {
  const { world, time } = casino;
  casino.sandbox.rest.hasRateLimits = false;
  const rows = (query) => casino.db.execute(sql.raw(query));

  /** The edits and follow-ups that the bot has sent on this interaction's token. */
  const answersTo = ({ token }) =>
    casino.requests.filter(
      ({ path, status, body }) =>
        path.startsWith('/webhooks/') && path.includes(token) && status === 200 && textOf(body) !== SEE_BELOW,
    );

  /** Starts an interaction, and waits until the bot has handled it. A repaint can still be on its way. */
  async function handled(start) {
    time.skip(PACE_MS);
    const interaction = start();
    expect(await responseTo(world, interaction)).not.toBeNull();
    await until('the handler to end', () => casino.vitals().interactionsUnderWay === 0);
    return interaction;
  }

  /** Returns the message that the bot answered with. */
  async function answered(start) {
    const interaction = await handled(start);
    const what = `an answer to ${interaction.data.name ?? interaction.data.custom_id}`;
    return world.messages.get((await until(what, () => answersTo(interaction).at(-1))).body.id);
  }

  /** `where` is a message, or a function that finds it. */
  function offered(where, name, isFresh = (_id) => true) {
    return until(`the control ${name}`, () => {
      const message = typeof where === 'function' ? where() : where;
      const control = controlNamed(message, name);
      return control && isFresh(readId(control.custom_id)) && { message, ...control };
    });
  }

  const pressing =
    (who, { message, custom_id }, value) =>
    () =>
      who.pressId(message, custom_id, value && [value]);

  const driver = {
    rows,
    answersTo,
    handled,
    offered,
    run: (who, line) => answered(() => who.start(line)),
    press: async (who, where, name, value?) => answered(pressing(who, await offered(where, name), value)),

    async runAll(who, lines) {
      for (const line of lines) await driver.run(who, line);
    },

    /** Returns the values that autocomplete offers for the last option on the line. */
    async suggest(who, line) {
      time.skip(PACE_MS);
      const option = /\w+:(?=[^:]*$)/.exec(line)[0];
      return (await who.suggest(line)).map(({ text }) => text.slice(text.lastIndexOf(option) + option.length).trim());
    },

    /** Picks each option of a menu in turn. */
    async pickEach(who, message, name) {
      for (const { value } of (await offered(message, name)).options) await driver.press(who, message, name, value);
    },

    /** Presses Next until the last page. `nameOf` gives the name of the button that leads to a page. */
    async turnPages(who, message, nameOf) {
      for (let page = 1; controlNamed(message, nameOf(page)); page += 1) await driver.press(who, message, nameOf(page));
    },

    async fill(who, where, name, fields) {
      const opener = await handled(pressing(who, await offered(where, name), undefined));
      return answered(() => submit(world, opener, fields));
    },

    /** Changes settings for the whole server, and fails if one is refused. */
    async set(values) {
      for (const [key, value] of Object.entries(values)) {
        await driver.run(casino.admin, `/casino set setting:${key} value:${value}`);
        const stored = await rows(`select from settings where guild_id = '${casino.guild.id}' and key = '${key}'`);
        expect(stored, key).toHaveLength(1);
      }
    },

    /** Runs a command that seats the member, and returns their table. */
    async sit(who, line) {
      const [control] = controlsOf(await driver.run(who, line));
      expect(control?.custom_id, line).toContain(':panel:');
      const table = driver.table(readId(control.custom_id).tableId);
      await until("the table's message", table.message);
      return table;
    },

    table(id) {
      const latest = (surface, viewerId) =>
        [...world.messages.values()].findLast(
          (message) =>
            message.viewerId === viewerId &&
            controlsOf(message).some(({ custom_id }) => custom_id.includes(`:${id}:${surface}:`)),
        );
      const usedMoments = new Map();

      const table = {
        id,
        message: () => latest('table', null),
        panel: (who) => () => latest('panel', who.id),
        row: async () =>
          (await rows(`select seq::int, status, round_id::int, clocks from tables where id = '${id}'`))[0],
        isSeated: async (who) =>
          (await rows(`select from seats where table_id = '${id}' and member_id = '${who.id}'`)).length > 0,
        /** The ids of the members who have a decision to make. */
        deciders: async () => (await table.row()).clocks.flatMap(({ turnOf }) => turnOf ?? []),

        /** Presses a control that must change the table. */
        async act(who, where, name, value?) {
          await offered(where, name);
          const { seq } = await table.row();
          await driver.press(who, where, name, value);
          expect((await table.row()).seq, `${name} was refused`).toBeGreaterThan(seq);
        },

        /** Waits for a control that is newer than the last decision, because the bot would refuse an older one. */
        async turn(who, where, name) {
          await until('their turn', async () => (await table.deciders()).includes(who.id));
          const isNew = (key, moment) => moment > (usedMoments.get(key) ?? -1);
          // The table's message can lag behind the panel, which shows when this member's decision began.
          function isFresh({ surface, moment, argument }) {
            if (surface !== 'table') return isNew(who.id, moment);
            const began = momentOn(table.panel(who)());
            // A button that serves every member carries the round's moment, and not theirs.
            return isNew(who.id, began) && (argument === 'public' || (isNew(id, moment) && moment >= began));
          }
          return offered(where, name, isFresh);
        },

        /** Makes a decision that ends the member's turn. */
        async decide(who, where, name) {
          const { moment } = readId((await table.turn(who, where, name)).custom_id);
          const began = momentOn(table.panel(who)());
          await table.act(who, where, name);
          table.noteDecision(who, Math.max(moment, began));
        },

        noteDecision(who, moment) {
          for (const key of [id, who.id]) usedMoments.set(key, Math.max(moment, usedMoments.get(key) ?? -1));
        },

        /** Skips to the end of the table's next clock, and waits for the frame that follows, so that none is missed. */
        async tick({ seq, clocks }) {
          const message = table.message();
          const version = message?.version;
          if ((await table.row()).seq > seq) return;
          time.skip(Math.max(0, Math.min(...clocks.map(({ dueAt }) => dueAt)) - time.now()));
          await until('the clock to run out', async () => (await table.row()).seq > seq);
          await until('the next frame', () => message?.version > version || table.message() !== message);
        },

        async tickUntil(isDone) {
          for (let row = await table.row(); !(await isDone(row)); row = await table.row()) await table.tick(row);
        },

        untilTurn: () => table.tickUntil(({ clocks }) => clocks.some(({ turnOf }) => turnOf)),

        /** Plays to the end of the present round. These members check, call, stand, decline and keep their cards. */
        async playOut(players = [], roundId?) {
          const last = roundId ?? (await table.row()).round_id;
          for (let row = await table.row(); row.round_id === last && row.status !== 'closed'; row = await table.row()) {
            const who = players.find((player) => row.clocks.some(({ turnOf }) => turnOf === player.id));
            if (who) await table.decide(who, table.panel(who), /^(check|call|discard|stand|decline):/);
            else await table.tick(row);
          }
          return last;
        },
      };
      return table;
    },
  };
  return driver;
}
