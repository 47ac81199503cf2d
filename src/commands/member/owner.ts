import type { Asked } from '../../discord/interaction.ts';
import type { Owner } from '../../economy/wallets.ts';
import type { CommandContext } from '../command.ts';
import { reconfigureTables } from '../staff/reconfigure.ts';

export const ownerOf = ({ guildId, user }: Asked): Owner => ({ guildId, memberId: user.id });

/** A table that deals unasked has to hear at once of a new limit on one of its players. */
export function tellTheirTables(context: CommandContext, { guildId, memberId }: Owner): Promise<void> {
  return reconfigureTables(context, guildId, ({ memberIds }) => memberIds.includes(memberId));
}
