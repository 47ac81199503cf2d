import { ApplicationCommandOptionType } from 'discord.js';
import { orderHousePlayers } from '../../casino/staff/stoppages.ts';
import type { Slash } from '../../discord/interaction.ts';
import { parseDuration } from '../../games/shared/duration.ts';
import { DAY_MS } from '../../platform/time.ts';
import { overridesIn, SERVER, settingsFrom } from '../../settings/store.ts';
import { botsText } from '../../text/staff/stoppages.ts';
import type { Services, Subcommand } from '../command.ts';
import { deedOf, type Report, reporting } from './announce.ts';
import { subcommand, textOption } from './options.ts';
import { reconfigureTables } from './reconfigure.ts';

const LONGEST_MS = 365 * DAY_MS;
const EXAMPLES = ['30m', '2h', '12h', '1d', '7d'];

export const bots: Subcommand = {
  definition: {
    type: ApplicationCommandOptionType.SubcommandGroup,
    name: 'bots',
    description: botsText.bots,
    options: [
      subcommand('on', botsText.on),
      subcommand('off', botsText.off, textOption('for', botsText.for, { isRequired: false, isCompleted: true })),
    ],
  },
  async complete({ options }) {
    const typed = options.getFocused().trim();
    const guesses = /^\d+$/.test(typed) ? ['m', 'h', 'd'].map((unit) => typed + unit) : typed ? [typed] : EXAMPLES;
    return guesses.filter((guess) => lengthOf(guess)).map((guess) => ({ name: guess, value: guess }));
  },
  run: reporting((interaction, services) =>
    (interaction.options.getSubcommand() === 'on' ? turnOn : turnOff)(interaction, services),
  ),
};

function lengthOf(typed: string): number | undefined {
  const durationMs = parseDuration(typed);
  return durationMs !== undefined && durationMs <= LONGEST_MS ? durationMs : undefined;
}

function tellPokerTables(services: Services, guildId: string): Promise<void> {
  return reconfigureTables(services, guildId, ({ game }) => game === 'poker');
}

async function turnOff(interaction: Slash, services: Services): Promise<Report> {
  const deed = deedOf(interaction, services);
  const typed = interaction.options.getString('for');
  const durationMs = typed === null ? null : lengthOf(typed);
  if (durationMs === undefined) return botsText.badDuration(typed ?? '');

  const until = durationMs === null ? null : new Date(deed.at.getTime() + durationMs);
  const action = await orderHousePlayers(services.db, deed, { until });
  if (!action) return botsText.areOff(until);
  await tellPokerTables(services, deed.guildId);
  return { words: botsText.turnedOff(until), action };
}

async function turnOn(interaction: Slash, services: Services): Promise<Report> {
  const deed = deedOf(interaction, services);
  const action = await orderHousePlayers(services.db, deed, null);
  if (action) await tellPokerTables(services, deed.guildId);

  const overrides = await overridesIn(services.db, deed.guildId);
  const places = new Set([
    SERVER,
    ...overrides.flatMap(({ key, channelId }) => (key === 'house.enabled' ? channelId : [])),
  ]);
  const disabledIn = [...places].filter((channelId) => !settingsFrom(overrides, channelId)['house.enabled']);
  const words = botsText.turnedOn(action !== null, disabledIn);
  return action ? { words, action } : words;
}
