import { type APIApplicationCommandBasicOption, ApplicationCommandOptionType as Option } from 'discord.js';
import { ordersInForce } from '../../casino/staff/orders.ts';
import { pausePlay, resumePlay } from '../../casino/staff/stoppages.ts';
import type { Slash } from '../../discord/interaction.ts';
import { lines } from '../../platform/text.ts';
import { SERVER } from '../../settings/values.ts';
import { pauseText } from '../../text/staff/stoppages.ts';
import { subcommand } from '../command.ts';
import type { Subcommand } from '../staff-command.ts';
import { placeOf } from '../transitional.ts';
import { deedOf, reporting } from './announce.ts';
import { isWithin, reconfigureTables } from './reconfigure.ts';

const everywhere: APIApplicationCommandBasicOption = {
  type: Option.Boolean,
  name: 'everywhere',
  description: pauseText.everywhere,
};

const scopeOf = (interaction: Slash): string =>
  interaction.options.getBoolean('everywhere') ? SERVER : placeOf(interaction).channelId;

export const pause: Subcommand = {
  define: () => subcommand('pause', pauseText.pause, everywhere),
  run: reporting(async (interaction, context) => {
    const channelId = scopeOf(interaction);
    const action = await pausePlay(context.db, deedOf(interaction, context), channelId);
    if (!action) return pauseText.pausedAlready(channelId);
    await reconfigureTables(context, interaction.guildId, (table) => isWithin(table, channelId));
    return { words: pauseText.paused(channelId), record: action };
  }),
};

export const resume: Subcommand = {
  define: () => subcommand('resume', pauseText.resume, everywhere),
  run: reporting(async (interaction, context) => {
    const [channelId, deed] = [scopeOf(interaction), deedOf(interaction, context)];
    const action = await resumePlay(context.db, deed, channelId);
    if (action) await reconfigureTables(context, deed.guildId, (table) => isWithin(table, channelId));

    const pausedIds = (await ordersInForce(context.db, deed.guildId, 'pause', deed.at)).map((order) => order.channelId);
    const isStillHeld = pausedIds.some((id) => isWithin(placeOf(interaction), id));
    const words = lines(
      !isStillHeld && (action ? pauseText.resumed(channelId) : pauseText.notPaused(channelId)),
      pausedIds.length > 0 && pauseText.stillPaused(pausedIds),
    );
    return action ? { words, record: action } : words;
  }),
};
