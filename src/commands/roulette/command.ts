import { ApplicationCommandOptionType } from 'discord.js';
import { say } from '../../discord/components.ts';
import { answer } from '../../discord/interaction.ts';
import { ROULETTE } from '../../games/roulette/definition.ts';
import { rouletteConfig } from '../../games/roulette/settings.ts';
import type { RouletteTableView } from '../../games/roulette/views.ts';
import { tablesIn } from '../../tables/directory.ts';
import { rouletteText } from '../../text/roulette/play.ts';
import { amountWithoutSpot } from '../../text/roulette/refusals.ts';
import { type Command, slashCommand } from '../command.ts';
import { sitDown } from '../sit-down.ts';
import { placeOf } from '../transitional.ts';
import { suggestSpots } from './suggestions.ts';
import { LONGEST_AMOUNT, LONGEST_BET, typedBet } from './typed-bet.ts';

const type = ApplicationCommandOptionType.String;

export const rouletteCommand: Command = {
  define: () =>
    slashCommand('roulette', rouletteText.description, [
      { type, name: 'bet', description: rouletteText.betOption, autocomplete: true, max_length: LONGEST_BET },
      { type, name: 'amount', description: rouletteText.amountOption, max_length: LONGEST_AMOUNT },
    ]),

  async run(interaction, context) {
    const where = interaction.options.getString('bet');
    const howMuch = interaction.options.getString('amount');
    if (where === null && howMuch !== null) return answer(context.api, interaction, say(amountWithoutSpot));
    const intent = where === null ? { action: { type: 'join' } } : typedBet(where, howMuch ?? '');
    if ('problem' in intent) return answer(context.api, interaction, say(intent.problem(context.t)));
    return sitDown(interaction, context, { game: ROULETTE.id, stakes: '', action: intent.action });
  },

  async complete(interaction, context) {
    const { guildId, channelId } = placeOf(interaction);
    const memberId = interaction.user.id;
    const nearby = (await tablesIn(context.db, guildId, { channelId, andThreads: true })).filter(
      (table) => table.game === ROULETTE.id && table.memberIds.length > 0,
    );
    const listed =
      nearby.find((table) => table.memberIds.includes(memberId)) ??
      nearby.find((table) => table.channelId === channelId);
    const table = listed && (await context.casino.play.view({ guildId, memberId }, listed)).table;
    const view = table?.view as RouletteTableView | undefined;
    const config = view?.config ?? rouletteConfig(await context.casino.gameSettingsAt(ROULETTE, context.caller));
    const stacks = view?.seats.find((seat) => seat.player.id === memberId)?.stacks ?? [];
    return suggestSpots(interaction.options.getFocused(), config, stacks);
  },
};
