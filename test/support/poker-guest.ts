import { expect, onTestFinished } from 'vitest';
import { responseTo } from '../../src/sandbox/interactions.ts';
import { buttonsOf, shows, tableMessagesIn, textOf } from './guest.ts';
import { enabledLabels } from './poker-frames.ts';

const STAYS_IN = /^(Check$|Call |Discard )/;

export const cardsIn = (words) => words.match(/(?:10|[2-9JQKA])[♣♦♥♠]/g) ?? [];
export const ownCards = (guest) => cardsIn(/^Your cards: \*\*(.*?)\*\*/m.exec(textOf(guest.panel()))?.[1] ?? '');
export const says = (message, words) => words.test(textOf(message));

/** Presses a button once the guest's panel offers it. */
export async function pressOnPanel(guest, label) {
  await expect.poll(() => enabledLabels(guest.panel()).some((offered) => offered.startsWith(label))).toBe(true);
  return guest.press(guest.panel(), label);
}

/** Presses a button that Raise or More brings up. */
export async function pressBehind(guest, opener, label) {
  if (!enabledLabels(guest.panel()).some((offered) => offered.startsWith(label))) {
    await expect.poll(() => enabledLabels(guest.panel())).toContain(opener);
    await guest.useId(guest.panel(), buttonsOf(guest.panel()).findLast((button) => button.label === opener).custom_id);
  }
  return pressOnPanel(guest, label);
}

/** Long clocks, so that a test which skips time neither times a member out nor misses a result. */
export async function takeYourTime(admin) {
  const settings = ['poker.action_seconds 300', 'choice.dealer_seconds 300', 'poker.result_seconds 60'];
  await Promise.all(settings.map((setting) => admin.run(`/casino set ${setting}`)));
}

/** Seats the guests with no house players, and waits until each has cards or one is to pick the game. */
export async function sitTogether(casino, guests, options = 'buyin:2000') {
  await takeYourTime(casino.admin);
  for (const guest of guests) await guest.run(`/poker ${options} house:false`);
  await casino.playUntil(() => says(casino.table(), / to act:|picks the game/));
}

/** Whichever guest's panel says these words first. */
export async function whoseIs(guests, words = /Your turn/) {
  const find = () => guests.find((guest) => says(guest.panel(), words));
  await expect.poll(find).toBeDefined();
  return find();
}

/** The guests check, call and keep their cards, and the clocks run, until something holds. */
export async function callDown(casino, guests, isDone) {
  const pressed = new Set();
  async function move() {
    for (const guest of guests) {
      const button = buttonsOf(guest.panel()).find(({ label, disabled }) => !disabled && STAYS_IN.test(label));
      if (!button || pressed.has(guest.id + button.custom_id)) continue;
      pressed.add(guest.id + button.custom_id);
      await responseTo(casino.world, guest.pressId(guest.panel(), button.custom_id));
    }
    casino.time.skip(1500);
  }
  await expect.poll(async () => isDone() || (await move()), { interval: 25, timeout: 60_000 }).toBe(true);
}

/** Time stops at a panel's result: the table may be waiting out a rate limit, which the client counts in real time. */
export async function callToShowdown(casino, guests) {
  await callDown(casino, guests, () => guests.some((guest) => says(guest.panel(), /🏆/)));
  return textOf(await shows(casino.table, '**Showdown**'));
}

/** Every version of every public message from now on, with its buttons and alt text. */
export function watchPublic({ world, channel }) {
  const seen = new Set();
  const look = () => {
    for (const message of tableMessagesIn(world, channel))
      seen.add(JSON.stringify([message.content, message.components]));
  };
  world.events.on('changed', look);
  onTestFinished(() => void world.events.off('changed', look));
  return seen;
}
