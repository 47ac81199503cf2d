import { ApplicationCommandOptionType } from 'discord.js';
import { setSeed } from '../../casino/history/seed.ts';
import { say } from '../../discord/components.ts';
import { answer } from '../../discord/interaction.ts';
import { printable } from '../../platform/text.ts';
import { seedText } from '../../text/fairness/verify.ts';
import { type Command, slashCommand } from '../command.ts';
import { ensureWallet } from '../transitional.ts';
import { askerOf } from './round-option.ts';

/** Room for 256 bits in hex. */
const LONGEST_SEED = 64;

export const seedCommand: Command = {
  define: () =>
    slashCommand('seed', seedText.description, [
      {
        type: ApplicationCommandOptionType.String,
        name: 'text',
        description: seedText.text,
        required: true,
        max_length: LONGEST_SEED,
      },
    ]),
  async run(interaction, context) {
    const text = printable(interaction.options.getString('text', true));
    if (!text) return answer(context.api, interaction, say(seedText.empty));
    await ensureWallet(interaction, context);
    await setSeed(context.db, askerOf(interaction), text);
    await answer(context.api, interaction, say(seedText.set(text)));
  },
};
