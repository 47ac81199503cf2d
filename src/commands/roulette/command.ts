import { ApplicationCommandOptionType } from 'discord.js';
import { ownerOf } from '../../casino/caller.ts';
import { say } from '../../discord/components.ts';
import { answer } from '../../discord/interaction.ts';
import type { Suggestion } from '../../discord/suggestions.ts';
import { isRefusal } from '../../games/game.ts';
import { ROULETTE } from '../../games/roulette/definition.ts';
import { oddsName, spotName } from '../../games/roulette/names.ts';
import { oddsOf } from '../../games/roulette/odds.ts';
import { parseSpot, SPOT_SEPARATOR, tidySpot } from '../../games/roulette/parse-spots.ts';
import { rouletteConfig } from '../../games/roulette/settings.ts';
import { spotWordsIn } from '../../games/roulette/spot-words.ts';
import { OUTSIDE_SPOTS, SPOTS, type Spot, spotsCovering } from '../../games/roulette/spots.ts';
import type { Bet, RouletteConfig, RouletteTableView } from '../../games/roulette/views.ts';
import { LONGEST_AMOUNT } from '../../games/shared/amount.ts';
import { folded } from '../../games/shared/typed-text.ts';
import type { Languages } from '../../games/shared/vocabulary.ts';
import type { Translator } from '../../i18n/translator.ts';
import { dotted } from '../../platform/text.ts';
import { sitDownToBet } from '../bet-then-deal.ts';
import { type CommandContext, type PressableCommand, slashCommand } from '../command.ts';
import { LONGEST_BET, typedBet } from './controls.ts';
import { spotChoice } from './wording.ts';

const type = ApplicationCommandOptionType.String;

export const rouletteCommand: PressableCommand = {
  define: (t) =>
    slashCommand('roulette', t('roulette.command.description'), [
      { type, name: 'bet', description: t('roulette.command.bet'), autocomplete: true, max_length: LONGEST_BET },
      { type, name: 'amount', description: t('roulette.command.amount'), max_length: LONGEST_AMOUNT },
    ]),

  open: (interaction, context) => sitDownToBet(interaction, context, ROULETTE.id, null),

  async run(interaction, context) {
    const spots = interaction.options.getString('bet');
    const amount = interaction.options.getString('amount');
    if (spots === null && amount !== null) {
      return answer(context.api, interaction, say(context.t('roulette.command.amountWithoutSpot')));
    }
    const bet = spots === null ? null : typedBet(spots, amount ?? '', context.currency, context.caller.languages);
    return sitDownToBet(interaction, context, ROULETTE.id, bet);
  },

  async complete(interaction, context) {
    const { casino, caller, t } = context;
    const view = await nearestTable(context);
    const config = view?.config ?? rouletteConfig(await casino.gameSettingsAt(ROULETTE, caller));
    const stacks = view?.seats.find((seat) => seat.player.id === caller.player.id)?.stacks ?? [];
    return suggestSpots(t, interaction.options.getFocused(), config, stacks, caller.languages);
  },
};

/** The member's own table in this channel or its threads, or else the occupied table in the channel itself. */
async function nearestTable({ casino: { play }, caller }: CommandContext): Promise<RouletteTableView | undefined> {
  const nearby = (await play.tablesIn(caller.guildId, caller.channelId)).filter(
    (table) => table.game === ROULETTE.id && table.memberIds.length > 0,
  );
  const listed =
    nearby.find((table) => table.memberIds.includes(caller.player.id)) ??
    nearby.find((table) => table.channelId === caller.channelId);
  return listed && ((await play.view(ownerOf(caller), listed)).table?.view as RouletteTableView | undefined);
}

/** Completes the last spot of a list, and keeps those before it. */
export function suggestSpots(
  t: Translator,
  typed: string,
  config: RouletteConfig,
  stacks: Bet[],
  languages: Languages = [t],
): Suggestion[] {
  const earlier = typed.split(SPOT_SEPARATOR).map((part) => part.trim());
  const last = earlier.pop() ?? '';
  return spotsMatching(languages, last).map((spot) => {
    const { description } = spotChoice(t, spot, config, stacks);
    const pays = t('roulette.pays', { odds: oddsName(t, oddsOf(spot, config.houseEdge)) });
    return { value: [...earlier, spotName(t, spot)].join(', '), note: dotted(pays, description) };
  });
}

function spotsMatching(languages: Languages, typed: string): Spot[] {
  if (typed === '') return [...OUTSIDE_SPOTS];
  const exact = parseSpot(typed, languages);
  const read = isRefusal(exact)
    ? exact.nearest
    : exact.kind === 'straight'
      ? spotsCovering(exact.id, 'inside')
      : [exact];
  const text = folded(tidySpot(typed));
  const named = languages.flatMap((t) => [...spotWordsIn(t).names].filter(([name]) => name.includes(text)));
  const isNamed = new Set(named.map(([, spot]) => spot));
  const alike = SPOTS.filter((spot) => spot.id.startsWith(text) || isNamed.has(spot));
  return [...new Set([...read, ...alike])];
}
