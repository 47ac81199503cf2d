import { type Button, button, type Row, row } from '../../discord/components.ts';
import type { MakeId } from '../../discord/custom-id.ts';
import type { BetOptions, Menu, RaiseOptions } from '../../games/poker/views.ts';
import { buttonText } from '../../text/poker/controls.ts';
import { VARIANT_NAMES } from '../../text/poker/names.ts';
import { formArgument } from './forms.ts';

// The buttons that are on both the table's message and the panel.

const ROW_LENGTH = 5;
const GAMES_IN_A_ROW = 4;

export const onOff = (isOn: boolean): string => (isOn ? 'on' : 'off');

function rowsOf(buttons: Button[], length: number): Row[] {
  return Array.from({ length: Math.ceil(buttons.length / length) }, (_, nth) =>
    row(...buttons.slice(nth * length, (nth + 1) * length)),
  );
}

/**
 * A chat grows upwards, so the raises, which come and go, are on top and push nothing under a thumb. Without `options`
 * the rest stay, switched off. `first` takes Fold's place.
 */
export function bettingRows(options: BetOptions | null, id: MakeId, moment: number, first?: Button): Row[] {
  const isEnabled = options !== null;
  const { toCall = 0, allIn = null, raise = null } = options ?? {};
  const stay =
    toCall > 0 ? { verb: 'call', label: buttonText.call(toCall) } : { verb: 'check', label: buttonText.check };
  const raises = raise ? raiseButtons(raise, id, moment) : [];
  return [
    ...rowsOf(raises, ROW_LENGTH),
    row(
      first ?? button(id('fold', { moment }), buttonText.fold, { isEnabled, style: 'red' }),
      button(id(stay.verb, { moment }), stay.label, { isEnabled, style: 'green' }),
      button(id('allIn', { moment }), buttonText.allIn(allIn), { isEnabled: allIn !== null }),
    ),
  ];
}

function raiseButtons(raise: RaiseOptions, id: MakeId, moment: number): Button[] {
  const { verb, presets, isFreeSize } = raise;
  const sizes = presets.map((preset) =>
    button(id('raise', { argument: `${preset.to}`, moment }), buttonText.preset(verb, preset), { style: 'primary' }),
  );
  const argument = formArgument(verb === 'bet' ? 'bet' : 'raise', raise);
  const isTypable = isFreeSize && raise.least < raise.most;
  return isTypable ? [...sizes, button(id('form', { argument, moment }), buttonText.typed(verb))] : sizes;
}

/** Buttons, because a select menu cannot show a game as switched off. */
export function menuRows({ games, isWild }: Menu, id: MakeId, moment: number): Row[] {
  const picks = games.map(({ variant, isEnabled }) =>
    button(id('pick', { argument: variant, moment }), VARIANT_NAMES[variant], { isEnabled, style: 'primary' }),
  );
  const wild = button(id('wild', { argument: onOff(!isWild), moment }), buttonText.wild(isWild), {
    style: isWild ? 'green' : 'plain',
  });
  return [row(wild), ...rowsOf(picks, GAMES_IN_A_ROW)];
}
