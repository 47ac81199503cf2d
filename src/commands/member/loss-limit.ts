import { ApplicationCommandOptionType as Option } from 'discord.js';
import { say } from '../../discord/components.ts';
import { answer } from '../../discord/interaction.ts';
import { setLossLimit } from '../../economy/self-limits.ts';
import { parseChips } from '../../games/shared/amount.ts';
import { lossLimitText } from '../../text/member/limits.ts';
import { type Command, slashCommand } from '../command.ts';
import { ensureWallet, settingsAt } from '../transitional.ts';
import { ownerOf, tellTheirTables } from './owner.ts';

export const lossLimitCommand: Command = {
  define: () =>
    slashCommand('losslimit', lossLimitText.description, [
      { type: Option.String, name: 'amount', description: lossLimitText.amount, required: true, max_length: 100 },
    ]),
  async run(interaction, context) {
    const { api, db, time } = context;
    const typed = interaction.options.getString('amount', true);
    const wanted = lossLimitText.off.includes(typed.trim().toLowerCase()) ? null : parseChips(typed);
    // To some 0 means no limit, and to others no play.
    if (wanted === undefined || wanted === 0) return answer(api, interaction, say(lossLimitText.badAmount(typed)));

    await ensureWallet(interaction, context);
    const limit = await setLossLimit(db, ownerOf(interaction), wanted, time.now());
    await tellTheirTables(context, ownerOf(interaction));
    const serverLimit = (await settingsAt(interaction, context))['economy.loss_limit'];
    await answer(api, interaction, say(lossLimitText.set(limit, serverLimit)));
  },
};
