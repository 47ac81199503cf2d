import { ApplicationCommandOptionType } from 'discord.js';
import { say } from '../discord/components.ts';
import { answer, nameOf, type Slash } from '../discord/interaction.ts';
import { balanceOf } from '../economy/wallets.ts';
import { balanceText } from '../text/commands.ts';
import { type Command, define, type Services, welcome } from './command.ts';

export const balance: Command = {
  definition: define('balance', balanceText.description, [
    { type: ApplicationCommandOptionType.User, name: 'member', description: balanceText.member },
  ]),
  run: async (interaction, services) => answer(services.api, interaction, say(await report(interaction, services))),
};

async function report(interaction: Slash, services: Services): Promise<string> {
  const user = interaction.options.getUser('member') ?? interaction.user;
  if (user.id === interaction.user.id) {
    const { wallet, onTables } = await welcome(interaction, services);
    return balanceText.balance(wallet, onTables);
  }
  if (user.bot) return balanceText.isBot;
  // Looking someone up must not hand them their starting chips.
  const theirs = await balanceOf(services.db, { guildId: interaction.guildId, memberId: user.id });
  const name = nameOf(user, interaction.options.getMember('member'));
  return theirs ? balanceText.balance(theirs.wallet, theirs.onTables, name) : balanceText.hasNotPlayed(name);
}
