import { ApplicationCommandOptionType as Option } from 'discord.js';
import { say } from '../../discord/components.ts';
import type { Frame } from '../../discord/frame.ts';
import { answer, type Slash } from '../../discord/interaction.ts';
import { LONGEST_BREAK_MS, takeBreak, walletRowOf } from '../../economy/self-limits.ts';
import { parseDuration } from '../../games/shared/duration.ts';
import { generalText } from '../../text/commands.ts';
import { breakText } from '../../text/member/limits.ts';
import { type Command, type CommandContext, slashCommand } from '../command.ts';
import { confirmOrCancel, ensureWallet, isConfirmed } from '../transitional.ts';
import { ownerOf, tellTheirTables } from './owner.ts';

export const breakCommand: Command = {
  define: () =>
    slashCommand('break', breakText.description, [
      { type: Option.String, name: 'duration', description: breakText.duration, required: true, max_length: 100 },
    ]),
  run: async (interaction, context) => answer(context.api, interaction, await question(interaction, context)),
  async press(control, interaction, context) {
    if (!(await isConfirmed(control, interaction, context))) return;
    const { api, db, time } = context;
    const durationMs = Number(control.argument);
    if (!(durationMs > 0 && durationMs <= LONGEST_BREAK_MS)) {
      return answer(api, interaction, say(generalText.unknownControl));
    }
    await ensureWallet(interaction, context);
    const until = await takeBreak(db, ownerOf(interaction), time.now() + durationMs);
    await tellTheirTables(context, ownerOf(interaction));
    await answer(api, interaction, say(breakText.begun(until)));
  },
};

async function question(interaction: Slash, { db, time }: CommandContext): Promise<Frame> {
  const typed = interaction.options.getString('duration', true);
  const durationMs = parseDuration(typed);
  if (durationMs === undefined) return say(breakText.badDuration(typed));
  if (durationMs > LONGEST_BREAK_MS) return say(breakText.tooLong);
  const until = (await walletRowOf(db, ownerOf(interaction)))?.breakUntil ?? 0;
  if (until >= time.now() + durationMs) return say(breakText.alreadyLonger(until));
  return say(breakText.ask(durationMs, time.now()), ...confirmOrCancel('break', '', `${durationMs}`));
}
