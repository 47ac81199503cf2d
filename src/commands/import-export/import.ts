import { ApplicationCommandOptionType as Option } from 'discord.js';
import { fetchAttachment } from '../../casino/import-export/attachments.ts';
import { holdingsCsv } from '../../casino/import-export/csv.ts';
import { importHoldings, seatedAmong, totalHeldBy } from '../../casino/import-export/importing.ts';
import { prunePreviews, storePreview, takePreview } from '../../casino/import-export/previews.ts';
import { readBalancesAside } from '../../casino/import-export/reading/aside.ts';
import { unreadable } from '../../casino/import-export/reading/balances.ts';
import { MOST_BYTES } from '../../casino/import-export/reading/problems.ts';
import { say } from '../../discord/components.ts';
import type { Frame } from '../../discord/frame.ts';
import { answer, type Slash } from '../../discord/interaction.ts';
import { isRefusal } from '../../games/game.ts';
import { lines, quoted } from '../../text/format.ts';
import { confirmText } from '../../text/member/limits.ts';
import { importText, ROWS_SHOWN } from '../../text/moving/moving.ts';
import { problemsText } from '../../text/moving/problems.ts';
import { staffText } from '../../text/staff/staff.ts';
import type { Chore, Services, Subcommand } from '../command.ts';
import { CONFIRM_WITHIN_MS, confirmOrCancel, isConfirmed } from '../confirm.ts';
import { announce } from '../staff/announce.ts';

export const previewPruning: Chore = {
  name: 'import previews',
  everyMs: CONFIRM_WITHIN_MS,
  run: ({ db, time }) => prunePreviews(db, time.now() - CONFIRM_WITHIN_MS),
};

export const importSubcommand: Subcommand = {
  definition: {
    type: Option.Subcommand,
    name: 'import',
    description: importText.description,
    options: [{ type: Option.Attachment, name: 'file', description: importText.file, required: true }],
  },
  run: async (interaction, services) => answer(services.api, interaction, await preview(interaction, services)),
  async press(control, interaction, services) {
    if (!(await isConfirmed(control, interaction, services))) return;
    const { api, db, time } = services;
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
    const [isPosted] = await Promise.all([
      announce(services, result.record),
      answer(api, interaction, { ...say(words), files }),
    ]);
    if (!isPosted) await answer(api, interaction, { ...say(lines(words, staffText.notPosted)), files });
  },
};

async function preview(interaction: Slash, { db, apiOrigin, time }: Services): Promise<Frame> {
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
