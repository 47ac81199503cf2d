import { ApplicationCommandOptionType as Option } from 'discord.js';
import { fetchAttachment } from '../../casino/import-export/attachments.ts';
import { holdingsCsv } from '../../casino/import-export/csv.ts';
import { importHoldings, seatedAmong, totalHeldBy } from '../../casino/import-export/importing.ts';
import { storePreview, takePreview } from '../../casino/import-export/previews.ts';
import { readBalancesAside } from '../../casino/import-export/reading/aside.ts';
import { unreadable } from '../../casino/import-export/reading/balances.ts';
import { MOST_BYTES } from '../../casino/import-export/reading/problems.ts';
import { say } from '../../discord/components.ts';
import type { Frame } from '../../discord/frame.ts';
import { answer, type Slash } from '../../discord/interaction.ts';
import { isRefusal } from '../../games/game.ts';
import { lines } from '../../platform/text.ts';
import { quoted } from '../../text/format.ts';
import { confirmText } from '../../text/member/limits.ts';
import { importText, ROWS_SHOWN } from '../../text/moving/moving.ts';
import { problemsText } from '../../text/moving/problems.ts';
import type { CommandContext } from '../command.ts';
import { answerAndAnnounce } from '../staff/announce.ts';
import type { Subcommand } from '../staff-command.ts';
import { confirmOrCancel, isConfirmed } from '../transitional.ts';

export const importSubcommand: Subcommand = {
  define: () => ({
    type: Option.Subcommand,
    name: 'import',
    description: importText.description,
    options: [{ type: Option.Attachment, name: 'file', description: importText.file, required: true }],
  }),
  run: async (interaction, context) => answer(context.api, interaction, await preview(interaction, context)),
  async press(control, interaction, context) {
    if (!(await isConfirmed(control, interaction, context))) return;
    const { api, db, time } = context;
    const { guildId, user } = interaction;
    const holdings = await takePreview(db, guildId, control.argument);
    if (!holdings) return answer(api, interaction, say(confirmText.expired('casino import')));

    await answer(api, interaction, say(importText.working(holdings.length)));
    const deed = { guildId, actorId: user.id, action: '/casino import', at: new Date(time.now()) };
    const result = await importHoldings(db, deed, holdings);
    if (isRefusal(result)) return answer(api, interaction, say(importText.seated(result.memberIds)));

    // No listed member is seated, so no panel shows a wallet that has changed.
    const words = importText.done(result);
    const files = [{ name: 'previous-balances.csv', bytes: Buffer.from(holdingsCsv(result.previous)) }];
    await answerAndAnnounce(interaction, context, { words, record: result.record, files });
  },
};

async function preview(interaction: Slash, { db, apiOrigin, time }: CommandContext): Promise<Frame> {
  const { id, guildId } = interaction;
  const { url, size } = interaction.options.getAttachment('file', true);
  const bytes = size > MOST_BYTES ? 'tooLarge' : await fetchAttachment(url, apiOrigin);
  if (bytes === 'foreign' || bytes === 'failed') return say(importText[bytes]);
  const reading = bytes === 'tooLarge' ? unreadable([{ cause: bytes }]) : await readBalancesAside(bytes);
  if (isRefusal(reading))
    return say(lines(importText.refused, ...problemsText(reading, quoted).map((one) => `- ${one}`)));

  const { holdings } = reading;
  const [seatedIds, before] = [await seatedAmong(db, guildId, holdings), await totalHeldBy(db, guildId, holdings)];
  await storePreview(db, { id, guildId, at: new Date(time.now()) }, holdings);
  const question = say(importText.preview(reading, before, seatedIds), ...confirmOrCancel('casino', 'import', id));
  if (holdings.length <= ROWS_SHOWN) return question;
  return { ...question, files: [{ name: 'preview.csv', bytes: Buffer.from(holdingsCsv(holdings)) }] };
}
