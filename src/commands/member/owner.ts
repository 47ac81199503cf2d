import type { Asked } from '../../discord/interaction.ts';
import type { Owner } from '../../economy/wallets.ts';
import { tablesIn } from '../../tables/directory.ts';
import type { Services } from '../command.ts';

export const ownerOf = ({ guildId, user }: Asked): Owner => ({ guildId, memberId: user.id });

/** A table that deals unasked has to hear at once of a new limit on one of its players. */
export async function tellTheirTables({ db, tables }: Services, { guildId, memberId }: Owner): Promise<void> {
  const theirs = (await tablesIn(db, guildId)).filter(({ memberIds }) => memberIds.includes(memberId));
  await Promise.all(theirs.map(({ id }) => tables.reconfigure(id)));
}
