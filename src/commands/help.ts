import { say } from '../discord/components.ts';
import { answer } from '../discord/interaction.ts';
import { helpText } from '../text/commands.ts';
import { type Command, define, settingsAt } from './command.ts';

export const help: Command = {
  definition: define('help', helpText.description),
  async run(interaction, services) {
    const settings = await settingsAt(interaction, services);
    await answer(services.api, interaction, say(helpText.help(settings['economy.starting_chips'])));
  },
};
