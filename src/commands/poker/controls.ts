import { type Button, button } from '../../discord/components.ts';
import type { MakeId } from '../../discord/custom-id.ts';
import type { Intent, Press } from '../../discord/screen.ts';
import { isRefusal } from '../../games/game.ts';
import type { PokerAction, PokerRefusal } from '../../games/poker/actions.ts';
import { isVariantId } from '../../games/poker/variants.ts';
import { parseAmount } from '../../games/shared/amount.ts';
import { buttonText } from '../../text/poker/controls.ts';
import { badAmount } from '../../text/tables.ts';
import { type FormKind, isFormKind } from './forms.ts';

export function interpret(press: Press): Intent<PokerAction> | null {
  const { verb, argument, fields } = press;
  if (verb === 'typed') return isFormKind(argument) ? typedAmount(argument, fields.amount ?? '') : null;
  const action = actionOf(press);
  return action && { action };
}

function typedAmount(kind: FormKind, typed: string): Intent<PokerAction> {
  const amount = parseAmount(typed);
  if (isRefusal(amount)) return { problem: () => badAmount(amount) };
  if (kind === 'buyIn') return { action: { type: 'sit', buyIn: amount } };
  return { action: { type: kind === 'addChips' ? kind : 'raiseTyped', amount } };
}

/** A switch's button says which way it goes, so a double tap does not undo itself. */
function actionOf({ verb, argument }: Press): PokerAction | null {
  const count = /^\d{1,15}$/.test(argument) ? Number(argument) : null;
  const isOn = argument === 'on';
  switch (verb) {
    case 'fold':
    case 'check':
    case 'call':
    case 'discard':
    case 'askForSeat':
      return { type: verb };
    case 'checkFold':
    case 'sitOut':
      return { type: verb, isOn };
    case 'allIn':
      return { type: verb, isSure: argument === 'sure' };
    case 'raise':
      return count === null ? null : { type: verb, to: count };
    case 'buyIn':
      // `sit` does nothing for someone who has chips, so a double tap buys in once.
      return count === null ? null : { type: 'sit', buyIn: { kind: 'chips', chips: count } };
    case 'throw':
    case 'keep':
      return count === null ? null : { type: 'selectCard', position: count, isOn: verb === 'throw' };
    case 'wild':
      return { type: 'setWild', isOn };
    case 'pick':
      return isVariantId(argument) ? { type: verb, variant: argument } : null;
    default:
      return null;
  }
}

export function followUpButtons(refusal: PokerRefusal, id: MakeId): Button[] {
  const sure = (verb: string, moment: number, label: string): Button[] => [
    button(id(verb, { argument: 'sure', moment }), label, { style: 'red' }),
  ];
  switch (refusal.refused) {
    case 'confirmLeave':
      return sure('leave', refusal.moment, buttonText.leaveAndFold);
    case 'confirmAllIn':
      return sure('allIn', refusal.moment, buttonText.allIn(refusal.chips));
    case 'houseInSeat':
      return [button(id('askForSeat', { moment: refusal.moment }), buttonText.askForSeat, { style: 'primary' })];
    default:
      return [];
  }
}
