import { ComponentType, TextInputStyle } from 'discord.js';
import type { MakeId, TableControl } from '../../discord/custom-id.ts';
import type { Form, Intent, Press } from '../../discord/screen.ts';
import { isRefusal } from '../../games/game.ts';
import type { PokerAction } from '../../games/poker/actions.ts';
import { isVariantId } from '../../games/poker/variants.ts';
import { LONGEST_AMOUNT, parseAmount, parseRaise } from '../../games/shared/amount.ts';
import type { Translator } from '../../i18n/translator.ts';
import { badAmount } from '../wording.ts';

const FORM_KINDS = ['bet', 'raise', 'buyIn', 'addChips'] as const;
type FormKind = (typeof FORM_KINDS)[number];

const isFormKind = (text: string): text is FormKind => FORM_KINDS.some((kind) => kind === text);

/** A layout names the moment at which it was opened, so that it closes by itself when the member's turn moves on. */
export const layoutAt = (name: 'sizes' | 'more', moment: number): string => `${name}_${moment}`;

export function interpret(press: Press): Intent<PokerAction> | null {
  const { verb, argument, fields } = press;
  if (verb === 'show') return /^((sizes|more)_\d{1,15})?$/.test(argument) ? { layout: argument } : null;
  if (verb === 'typed') return isFormKind(argument) ? typedAmount(argument, fields.amount ?? '', press) : null;
  const action = actionOf(press);
  return action && { action };
}

function typedAmount(kind: FormKind, typed: string, { currency, languages }: Press): Intent<PokerAction> {
  const type = kind === 'buyIn' || kind === 'addChips' ? kind : 'raiseTyped';
  const amount = (type === 'raiseTyped' ? parseRaise : parseAmount)(typed, currency, languages);
  if (isRefusal(amount)) return { problem: badAmount(amount) };
  return { action: { type, amount } };
}

/** A button that toggles something carries the value that it sets, so that a double tap does not undo itself. */
function actionOf({ verb, argument }: Press): PokerAction | null {
  const count = /^\d{1,15}$/.test(argument) ? Number(argument) : null;
  const isOn = argument === 'on';
  switch (verb) {
    case 'fold':
    case 'check':
    case 'call':
    case 'discard':
    case 'nextHand':
      return { type: verb };
    case 'askForSeat':
      return { type: verb, buyIn: count ?? undefined };
    case 'checkFold':
    case 'sitOut':
      return { type: verb, isOn };
    case 'allIn':
      return { type: verb, isSure: argument === 'sure' };
    case 'raise':
      return count === null ? null : { type: verb, to: count };
    case 'buyIn':
      return count === null ? null : { type: verb, amount: { kind: 'chips', chips: count } };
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

/** A form is built from its button alone, so the button carries the range to show. The rules check it again. */
export function formArgument(kind: FormKind, { least, most }: { least: number; most: number }): string {
  return `${kind}-${least}-${most}`;
}

export function form(
  { verb, argument, moment }: Pick<TableControl, 'verb' | 'argument' | 'moment'>,
  id: MakeId,
  t: Translator,
): Form<PokerAction> | undefined {
  const [, kind = '', least, most] = /^(\w+)-(\d{1,16})-(\d{1,16})$/.exec(argument) ?? [];
  if (verb !== 'form' || !isFormKind(kind)) return undefined;
  const range = { least: Number(least), most: Number(most) };
  const component = {
    type: ComponentType.TextInput,
    custom_id: 'amount',
    style: TextInputStyle.Short,
    placeholder: t('poker.forms.placeholder', range),
    max_length: LONGEST_AMOUNT,
  } as const;
  return {
    modal: {
      custom_id: id('typed', { argument: kind, moment }),
      title: t(`poker.forms.${kind}.title`),
      components: [
        {
          type: ComponentType.Label,
          label: t(`poker.forms.${kind}.label`),
          description: t(`poker.forms.${kind}.help`, range),
          component,
        },
      ],
    },
    onOpen: kind === 'bet' || kind === 'raise' ? { type: 'moreTime' } : undefined,
  };
}
