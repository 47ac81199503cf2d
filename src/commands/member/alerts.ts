import { ApplicationCommandOptionType as Option } from 'discord.js';
import { say } from '../../discord/components.ts';
import { answer } from '../../discord/interaction.ts';
import { ALERT_AFTER_MS } from '../../discord/painter/alerts.ts';
import { SECOND_MS } from '../../platform/time.ts';
import { type Command, slashCommand } from '../command.ts';

const DELAY = { seconds: ALERT_AFTER_MS / SECOND_MS };

export const alertsCommand: Command = {
  define: (t) =>
    slashCommand('alerts', t('members.alerts.description'), [
      { type: Option.Subcommand, name: 'on', description: t('members.alerts.on', DELAY) },
      { type: Option.Subcommand, name: 'off', description: t('members.alerts.off') },
    ]),
  async run(interaction, { api, casino, caller, t }) {
    const isWanted = interaction.options.getSubcommand() === 'on';
    await casino.members.setAlerts(caller, isWanted);
    await answer(api, interaction, say(isWanted ? t('members.alerts.turnedOn', DELAY) : t('members.alerts.turnedOff')));
  },
};
