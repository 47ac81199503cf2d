import { ApplicationCommandOptionType } from 'discord.js';
import { type Button, button } from '../../discord/components.ts';
import type { MakeId } from '../../discord/custom-id.ts';
import type { Form, Intent, Press } from '../../discord/screen.ts';
import type { BlackjackAction } from '../../games/blackjack/actions.ts';
import { BLACKJACK } from '../../games/blackjack/definition.ts';
import type { Decision } from '../../games/blackjack/moves.ts';
import { isRefusal } from '../../games/game.ts';
import { parseAmount } from '../../games/shared/amount.ts';
import type { Translator } from '../../i18n/translator.ts';
import { amountField, type ButtonStage, betForm, sitDownToBet, type TypedBet } from '../bet-then-deal.ts';
import { type Command, slashCommand } from '../command.ts';
import { badAmount } from '../wording.ts';

const LONGEST_AMOUNT = 40;

export const blackjackCommand: Command = {
  define: (t) =>
    slashCommand('blackjack', t('blackjack.command.description'), [
      {
        type: ApplicationCommandOptionType.String,
        name: 'amount',
        description: t('blackjack.command.amount'),
        max_length: LONGEST_AMOUNT,
      },
    ]),

  run(interaction, context) {
    const typed = interaction.options.getString('amount');
    return sitDownToBet(interaction, context, BLACKJACK.id, typed === null ? null : typedBet(typed));
  },
};

export function form({ verb }: { verb: string }, id: MakeId, t: Translator): Form<BlackjackAction> | undefined {
  if (verb !== 'form') return undefined;
  const amount = amountField(t, { help: t('blackjack.form.amountHelp'), longest: LONGEST_AMOUNT });
  return betForm(id, t('blackjack.form.title'), [amount]);
}

function typedBet(typed: string): TypedBet<BlackjackAction> {
  const amount = parseAmount(typed);
  return isRefusal(amount) ? { problem: badAmount(amount) } : { action: { type: 'bet', amount } };
}

export function decisionButton({ id, t }: ButtonStage, decision: Decision, moment: number, isEnabled: boolean): Button {
  const style = decision === 'hit' ? 'green' : decision === 'stand' ? 'red' : 'plain';
  return button(id(decision, { moment }), t(`blackjack.buttons.${decision}`), { style, isEnabled });
}

export function insuranceButtons({ id, t }: ButtonStage, moment: number, canAfford = true): Button[] {
  return [
    button(id('insure', { moment }), t('blackjack.buttons.insure'), { isEnabled: canAfford }),
    button(id('decline', { moment }), t('blackjack.buttons.decline'), { style: 'primary' }),
  ];
}

export function interpret({ verb, argument, values, fields }: Press): Intent<BlackjackAction> | null {
  // A chip's argument is its worth. On a side bet, a dash and the bet's id follow.
  const [, worth, sideBet = ''] = /^([1-9]\d{0,14})(?:-(.+))?$/.exec(argument) ?? [];
  switch (verb) {
    case 'typed':
      return typedBet(fields.amount ?? '');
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
      return { action: { type: 'insure', isTaken: verb === 'insure' } };
    case 'repeat':
    case 'clear':
    case 'ready':
    case 'hit':
    case 'stand':
    case 'double':
    case 'split':
    case 'surrender':
      return { action: { type: verb } };
    default:
      return null;
  }
}
