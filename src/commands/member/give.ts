import { ApplicationCommandOptionType as Option } from 'discord.js';
import { say } from '../../discord/components.ts';
import { answer, type Slash, subjectOf } from '../../discord/interaction.ts';
import { type GiftRefusal, give } from '../../economy/gifts.ts';
import { type Chips, isRefusal } from '../../games/game.ts';
import { parseAmount } from '../../games/shared/amount.ts';
import { ENGLISH } from '../../i18n/catalogue.ts';
import { giftText } from '../../text/member/gifts.ts';
import { badAmount } from '../../text/tables.ts';
import { type Command, type CommandContext, slashCommand } from '../command.ts';
import { explain } from '../refusals.ts';
import { ensureWallet, settingsAt } from '../transitional.ts';
import { ownerOf } from './owner.ts';

export const giveCommand: Command = {
  define: () =>
    slashCommand('give', giftText.description, [
      { type: Option.User, name: 'member', description: giftText.member, required: true },
      { type: Option.String, name: 'amount', description: giftText.amount, required: true, max_length: 100 },
    ]),
  run: async (interaction, context) => answer(context.api, interaction, say(await attempt(interaction, context))),
};

async function attempt(interaction: Slash, context: CommandContext): Promise<string> {
  const { options, guildId } = interaction;
  const receiver = options.getUser('member', true);
  if (receiver.bot) return giftText.toBot;
  const amount = parseAmount(options.getString('amount', true));
  if (isRefusal(amount)) return badAmount(amount);

  const { onTables } = await ensureWallet(interaction, context);
  const settings = await settingsAt(interaction, context);
  const rules = {
    dailyMax: settings['economy.give_daily_max'],
    minAccountDays: settings['economy.min_account_days'],
    startingChips: settings['economy.starting_chips'],
  };
  const gift = await give(context.db, ownerOf(interaction), { toId: receiver.id, amount }, rules, context.time.now());
  const [name, currency] = [subjectOf(interaction).name, settings['economy.currency']];
  if (isRefusal(gift)) return whyNot(gift, { id: receiver.id, name }, onTables, currency);
  for (const { id } of [interaction.user, receiver]) context.panels.walletChanged(guildId, id);
  return giftText.given(name, currency, gift);
}

function whyNot(refusal: GiftRefusal, to: { id: string; name: string }, onTables: Chips, currency: string): string {
  if (refusal.refused === 'frozen' && refusal.memberId === to.id) return giftText.receiverFrozen(to.name);
  switch (refusal.refused) {
    case 'giftsOff':
      return giftText.off;
    case 'toSelf':
      return giftText.toSelf;
    case 'newAccount':
      return giftText.newAccount(refusal.days, refusal.allowedAt);
    case 'overDailyMax':
      return giftText.overDailyMax(refusal.dailyMax, refusal.leftToday);
    case 'noFunds':
      return giftText.noFunds(refusal.wallet, onTables, currency);
    default:
      return explain(ENGLISH, refusal);
  }
}
