import { ApplicationCommandOptionType } from 'discord.js';
import { say } from '../../discord/components.ts';
import { answer, type Slash, subjectOf } from '../../discord/interaction.ts';
import { allowanceOf, lossLimitOf, type WalletRow } from '../../economy/limits.ts';
import { lossLimitAt, walletRowOf } from '../../economy/self-limits.ts';
import { balanceOf, dailyDueAt } from '../../economy/wallets.ts';
import type { Chips } from '../../games/game.ts';
import { lines } from '../../platform/text.ts';
import type { Settings } from '../../settings/casino-settings.ts';
import { breakText, lossLimitText } from '../../text/member/limits.ts';
import { balanceText } from '../../text/member/wallet.ts';
import { type Command, type CommandContext, slashCommand } from '../command.ts';
import { ensureWallet, settingsAt } from '../transitional.ts';
import { ownerOf } from './owner.ts';

export const balanceCommand: Command = {
  define: () =>
    slashCommand('balance', balanceText.description, [
      { type: ApplicationCommandOptionType.User, name: 'member', description: balanceText.member },
    ]),
  run: async (interaction, context) => answer(context.api, interaction, say(await report(interaction, context))),
};

async function report(interaction: Slash, context: CommandContext): Promise<string> {
  const user = interaction.options.getUser('member') ?? interaction.user;
  const settings = await settingsAt(interaction, context);
  const currency = settings['economy.currency'];
  if (user.id === interaction.user.id) return ownReport(interaction, context, settings);
  if (user.bot) return balanceText.isBot(currency);
  // Looking someone up must not hand them their starting chips.
  const theirs = await balanceOf(context.db, { guildId: interaction.guildId, memberId: user.id });
  const name = subjectOf(interaction).name;
  return theirs ? balanceText.theirs(theirs, currency, name) : balanceText.hasNotPlayed(name);
}

/** Only the member sees their own limits. */
async function ownReport(interaction: Slash, context: CommandContext, settings: Settings): Promise<string> {
  const [owner, now, currency] = [ownerOf(interaction), context.time.now(), settings['economy.currency']];
  const own = await ensureWallet(interaction, context);
  const walletRow = await walletRowOf(context.db, owner);
  const hasGifts = settings['economy.give_daily_max'] > 0;
  const advice = async (): Promise<string> =>
    balanceText.howToGetMore(
      settings['economy.daily_chips'],
      await dailyDueAt(context.db, owner, now),
      hasGifts,
      currency,
    );
  return lines(
    balanceText.own(own, currency),
    ...(walletRow ? limitLines(walletRow, own.onTables, settings['economy.loss_limit'], now) : []),
    own.wallet + own.onTables === 0 && (await advice()),
  );
}

function limitLines(walletRow: WalletRow, onTables: Chips, serverLimit: Chips, now: number): (string | false | null)[] {
  const [limit, { next }] = [lossLimitOf(walletRow, serverLimit, now), lossLimitAt(walletRow, now)];
  const allowance = Math.max(0, allowanceOf(walletRow, onTables, serverLimit, now));
  return [
    walletRow.isFrozen && lossLimitText.frozen,
    walletRow.breakUntil !== null && walletRow.breakUntil > now && breakText.standing(walletRow.breakUntil),
    Number.isFinite(limit) && lossLimitText.standing(limit, allowance),
    next && lossLimitText.waiting(next),
  ];
}
