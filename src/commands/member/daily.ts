import { say } from '../../discord/components.ts';
import { answer } from '../../discord/interaction.ts';
import { claimDaily } from '../../economy/wallets.ts';
import { dailyText } from '../../text/member/wallet.ts';
import { type Command, slashCommand } from '../command.ts';
import { ensureWallet, settingsAt } from '../transitional.ts';
import { ownerOf } from './owner.ts';

export const dailyCommand: Command = {
  define: () => slashCommand('daily', dailyText.description),
  async run(interaction, context) {
    const { api, db, panels, time } = context;
    await ensureWallet(interaction, context);
    const { 'economy.daily_chips': chips, 'economy.currency': currency } = await settingsAt(interaction, context);
    if (chips === 0) return answer(api, interaction, say(dailyText.off(currency)));

    const owner = ownerOf(interaction);
    const { isPaid, wallet, nextAt } = await claimDaily(db, owner, chips, time.now());
    if (isPaid) panels.walletChanged(owner.guildId, owner.memberId);
    const words = isPaid ? dailyText.paid(chips, currency, wallet, nextAt) : dailyText.alreadyPaid(currency, nextAt);
    return answer(api, interaction, say(words));
  },
};
