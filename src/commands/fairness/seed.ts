import { ApplicationCommandOptionType } from 'discord.js';
import { setSeed } from '../../casino/history/seed.ts';
import { say } from '../../discord/components.ts';
import { answer } from '../../discord/interaction.ts';
import { seedText } from '../../text/fairness/verify.ts';
import { printable } from '../../text/format.ts';
import { type Command, define, ensureWallet } from '../command.ts';
import { askerOf } from './round-option.ts';

/** Room for 256 bits in hex. */
const LONGEST_SEED = 64;

export const seed: Command = {
  definition: define('seed', seedText.description, [
    {
      type: ApplicationCommandOptionType.String,
      name: 'text',
      description: seedText.text,
      required: true,
      max_length: LONGEST_SEED,
    },
  ]),
  async run(interaction, services) {
    const text = printable(interaction.options.getString('text', true));
    if (!text) return answer(services.api, interaction, say(seedText.empty));
    await ensureWallet(interaction, services);
    await setSeed(services.db, askerOf(interaction), text);
    await answer(services.api, interaction, say(seedText.set(text)));
  },
};
