import { ApplicationCommandOptionType } from 'discord.js';
import { say } from '../../discord/components.ts';
import { answer, nameOf, type Slash } from '../../discord/interaction.ts';
import { allowanceOf, lossLimitOf, type WalletRow } from '../../economy/limits.ts';
import { lossLimitAt, walletRowOf } from '../../economy/self-limits.ts';
import { balanceOf, dailyDueAt } from '../../economy/wallets.ts';
import type { Chips } from '../../games/game.ts';
import type { Settings } from '../../settings/registry.ts';
import { lines } from '../../text/format.ts';
import { breakText, lossLimitText } from '../../text/member/limits.ts';
import { balanceText } from '../../text/member/wallet.ts';
import { type Command, define, ensureWallet, type Services, settingsAt } from '../command.ts';
import { ownerOf } from './owner.ts';

export const balance: Command = {
  definition: define('balance', balanceText.description, [
    { type: ApplicationCommandOptionType.User, name: 'member', description: balanceText.member },
  ]),
  run: async (interaction, services) => answer(services.api, interaction, say(await report(interaction, services))),
};

async function report(interaction: Slash, services: Services): Promise<string> {
  const user = interaction.options.getUser('member') ?? interaction.user;
  const settings = await settingsAt(interaction, services);
  const currency = settings['economy.currency'];
  if (user.id === interaction.user.id) return ownReport(interaction, services, settings);
  if (user.bot) return balanceText.isBot(currency);
  // Looking someone up must not hand them their starting chips.
  const theirs = await balanceOf(services.db, { guildId: interaction.guildId, memberId: user.id });
  const name = nameOf(user, interaction.options.getMember('member'));
  return theirs ? balanceText.theirs(theirs, currency, name) : balanceText.hasNotPlayed(name);
}

/** Only the member sees their own limits. */
async function ownReport(interaction: Slash, services: Services, settings: Settings): Promise<string> {
  const [owner, now, currency] = [ownerOf(interaction), services.time.now(), settings['economy.currency']];
  const own = await ensureWallet(interaction, services);
  const walletRow = await walletRowOf(services.db, owner);
  const hasGifts = settings['economy.give_daily_max'] > 0;
  const advice = async (): Promise<string> =>
    balanceText.howToGetMore(
      settings['economy.daily_chips'],
      await dailyDueAt(services.db, owner, now),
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
