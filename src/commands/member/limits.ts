import { ApplicationCommandOptionType as Option } from 'discord.js';
import type { LossLimitChange, OwnLimits } from '../../casino/members.ts';
import { say } from '../../discord/components.ts';
import type { Frame } from '../../discord/frame.ts';
import { answer } from '../../discord/interaction.ts';
import { countdown, excerpt, timestamp } from '../../discord/markdown.ts';
import type { LossLimit } from '../../economy/self-limits.ts';
import { isRefusal } from '../../games/game.ts';
import { parseChips } from '../../games/shared/amount.ts';
import { parseDuration } from '../../games/shared/duration.ts';
import { folded } from '../../games/shared/typed-text.ts';
import { type Languages, spellings } from '../../games/shared/vocabulary.ts';
import type { Translator } from '../../i18n/translator.ts';
import { lines } from '../../platform/text.ts';
import { MINUTE_MS } from '../../platform/time.ts';
import { type Command, type CommandContext, slashCommand } from '../command.ts';
import { onConfirm, question } from '../confirm.ts';

/** What a member can type in English to remove their loss limit. */
const NO_LIMIT = ['off', 'none', 'no', 'remove'];

export const meansNoLimit = (typed: string, languages: Languages = []): boolean =>
  [...NO_LIMIT, ...languages.flatMap((t) => spellings(t('typed.amounts.noLimit')))].includes(folded(typed));

const dateAndCountdown = (epochMs: number): { date: string; countdown: string } => ({
  date: timestamp(epochMs, 'f'),
  countdown: countdown(epochMs),
});

export const breakCommand: Command = {
  define: (t) =>
    slashCommand('break', t('members.break.description'), [
      {
        type: Option.String,
        name: 'duration',
        description: t('members.break.duration'),
        required: true,
        max_length: 100,
      },
    ]),
  run: async (interaction, context) =>
    answer(context.api, interaction, await breakQuestion(interaction.options.getString('duration', true), context)),
  press: onConfirm(async (durationMs, interaction, { api, casino, caller, t }) => {
    const taken = await casino.members.takeBreak(caller, Number(durationMs));
    const words = isRefusal(taken)
      ? t('general.unknownControl')
      : t('members.break.begun', dateAndCountdown(taken.until));
    await answer(api, interaction, say(words));
  }),
};

async function breakQuestion(typed: string, { casino, caller, t }: CommandContext): Promise<Frame> {
  const unreadable = say(t('members.break.badDuration', { typed: excerpt(typed) }));
  const durationMs = parseDuration(typed, caller.languages);
  if (durationMs === undefined) return unreadable;

  const preview = await casino.members.previewBreak(caller, durationMs);
  if (!isRefusal(preview)) {
    const words = t('members.break.question', {
      length: lengthText(t, durationMs),
      ...dateAndCountdown(preview.until),
    });
    return question(t, words, { command: 'break', argument: `${durationMs}` });
  }
  switch (preview.refused) {
    case 'badRequest':
      return unreadable;
    case 'tooLong':
      return say(t('members.break.tooLong'));
    case 'alreadyLonger':
      return say(t('members.break.alreadyLonger', dateAndCountdown(preview.until)));
  }
}

function lengthText(t: Translator, durationMs: number): string {
  const minutes = Math.round(durationMs / MINUTE_MS);
  const hours = Math.floor(minutes / 60);
  const counts = [
    ['days', Math.floor(hours / 24)],
    ['hours', hours % 24],
    ['minutes', minutes % 60],
  ] as const;
  return t.list(counts.filter(([, count]) => count > 0).map(([unit, count]) => t(`members.break.${unit}`, { count })));
}

export const lossLimitCommand: Command = {
  define: (t) =>
    slashCommand('losslimit', t('members.lossLimit.description'), [
      {
        type: Option.String,
        name: 'amount',
        description: t('members.lossLimit.amount'),
        required: true,
        max_length: 100,
      },
    ]),
  async run(interaction, { api, casino, caller, currency, t }) {
    const typed = interaction.options.getString('amount', true);
    const wanted = meansNoLimit(typed, caller.languages) ? null : parseChips(typed, currency, caller.languages);
    const change = wanted === undefined ? null : await casino.members.setLossLimit(caller, wanted);
    if (!change || isRefusal(change)) {
      return answer(api, interaction, say(t('members.lossLimit.badAmount', { typed: excerpt(typed) })));
    }
    await answer(api, interaction, say(lossLimitText(t, change)));
  },
};

function lossLimitText(t: Translator, { lowerServerLimit, ...own }: LossLimitChange): string {
  return lines(
    ownLimitText(t, own),
    lowerServerLimit !== null && t('members.lossLimit.serverLimit', { limit: lowerServerLimit }),
  );
}

function ownLimitText(t: Translator, { limit, next }: LossLimit): string {
  if (limit === null) return t('members.lossLimit.none');
  if (!next) return t('members.lossLimit.set', { limit });
  const change =
    next.limit === null
      ? t('members.lossLimit.ends', { countdown: countdown(next.at) })
      : t('members.lossLimit.rises', { next: next.limit, countdown: countdown(next.at) });
  return `${change} ${t('members.lossLimit.untilThen', { limit, digits: `${limit}` })}`;
}

/** The lines of `/balance` that show a member their own limits. */
export function limitLines(t: Translator, { isFrozen, breakUntil, lossLimit, nextLossLimit }: OwnLimits): string[] {
  return [
    isFrozen && t('members.balance.frozen'),
    breakUntil !== null && t('members.balance.onBreak', dateAndCountdown(breakUntil)),
    lossLimit && t('members.balance.lossLimit', lossLimit),
    nextLossLimit && `-# ${nextLimitText(t, nextLossLimit)}`,
  ].filter((line) => typeof line === 'string');
}

function nextLimitText(t: Translator, { limit, at }: NonNullable<LossLimit['next']>): string {
  return limit === null
    ? t('members.balance.limitEnds', { countdown: countdown(at) })
    : t('members.balance.limitRises', { next: limit, countdown: countdown(at) });
}
