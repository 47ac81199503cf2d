import { ApplicationCommandOptionType } from 'discord.js';
import { say } from '../../discord/components.ts';
import { answer } from '../../discord/interaction.ts';
import { isRefusal } from '../../games/game.ts';
import type { PokerAction } from '../../games/poker/actions.ts';
import { LEVELS, POKER_GAMES, stakesId } from '../../games/poker/config.ts';
import { parseAmount } from '../../games/shared/amount.ts';
import { commandText } from '../../text/poker/controls.ts';
import { GAME_NAMES } from '../../text/poker/names.ts';
import { badAmount } from '../../text/tables.ts';
import { type Command, slashCommand } from '../command.ts';
import { sitDown } from '../sit-down.ts';
import { LONGEST_AMOUNT } from './forms.ts';

const type = ApplicationCommandOptionType.String;
const games = POKER_GAMES.map((value) => ({ name: GAME_NAMES[value], value }));
const levels = LEVELS.map((value) => ({ name: commandText.levels[value], value }));

export const pokerCommand: Command = {
  define: () =>
    slashCommand('poker', commandText.description, [
      { type, name: 'game', description: commandText.game, choices: games },
      { type, name: 'stakes', description: commandText.stakes, choices: levels },
      { type, name: 'buyin', description: commandText.buyIn, max_length: LONGEST_AMOUNT },
      { type: ApplicationCommandOptionType.Boolean, name: 'house', description: commandText.house },
    ]),

  async run(interaction, context) {
    const { options } = interaction;
    const game = POKER_GAMES.find((known) => known === options.getString('game')) ?? 'holdem';
    const level = LEVELS.find((known) => known === options.getString('stakes')) ?? 'low';
    if (game === 'dealers-choice' && level !== 'low')
      return answer(context.api, interaction, say(commandText.oneLevel));

    const typed = options.getString('buyin');
    const buyIn = typed === null ? undefined : parseAmount(typed);
    if (buyIn && isRefusal(buyIn)) return answer(context.api, interaction, say(badAmount(buyIn)));
    const action: PokerAction = { type: 'sit', buyIn, wantsHouse: options.getBoolean('house') ?? undefined };
    return sitDown(interaction, context, { game: 'poker', stakes: stakesId(game, level), action });
  },
};
