import { ComponentType, TextInputStyle } from 'discord.js';
import type { MakeId, TableControl } from '../../discord/custom-id.ts';
import type { Form } from '../../discord/screen.ts';
import type { PokerAction } from '../../games/poker/actions.ts';
import { amountExample, formText } from '../../text/poker/controls.ts';

export const LONGEST_AMOUNT = 40;

export type FormKind = keyof typeof formText;

export const isFormKind = (text: string): text is FormKind => Object.hasOwn(formText, text);

/** A form is built from its button alone, so the button carries the range to show. The rules check it again. */
export function formArgument(kind: FormKind, { least, most }: { least: number; most: number }): string {
  return `${kind}-${least}-${most}`;
}

export function form(
  { verb, argument, moment }: Pick<TableControl, 'verb' | 'argument' | 'moment'>,
  id: MakeId,
): Form<PokerAction> | undefined {
  const [, kind = '', least, most] = /^(\w+)-(\d{1,16})-(\d{1,16})$/.exec(argument) ?? [];
  if (verb !== 'form' || !isFormKind(kind)) return undefined;
  const { title, label, help } = formText[kind](Number(least), Number(most));
  const component = {
    type: ComponentType.TextInput,
    custom_id: 'amount',
    style: TextInputStyle.Short,
    placeholder: amountExample(Number(least)),
    max_length: LONGEST_AMOUNT,
  } as const;
  return {
    modal: {
      custom_id: id('typed', { argument: kind, moment }),
      title,
      components: [{ type: ComponentType.Label, label, description: help, component }],
    },
    onOpen: kind === 'bet' || kind === 'raise' ? { type: 'moreTime' } : undefined,
  };
}
