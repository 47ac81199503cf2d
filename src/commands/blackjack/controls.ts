import { ApplicationCommandOptionType } from 'discord.js';
import { type Button, button } from '../../discord/components.ts';
import type { MakeId } from '../../discord/custom-id.ts';
import type { Form, Intent, Press } from '../../discord/screen.ts';
import type { BlackjackAction } from '../../games/blackjack/actions.ts';
import { BLACKJACK } from '../../games/blackjack/definition.ts';
import type { Decision } from '../../games/blackjack/moves.ts';
import { isRefusal } from '../../games/game.ts';
import { LONGEST_AMOUNT, parseAmount } from '../../games/shared/amount.ts';
import type { Languages } from '../../games/shared/vocabulary.ts';
import type { Translator } from '../../i18n/translator.ts';
import { amountField, type ButtonStage, betForm, sitDownToBet, type TypedBet, tableIntent } from '../bet-then-deal.ts';
import { type PressableCommand, slashCommand } from '../command.ts';
import { badAmount } from '../wording.ts';

export const blackjackCommand: PressableCommand = {
  define: (t) =>
    slashCommand('blackjack', t('blackjack.command.description'), [
      {
        type: ApplicationCommandOptionType.String,
        name: 'amount',
        description: t('blackjack.command.amount'),
        max_length: LONGEST_AMOUNT,
      },
    ]),

  open: (interaction, context) => sitDownToBet(interaction, context, BLACKJACK.id, null),

  run(interaction, context) {
    const typed = interaction.options.getString('amount');
    return sitDownToBet(
      interaction,
      context,
      BLACKJACK.id,
      typed === null ? null : typedBet(typed, context.currency, context.caller.languages),
    );
  },
};

export function form({ verb }: { verb: string }, id: MakeId, t: Translator): Form<BlackjackAction> | undefined {
  if (verb !== 'form') return undefined;
  const amount = amountField(t, { help: t('blackjack.form.amountHelp'), longest: LONGEST_AMOUNT });
  return betForm(id, t('blackjack.form.title'), [amount]);
}

function typedBet(typed: string, currency: string, languages?: Languages): TypedBet<BlackjackAction> {
  const amount = parseAmount(typed, currency, languages);
  return isRefusal(amount) ? { problem: badAmount(amount) } : { action: { type: 'bet', amount } };
}

/** The argument of a button on the table's message, where it serves every member. */
const PUBLIC = 'public';

export type PlayVerb = Decision | 'insure' | 'decline';

const STYLES: Partial<Record<PlayVerb, 'green' | 'red' | 'primary'>> = {
  hit: 'green',
  stand: 'red',
  decline: 'primary',
};

/** The last row while hands are played. A fifth button would not fit across a phone. */
export const MAIN_MOVES = ['hit', 'stand', 'double', 'split'] as const;
export const INSURANCE_MOVES = ['insure', 'decline'] as const;

export function playButton(
  { id, t }: ButtonStage,
  verb: PlayVerb,
  { moment, isEnabled, isPublic = false }: { moment: number; isEnabled: boolean; isPublic?: boolean },
): Button {
  const customId = id(verb, { argument: isPublic ? PUBLIC : '', moment });
  return button(customId, t(`blackjack.buttons.${verb}`), { style: STYLES[verb], isEnabled });
}

export function interpret({
  verb,
  argument,
  values,
  fields,
  currency,
  languages,
}: Press): Intent<BlackjackAction> | null {
  // A chip's argument is its worth. On a side bet, a dash and the bet's id follow.
  const [, worth, sideBet = ''] = /^([1-9]\d{0,14})(?:-(.+))?$/.exec(argument) ?? [];
  const isPublic = argument === PUBLIC;
  switch (verb) {
    case 'typed':
      return typedBet(fields.amount ?? '', currency, languages);
    case 'chip':
      return worth ? { action: { type: 'addChip', chip: Number(worth) } } : null;
    case 'side':
      return { action: { type: 'sideBet', id: values[0] ?? '' } };
    case 'sideChip':
      return worth ? { action: { type: 'sideBet', id: sideBet, chip: Number(worth) } } : null;
    case 'dropSide':
      return { action: { type: 'dropSideBet', id: argument } };
    case 'insure':
    case 'decline':
      return { action: { type: 'insure', isTaken: verb === 'insure', isPublic } };
    case 'hit':
    case 'stand':
    case 'double':
    case 'split':
    case 'surrender':
      return { action: { type: verb, isPublic } };
    default:
      return tableIntent(verb);
  }
}
