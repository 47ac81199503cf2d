import { PermissionFlagsBits } from 'discord.js';
import { adjustWallet, setFrozen } from '../../casino/staff/wallets.ts';
import type { Slash } from '../../discord/interaction.ts';
import { subjectOf } from '../../discord/interaction.ts';
import { balanceOf, openWallet } from '../../economy/wallets.ts';
import { isRefusal } from '../../games/game.ts';
import { parseAmount } from '../../games/shared/amount.ts';
import { MOST_CHIPS } from '../../games/shared/settings.ts';
import { freezeText, walletText } from '../../text/staff/wallets.ts';
import { badAmount } from '../../text/tables.ts';
import type { CommandContext } from '../command.ts';
import { memberOption, subcommand, textOption } from '../command.ts';
import type { Subcommand } from '../staff-command.ts';
import { settingsAt } from '../transitional.ts';
import { deedOf, type Report, reporting } from './announce.ts';
import { reconfigureTables } from './reconfigure.ts';

export const [grant, take] = [adjusting('grant'), adjusting('take')];
export const [freeze, unfreeze] = [freezing('freeze'), freezing('unfreeze')];

function adjusting(reason: 'grant' | 'take'): Subcommand {
  const { description, amount } = walletText[reason];
  return {
    define: () => subcommand(reason, description, memberOption(walletText.member), textOption('amount', amount)),
    run: reporting((interaction, context) => adjust(reason, interaction, context)),
  };
}

function freezing(name: 'freeze' | 'unfreeze'): Subcommand {
  return {
    define: () => subcommand(name, freezeText[name].description, memberOption(walletText.member)),
    run: reporting((interaction, context) => changeFreeze(name, interaction, context)),
  };
}

async function adjust(reason: 'grant' | 'take', interaction: Slash, context: CommandContext): Promise<Report> {
  const { guildId } = interaction;
  const { id: memberId, isBot } = subjectOf(interaction);
  if (isBot) return walletText.isBot;
  const typed = interaction.options.getString('amount', true);
  const amount = parseAmount(typed);
  if (reason === 'grant' && (isRefusal(amount) || amount.kind !== 'chips' || amount.chips > MOST_CHIPS)) {
    return walletText.badGrant(typed, MOST_CHIPS);
  }
  if (isRefusal(amount)) return badAmount(amount);

  if (reason === 'grant') await openWalletOf(memberId, interaction, context);
  const result = await adjustWallet(context.db, deedOf(interaction, context), memberId, reason, amount);
  if (isRefusal(result)) {
    if (result.refused === 'noWallet') return walletText.hasNotPlayed(memberId);
    const onTables = (await balanceOf(context.db, { guildId, memberId }))?.onTables ?? 0;
    return walletText[reason].outOfRange(memberId, result.wallet, onTables);
  }
  context.panels.walletChanged(guildId, memberId);
  const currency = (await settingsAt(interaction, context))['economy.currency'];
  return { words: walletText.adjusted(memberId, result.before, result.after, currency), record: result };
}

async function changeFreeze(name: 'freeze' | 'unfreeze', interaction: Slash, context: CommandContext): Promise<Report> {
  const { id: memberId, isBot } = subjectOf(interaction);
  if (isBot) return walletText.isBot;
  const isAdmin = interaction.memberPermissions.has(PermissionFlagsBits.ManageGuild);
  if (memberId === interaction.user.id && !isAdmin) return freezeText.oneself;

  if (name === 'freeze') await openWalletOf(memberId, interaction, context);
  const action = await setFrozen(context.db, deedOf(interaction, context), memberId, name === 'freeze');
  if (!action) return freezeText[name].already(memberId);
  await reconfigureTables(context, interaction.guildId, ({ memberIds }) => memberIds.includes(memberId));
  return { words: freezeText[name].done(memberId), record: action };
}

/** Someone who has not played yet gets their starting chips now, as they would have on first use. */
async function openWalletOf(memberId: string, interaction: Slash, context: CommandContext): Promise<void> {
  const startingChips = (await settingsAt(interaction, context))['economy.starting_chips'];
  await openWallet(context.db, { guildId: interaction.guildId, memberId }, startingChips, context.time.now());
}
