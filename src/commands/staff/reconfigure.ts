import { type ListedTable, tablesIn } from '../../tables/directory.ts';
import type { CommandContext } from '../command.ts';

/** Makes tables take up a change now, so that none goes on showing what is no longer so. */
export async function reconfigureTables(
  { db, tables }: CommandContext,
  guildId: string,
  isConcerned: (table: ListedTable) => boolean,
): Promise<void> {
  const concerned = (await tablesIn(db, guildId)).filter(isConcerned);
  await Promise.all(concerned.map((table) => tables.reconfigure(table.id)));
}

/** A channel takes in its threads, and an empty id the whole server. */
export function isWithin(table: Pick<ListedTable, 'channelId' | 'homeChannelId'>, channelId: string): boolean {
  return ['', table.channelId, table.homeChannelId].includes(channelId);
}
