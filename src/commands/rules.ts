import { ApplicationCommandOptionType } from 'discord.js';
import { answer, type Pressed, type Slash } from '../discord/interaction.ts';
import type { RulesTopic, Screens } from '../discord/screen.ts';
import { rulesText } from '../text/commands.ts';
import { type Command, define, type Services, settingsAt } from './command.ts';
import { pageOf } from './paging.ts';

const topicsOf = (screens: Screens): RulesTopic[] => [...screens.values()].flatMap((screen) => screen.rulesTopics);

export function rules(screens: Screens): Command {
  const choices = topicsOf(screens).map(({ id, title }) => ({ name: title, value: id }));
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

export async function rulesOf(topic: string, interaction: Slash | Pressed, services: Services): Promise<string[]> {
  const screen = [...services.screens.values()].find(({ rulesTopics }) => rulesTopics.some(({ id }) => id === topic));
  if (!screen) return [rulesText.unknownGame(topicsOf(services.screens).map(({ id }) => id))];
  return screen.rules(await settingsAt(interaction, services), topic);
}
