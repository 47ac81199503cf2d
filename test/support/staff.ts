import { eq } from 'drizzle-orm';
import { staffActions } from '../../src/db/schema/staff.ts';
import { numberOf } from '../../src/games/shared/cards.ts';
import { addGuild } from '../../src/sandbox/guilds.ts';
import { channelsOf } from '../../src/sandbox/world.ts';
import { guest, tableMessagesIn, textOf } from './guest.ts';
import { storeSetting } from './settings.ts';

/** Sets values for the whole server behind the bot's back, so that they are in nobody's record. */
export async function configure({ db, guild }, values) {
  for (const [key, value] of Object.entries(values)) {
    const result = await storeSetting(db, { guildId: guild.id, channelId: '', key }, `${value}`);
    if (result.refused) throw new Error(`${key} was refused: ${result.refused}`);
  }
}

export const recordOf = ({ db, guild }) =>
  db.select().from(staffActions).where(eq(staffActions.guildId, guild.id)).orderBy(staffActions.id);

export const postsIn = ({ world }, channel) => tableMessagesIn(world, channel).map(textOf);

/** The same member, in a server that shows them every command. */
export const unhidden = ({ world }, { member, visitor }) =>
  guest(world, member, visitor.channel, { seesAllCommands: true });

/** The admin of a second server, which has the same members. */
export function foreignAdmin({ world }) {
  const guild = addGuild(world);
  return guest(world, guild.members.at(-1), channelsOf(world, guild)[0]);
}

/** For one player: their first card, the up card, their second, the hole card, and any more. */
export const stackShoe = (casino, cards) => casino.stack('shoe', cards.split(' ').map(numberOf));

export const roundOnShow = async (casino, game) => (await casino.rows()).find((row) => row.game === game).roundId;

export async function untilRoundEnds(casino, game, roundId) {
  await casino.playUntil(async () => (await roundOnShow(casino, game)) !== roundId);
}

/** Loses a bet to a dealer's blackjack, stays seated, and returns the round's id. */
export async function loseAtBlackjack(casino, player, amount = 100) {
  stackShoe(casino, '2c Kc 3c Ac');
  await player.run(`/blackjack ${amount}`);
  const roundId = await roundOnShow(casino, 'blackjack');
  await untilRoundEnds(casino, 'blackjack', roundId);
  return roundId;
}
