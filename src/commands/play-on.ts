// What a member is shown when a game refuses them for want of chips: the chips on offer, and the way back to the game.

import type { PlayResult } from '../casino/play.ts';
import { panelOfferIds } from '../discord/chips-offer.ts';
import { type Button, button, say } from '../discord/components.ts';
import { encodeControl, type MakeId, type TableControl } from '../discord/custom-id.ts';
import type { Frame } from '../discord/frame.ts';
import type { Pressed, Slash } from '../discord/interaction.ts';
import type { Notice } from '../discord/painter/frames.ts';
import type { FundsRefusal } from '../games/game.ts';
import { lines } from '../platform/text.ts';
import type { TableKind } from '../tables/table.ts';
import type { CommandContext } from './command.ts';
import { lobbyButton } from './lobby/frame.ts';
import { fundsFrame, LEADING_BACK, offerFrame, offerTo } from './member/free-chips.ts';
import { seatingId } from './refused-input.ts';

/** The shared verb that takes a member back to a game once they have chips. Its argument is the table's stakes. */
export const PLAY_ON = 'playOn';

/**
 * The reply to a member who could not afford the action with which they came to a game. Its last button repeats that
 * action if the chips on offer would pay for it, and otherwise only opens the game. If they would not even pay for a
 * seat, it leads to the other games instead.
 */
export async function cannotAffordFrame(
  interaction: Slash | Pressed,
  context: CommandContext,
  { words, needed, wallet, least = 0 }: { words: string } & Omit<FundsRefusal, 'refused'>,
  { game, stakes, action }: TableKind & { action: unknown },
): Promise<Frame> {
  const { refusedInput, caller, t } = context;
  const offer = await offerTo(context, LEADING_BACK);
  if (wallet + offer.allChips < least) return say(lines(words, ...offer.words), ...offer.buttons, lobbyButton(t));
  const isWithinReach = wallet + offer.chips >= needed;
  if (isWithinReach) refusedInput.keepSeating(caller.player.id, interaction.id, action);
  const id = seatingId(PLAY_ON, { game, stakes }, interaction.id);
  const label = t(isWithinReach ? 'tables.buttons.tryAgain' : 'free-chips.buttons.playOn');
  return offerFrame(words, offer, button(id, label, { style: 'primary' }));
}

interface RefusedPress {
  words: string;
  control: TableControl;
  table: PlayResult['table'];
  /** It is given if what was refused came from a form. */
  reopenForm?: Button;
}

/** The reply to a press on a table's message. It has the pressed button once more, and then becomes the member's panel. */
export async function cannotAffordAtTable(
  interaction: Pressed,
  context: CommandContext,
  { words, control, table, reopenForm }: RefusedPress,
): Promise<Frame> {
  if (reopenForm) {
    // A form is worth opening again even with no chips to be had, because a smaller amount can be typed.
    const offer = await offerTo(context, LEADING_BACK);
    return say(lines(words, ...offer.words), ...offer.buttons, reopenForm);
  }
  // A challenge has no panels.
  if (!interaction.isButton() || table?.seating !== 'shared') return fundsFrame(context, words);
  const id = encodeControl({ ...control, surface: 'reply' });
  return fundsFrame(context, words, button(id, context.t('tables.buttons.tryAgain'), { style: 'primary' }));
}

/** A notice's buttons take the place of the controls, so a member who can still bet less is offered chips in words. */
export async function cannotAffordOnPanel(
  { words, buttons }: Notice,
  id: MakeId,
  context: CommandContext,
): Promise<Notice> {
  const offer = await offerTo(context, panelOfferIds(id));
  return offer.isBroke && offer.buttons.length > 0
    ? { words, buttons: [...buttons, ...offer.buttons] }
    : { words: [words, ...offer.words].filter(Boolean).join(' '), buttons };
}
