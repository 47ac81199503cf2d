import {
  type APILabelComponent,
  type APIModalInteractionResponseCallbackData,
  ComponentType,
  TextInputStyle,
} from 'discord.js';
import type { MakeId } from '../../discord/custom-id.ts';
import type { Intent, Press } from '../../discord/screen.ts';
import type { RouletteAction } from '../../games/roulette/actions.ts';
import { findSpot } from '../../games/roulette/spots.ts';
import { POCKETS } from '../../games/roulette/wheel.ts';
import { rouletteText } from '../../text/roulette/play.ts';
import { readLayout, writeLayout } from './layout.ts';
import { LONGEST_AMOUNT, LONGEST_BET, typedBet } from './typed-bet.ts';

/** A typed bet carries no moment: if the wheel spun while it was being typed, it is meant for the next spin. */
export function betForm(id: MakeId): APIModalInteractionResponseCallbackData {
  const { form } = rouletteText;
  const field = (name: 'spots' | 'amount', longest: number): APILabelComponent => ({
    type: ComponentType.Label,
    label: form[name],
    description: form[`${name}Help`],
    component: {
      type: ComponentType.TextInput,
      custom_id: name,
      style: TextInputStyle.Short,
      placeholder: form[`${name}Example`],
      required: name === 'spots',
      max_length: longest,
    },
  });
  return {
    custom_id: id('typed'),
    title: form.title,
    components: [field('spots', LONGEST_BET), field('amount', LONGEST_AMOUNT)],
  };
}

export function interpret({ verb, argument, values, fields, layout }: Press): Intent<RouletteAction> | null {
  const picked = values[0] ?? argument;
  const spot = findSpot(picked);
  const count = /^\d{1,15}$/.test(picked) ? Number(picked) : undefined;
  const arranged = readLayout(layout);
  switch (verb) {
    case 'bet':
      return spot ? { action: { type: 'bet', spots: [spot.id] } } : null;
    case 'typed':
      return typedBet(fields.spots ?? '', fields.amount ?? '');
    case 'takeBack':
      return spot ? { action: { type: 'takeBack', spot: spot.id } } : null;
    case 'undo':
      return count === undefined ? null : { action: { type: 'undo', mark: count } };
    case 'chip':
      return count === undefined ? null : { action: { type: 'pickChip', chip: count } };
    case 'repeat':
    case 'clear':
    case 'ready':
      return { action: { type: verb } };
    case 'number':
      return POCKETS.includes(picked) ? { layout: writeLayout({ ...arranged, pocket: picked }) } : null;
    case 'picture':
      return { layout: writeLayout({ ...arranged, showsWheel: !arranged.showsWheel }) };
    case 'page':
      return { layout: writeLayout({ ...arranged, page: count ?? 0 }) };
    default:
      return null;
  }
}
