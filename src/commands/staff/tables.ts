import { isSeated } from '../../casino/play.ts';
import { type FloorTable, floorOf } from '../../casino/staff/floor.ts';
import { ordersInForce } from '../../casino/staff/orders.ts';
import { recordAction } from '../../casino/staff/record.ts';
import { type Asked, answer, type Slash, subjectOf } from '../../discord/interaction.ts';
import { findGame } from '../../games/definition.ts';
import { closeText, floorText, kickText } from '../../text/staff/floor.ts';
import { botsText, pauseText } from '../../text/staff/stoppages.ts';
import { plainRefusals } from '../../text/tables.ts';
import type { CommandContext } from '../command.ts';
import { memberOption, subcommand } from '../command.ts';
import { pageOf } from '../paging.ts';
import type { Subcommand } from '../staff-command.ts';
import { deedOf, type Report, reporting } from './announce.ts';
import { candidatesAmong, nearest, suggestTables, tableOption, titleOf } from './table-choice.ts';

// A table commits its own steps, so a closing or a kick is recorded just after it, and only if it happened.

export const tables: Subcommand = {
  define: () => subcommand('tables', floorText.description),
  sections: (_topic, interaction, context) => survey(interaction, context),
  run: async (interaction, context) =>
    answer(context.api, interaction, pageOf(context.t, await survey(interaction, context), 'floor', 'tables')),
};

export const close: Subcommand = {
  define: () => subcommand('close', closeText.description, tableOption),
  complete: suggestTables,
  run: reporting(closeTable),
};

export const kick: Subcommand = {
  define: () => subcommand('kick', kickText.description, memberOption(kickText.member), tableOption),
  complete: suggestTables,
  run: reporting(standUp),
};

const seats = (memberId: string, { members }: FloorTable): boolean =>
  members.some((seat) => seat.memberId === memberId);

async function survey({ guildId }: Asked, context: CommandContext): Promise<string[]> {
  const [{ db }, now] = [context, new Date(context.time.now())];
  const floor = await floorOf(db, guildId);
  const pausedIds = (await ordersInForce(db, guildId, 'pause', now)).map(({ channelId }) => channelId);
  const housePlayersOff = await ordersInForce(db, guildId, 'housePlayersOff', now);
  return [
    floorText.heading,
    ...(pausedIds.length > 0 ? [pauseText.stillPaused(pausedIds)] : []),
    ...housePlayersOff.map(({ until }) => botsText.areOff(until)),
    ...(floor.length > 0 ? floor.map((table) => floorText.entry(table, titleOf(table, context))) : [floorText.empty]),
  ];
}

/** The one table that is meant, the nearest if there is a choice, or else the question to ask. */
function oneOf(candidates: FloorTable[], interaction: Slash, context: CommandContext): FloorTable | string | undefined {
  const near = nearest(candidates, interaction);
  const meant = near.length > 0 ? near : candidates;
  if (meant.length <= 1) return meant[0];
  return floorText.whichTable(meant.map((table) => ({ title: titleOf(table, context), channelId: table.channelId })));
}

async function closeTable(interaction: Slash, context: CommandContext): Promise<Report> {
  const { guildId, options } = interaction;
  const typed = options.getString('table');
  const floor = await floorOf(context.db, guildId);
  // A table in another channel is never closed on a guess.
  const table = oneOf(
    typed === null ? nearest(floor, interaction) : candidatesAmong(floor, interaction, context),
    interaction,
    context,
  );
  if (typeof table !== 'object') return table ?? (typed === null ? closeText.noneHere : closeText.noSuchTable(typed));
  const { id, channelId, isClosing } = table;
  const title = titleOf(table, context);
  if (isClosing) return closeText.closing(title, channelId);
  // At a closing table nobody can call, so a moderator could bet and then take the pot.
  if (
    findGame(context.casino.games, table.game)?.opponent === 'members' &&
    table.members.length > 1 &&
    seats(interaction.user.id, table)
  )
    return closeText.ownTable;

  await context.tables.close(id, 'moderator', interaction.user.id);
  const isPlayingOut = (await context.tables.look(guildId, id)).table?.status === 'closing';
  const change = { target: title, channelId, before: 'open', after: isPlayingOut ? 'closing' : 'closed' };
  const action = await recordAction(context.db, { ...deedOf(interaction, context), ...change });
  return { words: (isPlayingOut ? closeText.closing : closeText.closed)(title, channelId), record: action };
}

async function standUp(interaction: Slash, context: CommandContext): Promise<Report> {
  const deed = deedOf(interaction, context);
  const { isBot: _, ...player } = subjectOf(interaction);
  const theirs = (await floorOf(context.db, deed.guildId)).filter((table) => seats(player.id, table));
  const chosen = oneOf(candidatesAmong(theirs, interaction, context), interaction, context);
  if (typeof chosen !== 'object') return chosen ?? kickText.notSeated(player.id, theirs.length > 0);

  // Folding an opponent's hand would be a way to win the pot.
  const isSure = deed.actorId === player.id || !seats(deed.actorId, chosen);
  const { table, refusal } = await context.tables.act(chosen.id, {
    guildId: deed.guildId,
    player,
    staffId: deed.actorId,
    requestId: interaction.id,
    action: { type: 'leave', isSure },
  });
  const title = titleOf(chosen, context);
  if (refusal?.refused === 'notSeated') return kickText.notSeated(player.id, true);
  if (refusal && table?.status === 'closing') return closeText.closing(title, chosen.channelId);
  if (refusal) return (plainRefusals as Record<string, string>)[refusal.refused] ?? kickText.ownTable;

  const isLeaving = table !== null && isSeated(table, player.id);
  const change = {
    subjectId: player.id,
    target: title,
    channelId: chosen.channelId,
    before: 'seated',
    after: isLeaving ? 'leaving' : 'stood up',
  };
  const action = await recordAction(context.db, { ...deed, ...change });
  return { words: kickText.kicked(player.id, title, chosen.channelId, isLeaving), record: action };
}
