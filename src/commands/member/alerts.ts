import { ApplicationCommandOptionType } from 'discord.js';
import { say } from '../../discord/components.ts';
import { answer } from '../../discord/interaction.ts';
import { setAlerts } from '../../economy/wallets.ts';
import { alertsText } from '../../text/alerts.ts';
import { type Command, define, ensureWallet } from '../command.ts';

const type = ApplicationCommandOptionType.Subcommand;

export const alerts: Command = {
  definition: define('alerts', alertsText.description, [
    { type, name: 'on', description: alertsText.on },
    { type, name: 'off', description: alertsText.off },
  ]),
  async run(interaction, services) {
    const isWanted = interaction.options.getSubcommand() === 'on';
    await ensureWallet(interaction, services);
    await setAlerts(services.db, { guildId: interaction.guildId, memberId: interaction.user.id }, isWanted);
    await answer(services.api, interaction, say(isWanted ? alertsText.turnedOn : alertsText.turnedOff));
  },
};
