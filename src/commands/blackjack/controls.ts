import { type APIModalInteractionResponseCallbackData, ComponentType, TextInputStyle } from 'discord.js';
import { type Button, button } from '../../discord/components.ts';
import type { MakeId } from '../../discord/custom-id.ts';
import type { Intent, Press } from '../../discord/screen.ts';
import type { BlackjackAction } from '../../games/blackjack/actions.ts';
import type { Decision } from '../../games/blackjack/moves.ts';
import { isRefusal } from '../../games/game.ts';
import { parseAmount } from '../../games/shared/amount.ts';
import type { Phrase } from '../../i18n/translator.ts';
import { blackjackText } from '../../text/blackjack/play.ts';
import { badAmount } from '../../text/tables.ts';

export const LONGEST_AMOUNT = 40;

const { buttons, form } = blackjackText;

/** A typed bet carries no moment: if a round went by while it was being typed, it is meant for the next. */
export function betForm(id: MakeId): APIModalInteractionResponseCallbackData {
  return {
    custom_id: id('typed'),
    title: form.title,
    components: [
      {
        type: ComponentType.Label,
        label: form.amount,
        description: form.help,
        component: {
          type: ComponentType.TextInput,
          custom_id: 'amount',
          style: TextInputStyle.Short,
          placeholder: form.example,
          max_length: LONGEST_AMOUNT,
        },
      },
    ],
  };
}

export function typedBet(typed: string): { action: BlackjackAction } | { problem: Phrase } {
  const amount = parseAmount(typed);
  return isRefusal(amount) ? { problem: () => badAmount(amount) } : { action: { type: 'bet', amount } };
}

export function decisionButton(decision: Decision, id: MakeId, moment: number, isEnabled: boolean): Button {
  const style = decision === 'hit' ? 'green' : decision === 'stand' ? 'red' : 'plain';
  return button(id(decision, { moment }), buttons[decision], { style, isEnabled });
}

export function insuranceButtons(id: MakeId, moment: number, canAfford = true): Button[] {
  return [
    button(id('insure', { moment }), buttons.insure, { isEnabled: canAfford }),
    button(id('decline', { moment }), buttons.decline, { style: 'primary' }),
  ];
}

export function interpret({ verb, argument, values, fields }: Press): Intent<BlackjackAction> | null {
  // A chip's argument is its worth, and on a side bet `worth-id`.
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
