import { expect } from 'vitest';
import { SEE_BELOW } from '../../src/discord/painter/panel-message.ts';
import { suggest } from '../../src/sandbox/completion.ts';
import { addMember } from '../../src/sandbox/guilds.ts';
import { responseTo } from '../../src/sandbox/interactions.ts';
import { flatten } from '../../src/sandbox/validate/components.ts';
import { messagesSeenBy, press, runCommand, say, submit, upload } from '../../src/sandbox/visitors.ts';
import { createdAt, idFrom } from '../../src/sandbox/world.ts';
import { waitUntil } from './waiting.ts';

export const partsOf = (message) => flatten(message?.components ?? []);
export const textOf = (message) =>
  partsOf(message)
    .flatMap((part) => part.content ?? [])
    .join('\n');
export const buttonsOf = (message) => partsOf(message).filter((part) => part.type === 2);
export const menuOf = (message, placeholder) =>
  partsOf(message).find((part) => part.placeholder?.startsWith(placeholder));

export const fileOf = (message, name) =>
  message.attachments.find(({ filename }) => filename === name)?.bytes.toString();

export const tableMessagesIn = (world, channel) =>
  [...world.messages.values()].filter(
    (message) =>
      message.channel === channel && message.author.isBot && !message.viewerId && message.components.length > 0,
  );

/** Waits until the message that `find` gives says this, and returns it. */
export async function shows(find, words) {
  const isIn = (text) => (typeof words === 'string' ? text.includes(words) : text.search(words) >= 0);
  if (!(await waitUntil(() => isIn(textOf(find()))))) expect(textOf(find())).toMatch(words);
  return find();
}

/** Runs a command, presses its Confirm, and waits for the answer to say this. */
export async function confirm(who, line, words) {
  const question = await who.run(line);
  const { version } = question;
  await who.press(question, 'Confirm');
  await expect.poll(() => question.version).toBeGreaterThan(version);
  return shows(() => question, words);
}

const UNHURRIED_MS = 600;
const lastPresses = new WeakMap();
let pressCount = 0n;

/** Tests press faster than any thumb, so a press is dated at least `gapMs` after that member's last on the message. */
function pressIdAfter(world, member, message, gapMs) {
  const byMember = lastPresses.get(message) ?? new Map();
  const earliest = (byMember.get(member.id) ?? 0) + (gapMs ?? UNHURRIED_MS);
  const pressedAt = gapMs === undefined ? Math.max(earliest, world.now()) : earliest;
  lastPresses.set(message, byMember.set(member.id, pressedAt));
  // The low bits keep such an id apart from the world's own, which count up from zero.
  const id = world.nextId();
  return createdAt(id) === pressedAt ? id : `${idFrom(pressedAt) + (1n << 21n) + pressCount++}`;
}

const enabledButton = (message, label) =>
  buttonsOf(message).find((part) => part.label.startsWith(label) && !part.disabled);

/** Someone who joins the channel's server with an account of this age. */
export const newcomer = (world, channel, nick, accountAgeMs = 0) =>
  guest(world, addMember(world, channel.guild, nick, accountAgeMs), channel);

/** A member of the sandbox, who can do only what the page would let them. */
export function guest(world, member, channel, more = {}) {
  const visitor = { member, channel, ...more };
  const privates = () => messagesSeenBy(world, visitor).filter((message) => message.viewerId);

  async function replyTo(interaction) {
    // A panel that has to come after a new table takes the place of the command's reply.
    const reply = () =>
      world.messages.get(interaction.originalId) ?? world.messages.get([...interaction.followUpIds][0]);
    await shows(reply, new RegExp(`^(?!${SEE_BELOW}).`));
    return reply();
  }

  async function acknowledged(interaction) {
    expect(await responseTo(world, interaction)).not.toBeNull();
    return interaction;
  }

  const self = {
    id: member.id,
    member,
    visitor,
    privates,
    in: (other) => guest(world, member, other, more),
    panels: () => privates().filter((message) => /Your seat|timed out|no longer at|table closed/.test(textOf(message))),
    panel: () => self.panels().at(-1),
    lastPrivate: () => privates().at(-1),
    say: (words) => say(world, visitor, words),
    /** Picks a file, for a command such as `/casino import file:NAME`. */
    attach: (name, contents) => upload(world, visitor, name, Buffer.from(contents)),
    start: (line) => runCommand(world, visitor, line),
    /** Runs a command and returns its reply. */
    run: (line) => replyTo(self.start(line)),
    ask: async (line) => textOf(await self.run(line)),
    /** The text of this page of a long answer and of every later one. */
    async readOn(message) {
      const pages = [textOf(message)];
      while (enabledButton(message, 'Next')) {
        await self.press(message, 'Next');
        pages.push(textOf(await shows(() => message, `Page ${pages.length + 1} of`)));
      }
      return pages.join('\n');
    },
    read: async (line) => self.readOn(await self.run(line)),
    suggest: (line) => suggest(world, visitor, line),
    pressId: (message, customId, values?, gapMs?) =>
      press(world, visitor, message, customId, values, pressIdAfter(world, member, message, gapMs)),
    useId: (message, customId, values) => acknowledged(self.pressId(message, customId, values)),
    /** Presses at once, without waiting for the bot. With `gapMs`, it comes just so long after the last press. */
    tap(message, label, gapMs?) {
      const button = enabledButton(message, label);
      if (!button) throw new Error(`No enabled button "${label}" on:\n${textOf(message)}`);
      return self.pressId(message, button.custom_id, undefined, gapMs);
    },
    /** Waits for the button, which may be held back for a second, and presses it. */
    async press(message, label, gapMs?) {
      if (!enabledButton(message, label)) await waitUntil(() => enabledButton(message, label));
      return acknowledged(self.tap(message, label, gapMs));
    },
    /** Opens the panel's minor controls. */
    async more() {
      await self.press(self.panel(), 'More');
      await expect.poll(() => buttonsOf(self.panel()).map(({ label }) => label)).toContain('Back');
    },
    /** Picks from one of the panel's menus, and waits for the panel to be redrawn. */
    async pick(placeholder, value) {
      await expect.poll(() => menuOf(self.panel(), placeholder)?.disabled).toBe(false);
      const { version } = self.panel();
      await acknowledged(self.pressId(self.panel(), menuOf(self.panel(), placeholder).custom_id, [value]));
      await expect.poll(() => self.panel().version).toBeGreaterThan(version);
    },
    /** Picks from any menu of a message. Discord's own menus take ids. */
    choose: (message, placeholder, ...values) => self.useId(message, menuOf(message, placeholder).custom_id, values),
    fill: (opener, fields) => acknowledged(submit(world, opener, fields)),
    async balance() {
      const words = await self.ask('/balance');
      const figure = (label) =>
        Number(new RegExp(`^${label}: ([\\d,]+)$`, 'm').exec(words)?.[1].replaceAll(',', '') ?? 0);
      return { wallet: figure('Wallet'), onTables: figure('On tables') };
    },
  };
  return self;
}
