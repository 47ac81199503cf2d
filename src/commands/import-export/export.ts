import { ApplicationCommandOptionType as Option } from 'discord.js';
import { exportBalances, exportLedger, type Sink } from '../../casino/import-export/exporting.ts';
import { recordAction } from '../../casino/staff/record.ts';
import { exportText } from '../../text/moving/moving.ts';
import { answerAndAnnounce, deedOf } from '../staff/announce.ts';
import type { Subcommand } from '../staff-command.ts';
import { type Download, download, roomFor } from './downloads.ts';

/** About what gzip gains on these files. Beyond it there is no use in reading on. */
const PACKING = 4;

export const exportSubcommand: Subcommand = {
  define: () => ({
    type: Option.Subcommand,
    name: 'export',
    description: exportText.description,
    options: [{ type: Option.Boolean, name: 'ledger', description: exportText.ledger }],
  }),
  async run(interaction, context) {
    const { db } = context;
    const { guildId } = interaction;
    const wantsLedger = interaction.options.getBoolean('ledger') ?? false;
    const room = roomFor(interaction);
    const balances = await gathered('balances.csv', room, (write) => exportBalances(db, guildId, write));
    const roomLeft = room - (balances?.bytes.length ?? 0);
    const ledger = wantsLedger
      ? await gathered('ledger.csv', roomLeft, (write) => exportLedger(db, guildId, write))
      : null;

    const files = [balances, ledger].filter((file) => file !== null);
    const deed = { ...deedOf(interaction, context), note: files.map(({ name }) => name).join(', ') };
    const record = await db.transaction((tx) => recordAction(tx, deed));
    const words = exportText.done(guildId, balances !== null, wantsLedger && !ledger);
    await answerAndAnnounce(interaction, context, { words, record, files });
  },
};

async function gathered(name: string, room: number, run: (write: Sink) => Promise<unknown>): Promise<Download | null> {
  let text = '';
  const mayFit = (): boolean => text.length <= PACKING * room;
  await run((more) => {
    text += more;
    return mayFit();
  });
  return mayFit() ? download(name, text, room) : null;
}
