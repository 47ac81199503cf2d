import { ApplicationCommandOptionType } from 'discord.js';
import { say } from '../../discord/components.ts';
import { answer } from '../../discord/interaction.ts';
import { setAlerts } from '../../economy/wallets.ts';
import { alertsText } from '../../text/alerts.ts';
import { type Command, slashCommand } from '../command.ts';
import { ensureWallet } from '../transitional.ts';

const type = ApplicationCommandOptionType.Subcommand;

export const alertsCommand: Command = {
  define: () =>
    slashCommand('alerts', alertsText.description, [
      { type, name: 'on', description: alertsText.on },
      { type, name: 'off', description: alertsText.off },
    ]),
  async run(interaction, context) {
    const isWanted = interaction.options.getSubcommand() === 'on';
    await ensureWallet(interaction, context);
    await setAlerts(context.db, { guildId: interaction.guildId, memberId: interaction.user.id }, isWanted);
    await answer(context.api, interaction, say(isWanted ? alertsText.turnedOn : alertsText.turnedOff));
  },
};
