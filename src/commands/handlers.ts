import { say } from '../discord/components.ts';
import { idsFor } from '../discord/custom-id.ts';
import { answer, tell } from '../discord/interaction.ts';
import type { Handlers } from '../discord/router.ts';
import { claim } from '../tables/claims.ts';
import { generalText } from '../text/commands.ts';
import type { Command, Services } from './command.ts';
import { pageOf } from './paging.ts';
import { pressTable } from './table-press.ts';
import { requestFrom } from './table-replies.ts';

export function createHandlers(commands: Command[], services: Services): Handlers {
  const { api, db, screens, time } = services;
  const named = (name: string): Command | undefined => commands.find(({ definition }) => definition.name === name);
  const unknown = say(generalText.unknownControl);
  return {
    async command(interaction) {
      if (!(await claim(db, interaction.id, time.now()))) return;
      return named(interaction.commandName)?.run(interaction, services) ?? tell(api, interaction, unknown);
    },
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
      // A press that acts at its own table gets a receipt there instead.
      const needsClaim = control.kind !== 'play' || ['rules', 'another', 'seat'].includes(control.verb);
      if (needsClaim && !(await claim(db, interaction.id, time.now()))) return;
      if (control.kind === 'play') return pressTable(interaction, control, services);
      if (control.kind === 'do') {
        return named(control.command)?.press?.(control, interaction, services) ?? tell(api, interaction, unknown);
      }
      const { command, topic, page } = control;
      const sections = await named(command)?.sections?.(topic, interaction, services);
      return sections
        ? answer(api, interaction, pageOf(sections, command, topic, page))
        : tell(api, interaction, unknown);
    },
  };
}
