import { ApplicationCommandOptionType as Option } from 'discord.js';
import type { GiftResult } from '../../casino/members.ts';
import { say } from '../../discord/components.ts';
import type { Frame } from '../../discord/frame.ts';
import { answer, type Slash, subjectOf } from '../../discord/interaction.ts';
import { countdown, plain } from '../../discord/markdown.ts';
import type { Balance } from '../../economy/wallets.ts';
import { isForFunds, isRefusal, type Player } from '../../games/game.ts';
import { LONGEST_AMOUNT, parseAmount } from '../../games/shared/amount.ts';
import type { Translator } from '../../i18n/translator.ts';
import { lines } from '../../platform/text.ts';
import { type Command, type CommandContext, memberOption, slashCommand } from '../command.ts';
import { explain } from '../refusals.ts';
import { shareButton, sharedMember } from '../sharing/posts.ts';
import { badAmount, mention, money } from '../wording.ts';
import { fundsFrame, offerTo } from './free-chips.ts';
import { limitLines } from './limits.ts';

export const balanceCommand: Command = {
  define: (t) =>
    slashCommand('balance', t('members.balance.description'), [
      { type: Option.User, name: 'member', description: t('members.balance.member') },
    ]),
  open: async (interaction, context) => answer(context.api, interaction, await ownWalletFrame(context)),
  async run(interaction, context) {
    const { api, casino, caller, t } = context;
    const subject = subjectOf(interaction);
    const frame =
      subject.id === caller.player.id
        ? await ownWalletFrame(context)
        : otherWalletFrame(t, subject, await casino.members.lookUp(caller, subject.id));
    await answer(api, interaction, frame);
  },
  shared: sharedMember(async (member, { casino, caller, publicT }) => {
    const balance = await casino.members.lookUp(caller, member.id);
    return balance && say(publicWalletText(publicT, member, balance));
  }),
};

async function ownWalletFrame(context: CommandContext): Promise<Frame> {
  const { casino, caller, t } = context;
  const own = await casino.members.ownWallet(caller);
  const offer = await offerTo(context);
  const words = lines(
    t('members.balance.ownHeading'),
    balanceLines(t, own),
    own.isFull && t('members.balance.full'),
    ...limitLines(t, own.limits),
    ...(offer.isBroke ? offer.words : []),
  );
  return say(words, ...offer.buttons, shareButton(t, 'balance', caller.player.id));
}

function otherWalletFrame(t: Translator, subject: Player & { isBot: boolean }, balance: Balance | null): Frame {
  if (subject.isBot) return say(t('members.balance.isBot'));
  if (!balance) return say(t('members.balance.hasNotPlayed', { name: plain(subject.name) }));
  return say(publicWalletText(t, subject, balance), shareButton(t, 'balance', subject.id));
}

/** It leaves out a member's limits and breaks, which are theirs alone to know. */
function publicWalletText(t: Translator, { name }: Player, balance: Balance): string {
  return lines(t('members.balance.otherHeading', { name: plain(name) }), balanceLines(t, balance));
}

function balanceLines(t: Translator, { wallet, onTables }: Balance): string {
  return lines(t('tables.wallet', { wallet }), onTables > 0 && t('members.balance.onTables', { onTables }));
}

export const giveCommand: Command = {
  define: (t) =>
    slashCommand('give', t('members.give.description'), [
      memberOption(t('members.give.member')),
      {
        type: Option.String,
        name: 'amount',
        description: t('members.give.amount'),
        required: true,
        max_length: LONGEST_AMOUNT,
      },
    ]),
  run: async (interaction, context) => answer(context.api, interaction, await tryToGive(interaction, context)),
  async shared(giftId, _interaction, { casino, caller, publicT, t }) {
    const gift = await casino.shares.gift(caller, Number(giftId));
    if (!gift) return t('sharing.notFound');
    const people = { name: plain(caller.player.name), receiver: mention(publicT, gift.toId) };
    const frame = say(publicT('sharing.gift', { ...people, money: money(publicT, gift.amount) }));
    return { key: `gift:${Number(giftId)}`, at: gift.at, frame };
  },
};

async function tryToGive(interaction: Slash, context: CommandContext): Promise<Frame> {
  const { casino, caller, t } = context;
  const receiver = subjectOf(interaction);
  if (receiver.isBot) return say(t('members.give.toBot'));
  const amount = parseAmount(interaction.options.getString('amount', true), context.currency, caller.languages);
  if (isRefusal(amount)) return say(badAmount(amount)(t));

  const gift = await casino.members.give(caller, receiver.id, amount);
  if (isRefusal(gift)) {
    const why = giftRefusalText(t, gift, receiver);
    return isForFunds(gift) ? fundsFrame(context, why) : say(why);
  }
  const words = lines(
    t('members.give.given', { money: money(t, gift.amount), name: plain(receiver.name) }),
    t('tables.wallet', { wallet: gift.wallet }),
    `-# ${t('members.give.leftToday', { leftToday: gift.leftToday })}`,
  );
  const giftId = await casino.shares.latestGift(caller, { toId: receiver.id, amount: gift.amount });
  return say(words, shareButton(t, 'give', `${giftId}`));
}

function giftRefusalText(t: Translator, refusal: Extract<GiftResult, { refused: string }>, receiver: Player): string {
  if (refusal.refused === 'frozen' && refusal.memberId === receiver.id) {
    return t('members.give.receiverFrozen', { name: plain(receiver.name) });
  }
  switch (refusal.refused) {
    case 'giftsOff':
      return t('members.give.off');
    case 'toSelf':
      return t('members.give.toSelf');
    case 'seasonStarting':
      return t('members.give.seasonStarting');
    case 'receiverFull':
      return t('members.give.receiverFull', { name: plain(receiver.name) });
    case 'newAccount':
      return t('members.give.newAccount', { days: refusal.days, countdown: countdown(refusal.allowedAt) });
    case 'overDailyMax':
      return t('members.give.overDailyMax', { dailyMax: refusal.dailyMax, leftToday: refusal.leftToday });
    case 'noFunds': {
      const { wallet, onTables } = refusal;
      return lines(
        wallet > 0 ? t('members.give.tooLittle', { money: money(t, wallet) }) : t('members.give.emptyWallet'),
        onTables > 0 && t('members.give.onTables', { onTables }),
      );
    }
    default:
      return explain(t, refusal);
  }
}
