import { decodeControl } from '../../src/discord/custom-id.ts';
import { SEE_BELOW } from '../../src/discord/painter/panel-message.ts';
import { addGuild } from '../../src/sandbox/guilds.ts';
import type { Component } from '../../src/sandbox/page/protocol.ts';
import { flatten } from '../../src/sandbox/validate/components.ts';
import { press, runCommand } from '../../src/sandbox/visitors.ts';
import {
  type Channel,
  channelsOf,
  type Interaction,
  type Member,
  type Message,
  type World,
} from '../../src/sandbox/world.ts';

const BLACKJACK = ['decline', 'stand', 'repeat', 'chip', 'ready'];
const POKER = ['buyIn', 'check', 'call', 'discard', 'pick'];

/** How to sit down at each kind of table, and the buttons that move it on, most wanted first. */
const GAMES: [command: string, verbs: string[]][] = [
  ['/roulette', ['bet']],
  ['/blackjack amount:100', BLACKJACK],
  ['/poker buyin:min', POKER],
  ['/roulette', ['bet']],
  ['/blackjack amount:100', BLACKJACK],
  ['/poker game:omaha buyin:min', POKER],
  ['/roulette', ['bet']],
  ['/blackjack amount:100', BLACKJACK],
  ['/poker game:dealers-choice buyin:min', POKER],
];

export interface Party {
  channel: Channel;
  command: string;
  /** Somebody presses something: their move if they have one, or else My seat. With no seat, they sit down. */
  press(): Interaction;
}

export const textOf = (message: Message | undefined): string =>
  flatten(message?.components ?? [])
    .map(({ content }) => content ?? '')
    .join('\n');

/** A panel that has to come after a new table is a follow-up, and takes the place of the command's reply. */
export function replyTo(world: World, { originalId, followUpIds }: Interaction): Message | undefined {
  const replies = [originalId, ...followUpIds].map((id) => world.messages.get(id ?? ''));
  return replies.find((message) => message && textOf(message).trim() !== SEE_BELOW);
}

function buttonFor(verb: string, message: Message | undefined): Component | undefined {
  const buttons = flatten(message?.components ?? []).filter(({ custom_id: id = '', options, disabled }) => {
    const control = decodeControl(id);
    return !disabled && !options && control?.kind === 'play' && control.verb === verb;
  });
  // The first chip of a rack, since the others would soon empty a wallet.
  return buttons[verb === 'chip' ? 0 : Math.floor(Math.random() * buttons.length)];
}

/** Parties of members for this many tables, a third each of roulette, blackjack and poker, two tables to a server. */
export function gather(world: World, tables: number, membersEach: number): Party[] {
  const channels = Array.from({ length: Math.ceil(tables / 2) }, () => channelsOf(world, addGuild(world))).flat();
  return channels.slice(0, tables).map((channel, index) => {
    const [command, verbs] = GAMES[index % GAMES.length] as (typeof GAMES)[number];
    const members = channel.guild.members.slice((index % 2) * 3).slice(0, membersEach);
    // Members who were called alike at every table would let tables share pictures, as real ones cannot.
    for (const member of members) member.nick = `${index} ${member.nick}`;
    return { channel, command, press: () => pressAt(world, channel, members, command, verbs) };
  });
}

function pressAt(world: World, channel: Channel, members: Member[], command: string, verbs: string[]): Interaction {
  members.push(members.shift() as Member);
  const here: Message[] = [];
  for (const message of world.messages.values()) if (message.channel === channel) here.push(message);
  const table = here.findLast(({ viewerId, components }) => viewerId === null && components.length > 0);
  const panels = members.map(({ id }) =>
    here.findLast((message) => message.viewerId === id && textOf(message).includes('Your seat')),
  );
  // Members dismiss what they have read, and the sandbox keeps only so many messages.
  for (const message of here) {
    const isRead = message.viewerId && message.components.length > 0 && !panels.includes(message);
    if (isRead && !textOf(message).includes('Your seat')) world.messages.delete(message.id);
  }

  const standing = members.find((_, index) => !panels[index]);
  const [first] = members as [Member];
  if (standing || !table) return runCommand(world, { member: standing ?? first, channel }, command);
  for (const verb of verbs) {
    for (const [index, member] of members.entries()) {
      const [own, shared] = [buttonFor(verb, panels[index]), buttonFor(verb, table)];
      // One bet a round: a second Repeat would change nothing.
      if ((verb === 'repeat' || verb === 'chip') && buttonFor('clear', panels[index])) continue;
      const isOffered = own ?? (verb === 'bet' && shared);
      const [message, button] = shared ? [table, shared] : [panels[index], own];
      if (isOffered && message && button?.custom_id)
        return press(world, { member, channel }, message, button.custom_id);
    }
  }
  const seat = buttonFor('seat', table)?.custom_id;
  return seat
    ? press(world, { member: first, channel }, table, seat)
    : runCommand(world, { member: first, channel }, command);
}

/** Presses at each party's table at this interval, evenly spread, until the returned function is called. */
export function keepPressing(
  parties: Party[],
  everyMs: number,
  onPress: (interaction: Interaction) => void = () => {},
): () => void {
  const startedAt = performance.now();
  let pressed = 0;
  const timer = setInterval(() => {
    const due = ((performance.now() - startedAt) / everyMs) * parties.length;
    for (; pressed < due; pressed += 1) onPress((parties[pressed % parties.length] as Party).press());
  }, 10);
  return () => clearInterval(timer);
}
