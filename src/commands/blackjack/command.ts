import { ApplicationCommandOptionType } from 'discord.js';
import { say } from '../../discord/components.ts';
import { answer } from '../../discord/interaction.ts';
import { blackjack } from '../../games/blackjack/rules.ts';
import { blackjackText } from '../../text/blackjack/play.ts';
import { type Command, define } from '../command.ts';
import { sitDown } from '../sit-down.ts';
import { LONGEST_AMOUNT, typedBet } from './controls.ts';

export const blackjackCommand: Command = {
  definition: define('blackjack', blackjackText.description, [
    {
      type: ApplicationCommandOptionType.String,
      name: 'amount',
      description: blackjackText.amountOption,
      max_length: LONGEST_AMOUNT,
    },
  ]),

  async run(interaction, services) {
    const typed = interaction.options.getString('amount');
    const intent = typed === null ? { action: { type: 'join' } } : typedBet(typed);
    if ('problem' in intent) return answer(services.api, interaction, say(intent.problem));
    return sitDown(interaction, services, { game: blackjack.id, stakes: '', action: intent.action });
  },
};
