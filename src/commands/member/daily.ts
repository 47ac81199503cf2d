import { say } from '../../discord/components.ts';
import { answer } from '../../discord/interaction.ts';
import { claimDaily } from '../../economy/wallets.ts';
import { dailyText } from '../../text/member/wallet.ts';
import { type Command, define, ensureWallet, settingsAt } from '../command.ts';
import { ownerOf } from './owner.ts';

export const daily: Command = {
  definition: define('daily', dailyText.description),
  async run(interaction, services) {
    const { api, db, panels, time } = services;
    await ensureWallet(interaction, services);
    const { 'economy.daily_chips': chips, 'economy.currency': currency } = await settingsAt(interaction, services);
    if (chips === 0) return answer(api, interaction, say(dailyText.off(currency)));

    const owner = ownerOf(interaction);
    const { isPaid, wallet, nextAt } = await claimDaily(db, owner, chips, time.now());
    if (isPaid) panels.walletChanged(owner.guildId, owner.memberId);
    const words = isPaid ? dailyText.paid(chips, currency, wallet, nextAt) : dailyText.alreadyPaid(currency, nextAt);
    return answer(api, interaction, say(words));
  },
};
