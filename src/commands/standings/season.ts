import { ApplicationCommandOptionType } from 'discord.js';
import { callSeason, finishSeason, presentSeason, serversEndingSeasons } from '../../casino/standings/season.ts';
import { say } from '../../discord/components.ts';
import { answer, type Pressed } from '../../discord/interaction.ts';
import { SECOND_MS } from '../../platform/time.ts';
import { isServedBy } from '../../tables/directory.ts';
import { seasonText as words } from '../../text/standings/season.ts';
import { type Chore, type Services, type Subcommand, settingsAt } from '../command.ts';
import { confirmOrCancel, isConfirmed } from '../confirm.ts';
import { answerAndAnnounce } from '../staff/announce.ts';

export const season: Subcommand = {
  definition: { type: ApplicationCommandOptionType.Subcommand, name: 'season', description: words.description },
  async run(interaction, services) {
    const { api, db, time } = services;
    const { number, isEnding } = await presentSeason(db, interaction.guildId, new Date(time.now()));
    if (isEnding) return answer(api, interaction, say(words.ending(number)));
    const settings = await settingsAt(interaction, services);
    const question = words.question(number, settings['economy.starting_chips'], settings['economy.currency']);
    // It names the season, so that two admins who were both asked cannot end two.
    await answer(api, interaction, say(question, ...confirmOrCancel('casino', 'season', `${number}`)));
  },
  async press(control, interaction, services) {
    if (await isConfirmed(control, interaction, services))
      await confirm(Number(control.argument), interaction, services);
  },
};

async function confirm(number: number, interaction: Pressed, services: Services): Promise<void> {
  const { api, db, time } = services;
  const { guildId, user } = interaction;
  const at = new Date(time.now());
  const action = await callSeason(db, { guildId, actorId: user.id, action: '/casino season', at }, number);
  if (!action) {
    const present = await presentSeason(db, guildId, at);
    return answer(api, interaction, say(present.isEnding ? words.ending(present.number) : words.endedAlready(number)));
  }
  const hasBegun = await tryFinishing(guildId, services);
  await answerAndAnnounce(interaction, services, hasBegun ? words.begun(number + 1) : words.ending(number), action);
}

/** After a failure the order still stands, and the chore tries again. */
function tryFinishing(guildId: string, { db, tables, time, log }: Services): Promise<boolean> {
  return finishSeason(db, tables, guildId, new Date(time.now())).catch((error: unknown) => {
    log.warn({ error, guildId }, 'a season could not be finished yet');
    return false;
  });
}

/** Finishes the seasons that were waiting for a round, or were cut short by a crash. */
export const finishingSeasons: Chore = {
  name: 'seasons',
  everyMs: 5 * SECOND_MS,
  async run(services) {
    for (const guildId of await serversEndingSeasons(services.db)) {
      if (isServedBy(services.shards, guildId)) await tryFinishing(guildId, services);
    }
  },
};
