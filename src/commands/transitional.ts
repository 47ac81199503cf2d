import { type Button, button } from '../discord/components.ts';
import { type CommandControl, encodeControl } from '../discord/custom-id.ts';
import { type Asked, callerOf, type Pressed } from '../discord/interaction.ts';
import type { Balance } from '../economy/wallets.ts';
import type { Settings } from '../settings/casino-settings.ts';
import type { CommandContext } from './command.ts';
import { onConfirm } from './confirm.ts';

// TRANSITIONAL: this file goes once no command uses it.

export const settingsAt = (_: Asked, { casino, caller }: CommandContext): Promise<Settings> =>
  casino.settingsAt(caller);
export const ensureWallet = (_: Asked, { casino, caller }: CommandContext): Promise<Balance> =>
  casino.members.ensureWallet(caller);
export const placeOf = callerOf;

export function confirmOrCancel(command: string, topic: string, argument = ''): Button[] {
  const id = (given: string): string => encodeControl({ kind: 'do', command, topic, argument: given });
  return [button(id(argument), 'Confirm', { style: 'red' }), button(id('cancel'), 'Cancel')];
}

export async function isConfirmed(
  control: CommandControl,
  interaction: Pressed,
  context: CommandContext,
): Promise<boolean> {
  let wasConfirmed = false;
  await onConfirm(async () => {
    wasConfirmed = true;
  })(control, interaction, context);
  return wasConfirmed;
}
