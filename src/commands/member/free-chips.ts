import { ComponentType } from 'discord.js';
import { ownerOf } from '../../casino/caller.ts';
import type { Daily, TopUpResult } from '../../casino/free-chips.ts';
import { type ChipSource, type ChipsOffer, chipsOffer, type OfferIds, topUpWait } from '../../discord/chips-offer.ts';
import { type Button, say } from '../../discord/components.ts';
import { decodeControl, encodeControl } from '../../discord/custom-id.ts';
import type { Frame } from '../../discord/frame.ts';
import { answer, ownMessageOf, type Pressed, type Slash, tell } from '../../discord/interaction.ts';
import { countdown, smallPrint } from '../../discord/markdown.ts';
import type { DailyParts } from '../../economy/daily.ts';
import { type Chips, isRefusal } from '../../games/game.ts';
import type { Translator } from '../../i18n/translator.ts';
import { dotted, lines, type Optional } from '../../platform/text.ts';
import { type CommandContext, type PressableCommand, slashCommand } from '../command.ts';
import { lobbyButton } from '../lobby/frame.ts';
import { explain } from '../refusals.ts';
import { money } from '../wording.ts';

const COMMAND = 'daily';
/** An offer's button has this argument if the other buttons of its message lead back to what was refused. */
const LEADS_BACK = 'back';

export interface Offer extends Pick<ChipsOffer, 'buttons' | 'chips' | 'allChips'> {
  isBroke: boolean;
  words: Optional[];
}

const replyIds =
  (leadsBack: boolean): OfferIds =>
  (source) =>
    encodeControl({ kind: 'do', command: COMMAND, topic: source, argument: leadsBack ? LEADS_BACK : '' });

/** The ids of an offer whose message's other buttons are to stay once the chips have come. */
export const LEADING_BACK = replyIds(true);

/** The chips that the caller can have for asking. */
export async function offerTo({ casino, caller, t }: CommandContext, idOf = replyIds(false)): Promise<Offer> {
  const ways = await casino.members.waysToGetChips(ownerOf(caller), caller.roleIds);
  const { buttons, chips, allChips, outlook } = chipsOffer(t, ways, idOf);
  const { topUp, daily, isBroke } = ways;
  const words = [
    topUp && !isRefusal(topUp) && t('free-chips.topUp.now', { money: money(t, topUp.amount) }),
    daily?.dueAt === null && t('free-chips.daily.now', { money: money(t, daily.amount) }),
    outlook,
  ];
  return { words, buttons, chips, allChips, isBroke };
}

/** `retry` is shown only if there are chips to be had. */
export function offerFrame(words: string, offer: Offer, retry?: Button): Frame {
  return say(lines(words, ...offer.words), ...offer.buttons, ...(retry && offer.buttons.length > 0 ? [retry] : []));
}

/** A private refusal for want of funds. Its `retry` stays when the chips have come, so that one tap plays on. */
export async function fundsFrame(context: CommandContext, words: string, retry?: Button): Promise<Frame> {
  return offerFrame(words, await offerTo(context, replyIds(retry !== undefined)), retry);
}

export const dailyCommand: PressableCommand = {
  define: (t) => slashCommand(COMMAND, t('free-chips.daily.description')),
  run: collectDaily,
  open: collectDaily,
  async press({ topic, argument }, interaction, context) {
    const { api, t } = context;
    if (!isSource(topic)) return tell(api, interaction, say(t('general.unknownControl')));
    const back = argument === LEADS_BACK ? waysBack(interaction) : [];
    return answer(api, interaction, await collectingFrame(context, topic, back));
  },
};

export const isSource = (name: string): name is ChipSource => name === 'topUp' || name === 'daily';

async function collectDaily(interaction: Slash | Pressed, context: CommandContext): Promise<void> {
  await answer(context.api, interaction, await collectingFrame(context, 'daily', []));
}

async function collectingFrame(context: CommandContext, source: ChipSource, back: Button[]): Promise<Frame> {
  const { casino, caller, t } = context;
  const { words, wallet } =
    source === 'daily'
      ? dailyWords(t, await casino.members.collectDaily(caller))
      : topUpWords(t, await casino.members.topUp(caller));
  const offer = await offerTo(context, replyIds(back.length > 0));
  const text = lines(
    words,
    wallet !== undefined && t('tables.wallet', { wallet }),
    ...(offer.buttons.length > 0 ? offer.words : []),
  );
  return say(text, ...offer.buttons, ...(back.length > 0 ? back : [lobbyButton(t)]));
}

/** Collects for a panel, which shows the wallet itself and has room for one sentence. */
export async function collectBriefly({ casino, caller, t }: CommandContext, source: ChipSource): Promise<string> {
  if (source === 'topUp') return topUpSentence(t, await casino.members.topUp(caller));
  return dailySentence(t, await casino.members.collectDaily(caller));
}

function waysBack(interaction: Pressed): Button[] {
  return ownMessageOf(interaction)
    .origin.body()
    .flatMap((part) => (part.type === ComponentType.ActionRow ? part.components : []))
    .filter((part): part is Button => part.type === ComponentType.Button && 'custom_id' in part)
    .filter(({ custom_id }) => {
      const control = decodeControl(custom_id);
      return control?.kind !== 'do' || control.command !== COMMAND;
    });
}

export function dailySentence(t: Translator, daily: Daily): string {
  if (!isRefusal(daily))
    return t('free-chips.daily.collected', { money: money(t, daily.amount), countdown: countdown(daily.nextAt) });
  switch (daily.refused) {
    case 'walletFull':
      return t('members.balance.full');
    case 'dailyOff':
      return t('free-chips.daily.off');
    case 'alreadyCollected':
      return t('free-chips.daily.alreadyCollected', { countdown: countdown(daily.nextAt) });
  }
}

function dailyWords(t: Translator, daily: Daily): { words: string; wallet?: Chips } {
  const sentence = dailySentence(t, daily);
  if (!('streak' in daily)) return { words: sentence };
  const words = lines(
    sentence,
    'parts' in daily && partsLine(t, daily.parts),
    t('free-chips.daily.streak', { days: daily.streak, money: money(t, daily.nextAmount) }),
  );
  return { words, wallet: daily.wallet };
}

function partsLine(t: Translator, { daily, streak, roleIncome }: DailyParts): Optional {
  if (streak + roleIncome === 0) return null;
  return smallPrint(
    dotted(
      t('free-chips.daily.parts.daily', { chips: daily }),
      streak > 0 && t('free-chips.daily.parts.streak', { chips: streak }),
      roleIncome > 0 && t('free-chips.daily.parts.roleIncome', { chips: roleIncome }),
    ),
  );
}

export function topUpSentence(t: Translator, result: TopUpResult): string {
  if (!isRefusal(result)) return t('free-chips.topUp.done', { money: money(t, result.amount) });
  if ('nextAt' in result) return topUpWait(t, result);
  switch (result.refused) {
    case 'topUpsOff':
    case 'seasonStarting':
      return t(`free-chips.topUp.${result.refused}`);
    case 'notBroke':
      return t('free-chips.topUp.notBroke', { money: money(t, result.below), onTables: result.onTables });
    default:
      return explain(t, result);
  }
}

function topUpWords(t: Translator, result: TopUpResult): { words: string; wallet: Chips } {
  const left = !isRefusal(result) && smallPrint(t('free-chips.topUp.leftToday', { count: result.leftToday }));
  return { words: lines(topUpSentence(t, result), left), wallet: result.wallet };
}
