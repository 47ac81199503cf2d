import { type APIApplicationCommandBasicOption, ApplicationCommandOptionType as Option } from 'discord.js';
import { ordersInForce } from '../../casino/staff/orders.ts';
import { pausePlay, resumePlay } from '../../casino/staff/stoppages.ts';
import { placeOf, type Slash } from '../../discord/interaction.ts';
import { SERVER } from '../../settings/store.ts';
import { lines } from '../../text/format.ts';
import { pauseText } from '../../text/staff/stoppages.ts';
import type { Subcommand } from '../command.ts';
import { deedOf, reporting } from './announce.ts';
import { subcommand } from './options.ts';
import { isWithin, reconfigureTables } from './reconfigure.ts';

const everywhere: APIApplicationCommandBasicOption = {
  type: Option.Boolean,
  name: 'everywhere',
  description: pauseText.everywhere,
};

const scopeOf = (interaction: Slash): string =>
  interaction.options.getBoolean('everywhere') ? SERVER : placeOf(interaction).channelId;

export const pause: Subcommand = {
  definition: subcommand('pause', pauseText.pause, everywhere),
  run: reporting(async (interaction, services) => {
    const channelId = scopeOf(interaction);
    const action = await pausePlay(services.db, deedOf(interaction, services), channelId);
    if (!action) return pauseText.pausedAlready(channelId);
    await reconfigureTables(services, interaction.guildId, (table) => isWithin(table, channelId));
    return { words: pauseText.paused(channelId), action };
  }),
};

export const resume: Subcommand = {
  definition: subcommand('resume', pauseText.resume, everywhere),
  run: reporting(async (interaction, services) => {
    const [channelId, deed] = [scopeOf(interaction), deedOf(interaction, services)];
    const action = await resumePlay(services.db, deed, channelId);
    if (action) await reconfigureTables(services, deed.guildId, (table) => isWithin(table, channelId));

    const pausedIds = (await ordersInForce(services.db, deed.guildId, 'pause', deed.at)).map(
      (order) => order.channelId,
    );
    const isStillHeld = pausedIds.some((id) => isWithin(placeOf(interaction), id));
    const words = lines(
      !isStillHeld && (action ? pauseText.resumed(channelId) : pauseText.notPaused(channelId)),
      pausedIds.length > 0 && pauseText.stillPaused(pausedIds),
    );
    return action ? { words, action } : words;
  }),
};
