import { ApplicationCommandOptionType as Option } from 'discord.js';
import { say } from '../../discord/components.ts';
import type { Frame } from '../../discord/frame.ts';
import { answer, type Slash } from '../../discord/interaction.ts';
import { LONGEST_BREAK_MS, takeBreak, walletRowOf } from '../../economy/self-limits.ts';
import { parseDuration } from '../../games/shared/duration.ts';
import { generalText } from '../../text/commands.ts';
import { breakText } from '../../text/member/limits.ts';
import { type Command, define, ensureWallet, type Services } from '../command.ts';
import { confirmOrCancel, isConfirmed } from '../confirm.ts';
import { ownerOf, tellTheirTables } from './owner.ts';

export const breakCommand: Command = {
  definition: define('break', breakText.description, [
    { type: Option.String, name: 'duration', description: breakText.duration, required: true, max_length: 100 },
  ]),
  run: async (interaction, services) => answer(services.api, interaction, await question(interaction, services)),
  async press(control, interaction, services) {
    if (!(await isConfirmed(control, interaction, services))) return;
    const { api, db, time } = services;
    const durationMs = Number(control.argument);
    if (!(durationMs > 0 && durationMs <= LONGEST_BREAK_MS)) {
      return answer(api, interaction, say(generalText.unknownControl));
    }
    await ensureWallet(interaction, services);
    const until = await takeBreak(db, ownerOf(interaction), time.now() + durationMs);
    await tellTheirTables(services, ownerOf(interaction));
    await answer(api, interaction, say(breakText.begun(until)));
  },
};

async function question(interaction: Slash, { db, time }: Services): Promise<Frame> {
  const typed = interaction.options.getString('duration', true);
  const durationMs = parseDuration(typed);
  if (durationMs === undefined) return say(breakText.badDuration(typed));
  if (durationMs > LONGEST_BREAK_MS) return say(breakText.tooLong);
  const until = (await walletRowOf(db, ownerOf(interaction)))?.breakUntil ?? 0;
  if (until >= time.now() + durationMs) return say(breakText.alreadyLonger(until));
  return say(breakText.ask(durationMs, time.now()), ...confirmOrCancel('break', '', `${durationMs}`));
}
