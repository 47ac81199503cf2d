import type { ListedTable } from '../../tables/directory.ts';
import type { CommandContext } from '../command.ts';

// TRANSITIONAL: this file goes once the members' commands no longer use it.

export async function reconfigureTables(
  { casino, tables }: CommandContext,
  guildId: string,
  isConcerned: (table: ListedTable) => boolean,
): Promise<void> {
  const concerned = (await casino.play.tablesIn(guildId)).filter(isConcerned);
  await Promise.all(concerned.map((table) => tables.reconfigure(table.id)));
}
