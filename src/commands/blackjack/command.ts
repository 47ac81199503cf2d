import { ApplicationCommandOptionType } from 'discord.js';
import { say } from '../../discord/components.ts';
import { answer } from '../../discord/interaction.ts';
import { BLACKJACK } from '../../games/blackjack/definition.ts';
import { blackjackText } from '../../text/blackjack/play.ts';
import { type Command, slashCommand } from '../command.ts';
import { sitDown } from '../sit-down.ts';
import { LONGEST_AMOUNT, typedBet } from './controls.ts';

export const blackjackCommand: Command = {
  define: () =>
    slashCommand('blackjack', blackjackText.description, [
      {
        type: ApplicationCommandOptionType.String,
        name: 'amount',
        description: blackjackText.amountOption,
        max_length: LONGEST_AMOUNT,
      },
    ]),

  async run(interaction, context) {
    const typed = interaction.options.getString('amount');
    const intent = typed === null ? { action: { type: 'join' } } : typedBet(typed);
    if ('problem' in intent) return answer(context.api, interaction, say(intent.problem(context.t)));
    return sitDown(interaction, context, { game: BLACKJACK.id, stakes: '', action: intent.action });
  },
};
