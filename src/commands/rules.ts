import { ApplicationCommandOptionType } from 'discord.js';
import { answer, type Pressed, type Slash } from '../discord/interaction.ts';
import type { Screens } from '../discord/screen.ts';
import { rulesText } from '../text/commands.ts';
import { type Command, define, type Services, settingsAt } from './command.ts';
import { pageOf } from './paging.ts';

export function rules(screens: Screens): Command {
  const choices = [...screens.values()].map(({ game, title }) => ({ name: title, value: game }));
  return {
    definition: define('rules', rulesText.description, [
      { type: ApplicationCommandOptionType.String, name: 'game', description: rulesText.game, required: true, choices },
    ]),
    sections: rulesOf,
    async run(interaction, services) {
      const game = interaction.options.getString('game', true);
      await answer(services.api, interaction, pageOf(await rulesOf(game, interaction, services), 'rules', game));
    },
  };
}

export async function rulesOf(game: string, interaction: Slash | Pressed, services: Services): Promise<string[]> {
  const screen = services.screens.get(game);
  if (!screen) return [rulesText.unknownGame([...services.screens.keys()])];
  return screen.rules(await settingsAt(interaction, services));
}
