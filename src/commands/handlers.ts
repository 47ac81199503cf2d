import { say } from '../discord/components.ts';
import { idsFor } from '../discord/custom-id.ts';
import { answer, tell } from '../discord/interaction.ts';
import type { Handlers } from '../discord/router.ts';
import type { Screens } from '../discord/screen.ts';
import { generalText } from '../text/commands.ts';
import { balance } from './balance.ts';
import { blackjackOffer } from './blackjack/offer.ts';
import { casino } from './casino.ts';
import type { Command, Services } from './command.ts';
import { daily } from './daily.ts';
import { help } from './help.ts';
import { leave } from './leave.ts';
import { pageOf } from './paging.ts';
import { pokerOffer } from './poker/offer.ts';
import { rouletteCommand } from './roulette/command.ts';
import { rules } from './rules.ts';
import { pressTable } from './table-press.ts';
import { requestFrom } from './table-replies.ts';

export function allCommands(screens: Screens): Command[] {
  return [
    rouletteCommand,
    ...pokerOffer.commands,
    ...blackjackOffer.commands,
    leave,
    balance,
    daily,
    rules(screens),
    help,
    casino,
  ];
}

export function createHandlers(commands: Command[], services: Services): Handlers {
  const { api, screens } = services;
  const named = (name: string): Command | undefined => commands.find(({ definition }) => definition.name === name);
  const unknown = say(generalText.unknownControl);
  return {
    command: (interaction) =>
      named(interaction.commandName)?.run(interaction, services) ?? tell(api, interaction, unknown),
    complete: async (interaction) => named(interaction.commandName)?.complete?.(interaction, services) ?? [],
    form(control) {
      if (control.kind !== 'play') return undefined;
      const { game, tableId, surface, layout, moment } = control;
      const form = screens.get(game)?.form(control, idsFor({ id: tableId, game }, surface, layout));
      if (!form) return undefined;
      return {
        modal: form.modal,
        async opened(interaction) {
          if (form.onOpen) await services.tables.act(tableId, requestFrom(interaction, form.onOpen, moment));
        },
      };
    },
    async press(interaction, control) {
      if (control.kind === 'play') return pressTable(interaction, control, services);
      const { command, topic, page } = control;
      const sections = await named(command)?.sections?.(topic, interaction, services);
      return sections
        ? answer(api, interaction, pageOf(sections, command, topic, page))
        : tell(api, interaction, unknown);
    },
  };
}
