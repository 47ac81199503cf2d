import { say } from '../discord/components.ts';
import { answer } from '../discord/interaction.ts';
import { claimDaily } from '../economy/wallets.ts';
import { dailyText } from '../text/commands.ts';
import { type Command, define, settingsAt, welcome } from './command.ts';

export const daily: Command = {
  definition: define('daily', dailyText.description),
  async run(interaction, services) {
    const { api, db, panels, time } = services;
    await welcome(interaction, services);
    const chips = (await settingsAt(interaction, services))['economy.daily_chips'];
    if (chips === 0) return answer(api, interaction, say(dailyText.off));

    const owner = { guildId: interaction.guildId, memberId: interaction.user.id };
    const { isPaid, wallet, nextAt } = await claimDaily(db, owner, chips, time.now());
    if (isPaid) panels.walletChanged(owner.guildId, owner.memberId);
    return answer(
      api,
      interaction,
      say(isPaid ? dailyText.paid(chips, wallet, nextAt) : dailyText.alreadyPaid(nextAt)),
    );
  },
};
