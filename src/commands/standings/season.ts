import { ApplicationCommandOptionType } from 'discord.js';
import { callSeason, presentSeason } from '../../casino/standings/season.ts';
import { say } from '../../discord/components.ts';
import { answer, type Pressed } from '../../discord/interaction.ts';
import { seasonText as words } from '../../text/standings/season.ts';
import type { CommandContext } from '../command.ts';
import { answerAndAnnounce } from '../staff/announce.ts';
import type { Subcommand } from '../staff-command.ts';
import { confirmOrCancel, isConfirmed, settingsAt } from '../transitional.ts';

export const seasonSubcommand: Subcommand = {
  define: () => ({ type: ApplicationCommandOptionType.Subcommand, name: 'season', description: words.description }),
  async run(interaction, context) {
    const { api, db, time } = context;
    const { number, isEnding } = await presentSeason(db, interaction.guildId, new Date(time.now()));
    if (isEnding) return answer(api, interaction, say(words.ending(number)));
    const settings = await settingsAt(interaction, context);
    const question = words.question(number, settings['economy.starting_chips'], settings['economy.currency']);
    // It names the season, so that two admins who were both asked cannot end two.
    await answer(api, interaction, say(question, ...confirmOrCancel('casino', 'season', `${number}`)));
  },
  async press(control, interaction, context) {
    if (await isConfirmed(control, interaction, context)) await confirm(Number(control.argument), interaction, context);
  },
};

async function confirm(number: number, interaction: Pressed, context: CommandContext): Promise<void> {
  const { api, db, time } = context;
  const { guildId, user } = interaction;
  const at = new Date(time.now());
  const action = await callSeason(db, { guildId, actorId: user.id, action: '/casino season', at }, number);
  if (!action) {
    const present = await presentSeason(db, guildId, at);
    return answer(api, interaction, say(present.isEnding ? words.ending(present.number) : words.endedAlready(number)));
  }
  const hasBegun = await context.casino.standings.tryFinishingSeason(guildId);
  await answerAndAnnounce(interaction, context, {
    words: hasBegun ? words.begun(number + 1) : words.ending(number),
    record: action,
  });
}
