import { type Button, button, type Row, row } from '../../discord/components.ts';
import type { Stage } from '../../discord/screen.ts';
import type { BetOptions, Menu, PokerTableView, RaiseOptions } from '../../games/poker/views.ts';
import { formArgument } from './controls.ts';

// These buttons are on both the table's message and the panel.

const ROW_LENGTH = 5;
const GAMES_IN_A_ROW = 4;

export const onOff = (isOn: boolean): string => (isOn ? 'on' : 'off');

function rowsOf(buttons: Button[], length: number): Row[] {
  return Array.from({ length: Math.ceil(buttons.length / length) }, (_, nth) =>
    row(...buttons.slice(nth * length, (nth + 1) * length)),
  );
}

/** A Rules button explains the variant being played, or the table's game between hands. */
export function rulesButton({ id, t }: Stage, { hand, config }: PokerTableView): Button {
  return button(id('rules', { argument: hand?.variant ?? config.stakes.game }), t('tables.buttons.rules'));
}

/**
 * A chat grows upwards, so the raises, which come and go, are on top, where they do not move the other buttons.
 * Without `options`, the other buttons stay but are switched off. `first` takes the place of Fold.
 */
export function bettingRows(stage: Stage, options: BetOptions | null, moment: number, first?: Button): Row[] {
  const { id, t } = stage;
  const isEnabled = options !== null;
  const { toCall = 0, allIn = null, raise = null } = options ?? {};
  const stay =
    toCall > 0
      ? { verb: 'call', label: t('poker.buttons.call', { toCall }) }
      : { verb: 'check', label: t('poker.buttons.check') };
  const raises = raise ? raiseButtons(stage, raise, moment) : [];
  const allInLabel = allIn ? t('poker.buttons.allInFor', { chips: allIn }) : t('poker.buttons.allIn');
  return [
    ...rowsOf(raises, ROW_LENGTH),
    row(
      first ?? button(id('fold', { moment }), t('poker.buttons.fold'), { isEnabled, style: 'red' }),
      button(id(stay.verb, { moment }), stay.label, { isEnabled, style: 'green' }),
      button(id('allIn', { moment }), allInLabel, { isEnabled: allIn !== null }),
    ),
  ];
}

function raiseButtons({ id, t }: Stage, raise: RaiseOptions, moment: number): Button[] {
  const { verb, presets, isFreeSize } = raise;
  const kind = verb === 'bet' ? 'bet' : 'raise';
  const sizes = presets.map(({ size, to }) => {
    const label = t(`poker.buttons.${size === 'complete' ? size : kind}`, { size, to });
    return button(id('raise', { argument: `${to}`, moment }), label, { style: 'primary' });
  });
  const argument = formArgument(kind, raise);
  const isTypable = isFreeSize && raise.least < raise.most;
  return isTypable ? [...sizes, button(id('form', { argument, moment }), t(`poker.buttons.typed.${kind}`))] : sizes;
}

/** The games are buttons, because a select menu cannot show a game as switched off. */
export function menuRows({ id, t }: Stage, { games, isWild }: Menu, moment: number): Row[] {
  const picks = games.map(({ variant, isEnabled }) =>
    button(id('pick', { argument: variant, moment }), t(`poker.variants.${variant}`), { isEnabled, style: 'primary' }),
  );
  const wild = button(id('wild', { argument: onOff(!isWild), moment }), t('poker.buttons.wild', { isWild }), {
    style: isWild ? 'green' : 'plain',
  });
  return [row(wild), ...rowsOf(picks, GAMES_IN_A_ROW)];
}
