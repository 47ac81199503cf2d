import { say } from '../discord/components.ts';
import { idsFor } from '../discord/custom-id.ts';
import { answer, placeOf, type Slash } from '../discord/interaction.ts';
import type { Notice } from '../discord/painter/frames.ts';
import { type Listed, tablesIn } from '../tables/directory.ts';
import { isSeated } from '../tables/table.ts';
import { leaveText } from '../text/commands.ts';
import { lines } from '../text/format.ts';
import { tableText } from '../text/tables.ts';
import { type Command, define, type Services } from './command.ts';
import { explain, requestFrom } from './table-replies.ts';

/** Leaves the member's tables in this channel. If they have none here, it leaves those elsewhere in the server. */
export const leave: Command = {
  definition: define('leave', leaveText.description),
  async run(interaction, services) {
    const { guildId, channelId } = placeOf(interaction);
    const own = (await tablesIn(services.db, guildId)).filter((table) => table.memberIds.includes(interaction.user.id));
    const here = own.filter((table) => table.channelId === channelId);
    const reports = await Promise.all(
      (here.length > 0 ? here : own).map((table) => leaveOne(table, interaction, services)),
    );
    // One question at a time: the button that answers it takes over this reply.
    const question = reports.find(({ buttons }) => buttons.length > 0);
    const others = reports.filter(({ buttons }) => buttons.length === 0).slice(0, MOST_REPORTED);
    const words = lines(...others.map((report) => report.words), question?.words) || tableText.notAtAnyTable;
    await answer(services.api, interaction, say(words, ...(question?.buttons ?? [])));
  },
};

const MOST_REPORTED = 25;

async function leaveOne({ id, game, channelId }: Listed, interaction: Slash, services: Services): Promise<Notice> {
  const screen = services.screens.get(game);
  const { table, refusal } = await services.tables.act(id, requestFrom(interaction, { type: 'leave' }));
  if (refusal) {
    const buttons = screen?.followUpButtons?.(refusal, idsFor({ id, game }, 'reply')) ?? [];
    return { words: explain(refusal, screen), buttons };
  }
  const report = table && isSeated(table, interaction.user.id) ? tableText.leaving : tableText.left;
  return { words: report(screen?.title ?? game, channelId), buttons: [] };
}
