import { expect } from 'vitest';
import { suggest } from '../../src/sandbox/completion.ts';
import { addMember } from '../../src/sandbox/guilds.ts';
import { responseTo } from '../../src/sandbox/interactions.ts';
import { flatten } from '../../src/sandbox/validate/components.ts';
import { messagesSeenBy, press, runCommand, say, submit, upload } from '../../src/sandbox/visitors.ts';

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
  await expect.poll(() => textOf(find())).toMatch(words);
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

/** Someone who joins the channel's server with an account of this age. */
export const newcomer = (world, channel, nick, accountAgeMs = 0) =>
  guest(world, addMember(world, channel.guild, nick, accountAgeMs), channel);

/** A member of the sandbox, who can do only what the page would let them. */
export function guest(world, member, channel, more = {}) {
  const visitor = { member, channel, ...more };
  const privates = () => messagesSeenBy(world, visitor).filter((message) => message.viewerId);

  async function replyTo(interaction) {
    const reply = () => world.messages.get(interaction.originalId);
    await shows(reply, /./);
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
    suggest: (line) => suggest(world, visitor, line),
    pressId: (message, customId, values) => press(world, visitor, message, customId, values),
    useId: (message, customId, values) => acknowledged(self.pressId(message, customId, values)),
    /** Presses at once, without waiting for the bot. */
    tap(message, label) {
      const button = buttonsOf(message).find((part) => part.label.startsWith(label) && !part.disabled);
      if (!button) throw new Error(`No enabled button "${label}" on:\n${textOf(message)}`);
      return self.pressId(message, button.custom_id);
    },
    press: (message, label) => acknowledged(self.tap(message, label)),
    /** Picks from one of the panel's menus, and waits for the panel to be redrawn. */
    async pick(placeholder, value) {
      await expect.poll(() => menuOf(self.panel(), placeholder)?.disabled).toBe(false);
      const { version } = self.panel();
      await acknowledged(self.pressId(self.panel(), menuOf(self.panel(), placeholder).custom_id, [value]));
      await expect.poll(() => self.panel().version).toBeGreaterThan(version);
    },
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
