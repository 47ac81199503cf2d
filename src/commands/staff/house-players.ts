import { ApplicationCommandOptionType as Option } from 'discord.js';
import { type DisabledBy, parseOffDuration } from '../../casino/staff/stoppages.ts';
import type { Slash } from '../../discord/interaction.ts';
import { countdown, excerpt, timestamp } from '../../discord/markdown.ts';
import { isRefusal } from '../../games/game.ts';
import type { Translator } from '../../i18n/translator.ts';
import { lines } from '../../platform/text.ts';
import { SERVER } from '../../settings/values.ts';
import { subcommand, textOption } from '../command.ts';
import type { StaffContext, Subcommand } from '../staff-command.ts';
import { channelList } from '../wording.ts';
import { type Report, reporting } from './announce.ts';

const EXAMPLES = ['30m', '2h', '12h', '1d', '7d'];

/** A game that seats house players mounts this in a staff command of its own. */
export const bots: Subcommand<'moderator'> = {
  define: (t) => ({
    type: Option.SubcommandGroup,
    name: 'bots',
    description: t('staff.housePlayers.description'),
    options: [
      subcommand('on', t('staff.housePlayers.onDescription')),
      subcommand(
        'off',
        t('staff.housePlayers.offDescription'),
        textOption('for', t('staff.housePlayers.duration'), { isRequired: false, isCompleted: true }),
      ),
    ],
  }),
  async complete({ options }, { staff }) {
    const typed = options.getFocused().trim();
    const guesses = /^\d+$/.test(typed) ? ['m', 'h', 'd'].map((unit) => typed + unit) : typed ? [typed] : EXAMPLES;
    return guesses.filter((guess) => parseOffDuration(guess, staff.languages)).map((guess) => ({ value: guess }));
  },
  run: reporting((interaction, context) =>
    (interaction.options.getSubcommand() === 'on' ? turnOn : turnOff)(interaction, context),
  ),
};

export function housePlayersAreOff(t: Translator, until: Date | null): string {
  if (!until) return t('staff.housePlayers.offUntilTurnedOn');
  const untilMs = until.getTime();
  return t('staff.housePlayers.offUntil', { time: timestamp(untilMs, 'f'), countdown: countdown(untilMs) });
}

async function turnOff(
  { commandName, options }: Slash,
  { casino, staff, t }: StaffContext<'moderator'>,
): Promise<Report> {
  const typed = options.getString('for');
  const result = await casino.staff.stoppages.turnHousePlayersOff(staff, `/${commandName} bots off`, typed);
  if (isRefusal(result)) return t('staff.housePlayers.badDuration', { typed: excerpt(result.typed) });
  const words = housePlayersAreOff(t, result.until);
  return result.record ? { words: lines(words, t('staff.housePlayers.leaving')), record: result.record } : words;
}

async function turnOn({ commandName }: Slash, { casino, staff, t }: StaffContext<'moderator'>): Promise<Report> {
  const { record, disabledBy } = await casino.staff.stoppages.turnHousePlayersOn(staff, `/${commandName} bots on`);
  const words =
    disabledBy.length === 0
      ? t(record ? 'staff.housePlayers.onAgain' : 'staff.housePlayers.onAlready')
      : lines(
          t(record ? 'staff.housePlayers.orderLifted' : 'staff.housePlayers.noOrder'),
          ...disabledBy.map((setting) => stayOff(t, setting)),
        );
  return record ? { words, record } : words;
}

function stayOff(t: Translator, { key, channelIds }: DisabledBy): string {
  return channelIds.includes(SERVER)
    ? t('staff.housePlayers.disabled.server', { key })
    : t('staff.housePlayers.disabled.channels', { key, channels: channelList(t, channelIds) });
}
