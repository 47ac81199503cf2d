import { ApplicationCommandOptionType } from 'discord.js';
import { orderHousePlayers } from '../../casino/staff/stoppages.ts';
import type { Slash } from '../../discord/interaction.ts';
import { POKER_SETTINGS } from '../../games/poker/settings.ts';
import { parseDuration } from '../../games/shared/duration.ts';
import { DAY_MS } from '../../platform/time.ts';
import { overridesIn, SERVER, valuesIn } from '../../settings/values.ts';
import { botsText } from '../../text/staff/stoppages.ts';
import type { CommandContext } from '../command.ts';
import { subcommand, textOption } from '../command.ts';
import type { Subcommand } from '../staff-command.ts';
import { deedOf, type Report, reporting } from './announce.ts';
import { reconfigureTables } from './reconfigure.ts';

const LONGEST_MS = 365 * DAY_MS;
const EXAMPLES = ['30m', '2h', '12h', '1d', '7d'];

export const bots: Subcommand = {
  define: () => ({
    type: ApplicationCommandOptionType.SubcommandGroup,
    name: 'bots',
    description: botsText.bots,
    options: [
      subcommand('on', botsText.on),
      subcommand('off', botsText.off, textOption('for', botsText.for, { isRequired: false, isCompleted: true })),
    ],
  }),
  async complete({ options }) {
    const typed = options.getFocused().trim();
    const guesses = /^\d+$/.test(typed) ? ['m', 'h', 'd'].map((unit) => typed + unit) : typed ? [typed] : EXAMPLES;
    return guesses.filter((guess) => lengthOf(guess)).map((guess) => ({ name: guess, value: guess }));
  },
  run: reporting((interaction, context) =>
    (interaction.options.getSubcommand() === 'on' ? turnOn : turnOff)(interaction, context),
  ),
};

function lengthOf(typed: string): number | undefined {
  const durationMs = parseDuration(typed);
  return durationMs !== undefined && durationMs <= LONGEST_MS ? durationMs : undefined;
}

function tellPokerTables(context: CommandContext, guildId: string): Promise<void> {
  return reconfigureTables(context, guildId, ({ game }) => game === 'poker');
}

async function turnOff(interaction: Slash, context: CommandContext): Promise<Report> {
  const deed = deedOf(interaction, context);
  const typed = interaction.options.getString('for');
  const durationMs = typed === null ? null : lengthOf(typed);
  if (durationMs === undefined) return botsText.badDuration(typed ?? '');

  const until = durationMs === null ? null : new Date(deed.at.getTime() + durationMs);
  const action = await orderHousePlayers(context.db, deed, { until });
  if (!action) return botsText.areOff(until);
  await tellPokerTables(context, deed.guildId);
  return { words: botsText.turnedOff(until), record: action };
}

async function turnOn(interaction: Slash, context: CommandContext): Promise<Report> {
  const deed = deedOf(interaction, context);
  const action = await orderHousePlayers(context.db, deed, null);
  if (action) await tellPokerTables(context, deed.guildId);

  const overrides = await overridesIn(context.db, deed.guildId);
  const places = new Set([
    SERVER,
    ...overrides.flatMap(({ key, channelId }) => (key === 'house.enabled' ? channelId : [])),
  ]);
  const disabledIn = [...places].filter(
    (channelId) => !valuesIn(POKER_SETTINGS, overrides, channelId)['house.enabled'],
  );
  const words = botsText.turnedOn(action !== null, disabledIn);
  return action ? { words, record: action } : words;
}
