import { type Listed, tablesIn } from '../../tables/directory.ts';
import type { Services } from '../command.ts';

/** Makes tables take up a change now, so that none goes on showing what is no longer so. */
export async function reconfigureTables(
  { db, tables }: Services,
  guildId: string,
  isConcerned: (table: Listed) => boolean,
): Promise<void> {
  const concerned = (await tablesIn(db, guildId)).filter(isConcerned);
  await Promise.all(concerned.map((table) => tables.reconfigure(table.id)));
}

/** A channel takes in its threads, and an empty id the whole server. */
export function isWithin(table: Pick<Listed, 'channelId' | 'homeChannelId'>, channelId: string): boolean {
  return ['', table.channelId, table.homeChannelId].includes(channelId);
}
