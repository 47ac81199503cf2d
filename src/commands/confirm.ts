import { type Button, button, say } from '../discord/components.ts';
import { type CommandControl, encodeControl } from '../discord/custom-id.ts';
import { answer, type Pressed } from '../discord/interaction.ts';
import { MINUTE_MS } from '../platform/time.ts';
import { claim } from '../tables/claims.ts';
import { confirmText } from '../text/member/limits.ts';
import type { Services } from './command.ts';

export const CONFIRM_WITHIN_MS = 15 * MINUTE_MS;
const CANCEL = 'cancel';

export function confirmOrCancel(command: string, topic: string, argument = ''): Button[] {
  const id = (given: string): string => encodeControl({ kind: 'do', command, topic, argument: given });
  return [button(id(argument), confirmText.confirm, { style: 'red' }), button(id(CANCEL), confirmText.cancel)];
}

/** True for only the first press on a recent question, if that is Confirm. Any other press is answered here. */
export async function isConfirmed(
  { command, topic, argument }: CommandControl,
  interaction: Pressed,
  { api, db, time }: Services,
): Promise<boolean> {
  const { id, createdTimestamp } = interaction.message;
  // The first press has its answer on the way, and a second must not write over it.
  if (!(await claim(db, `answer-to-${id}`, time.now()))) return false;
  const isFresh = time.now() - createdTimestamp <= CONFIRM_WITHIN_MS;
  if (isFresh && argument !== CANCEL) return true;
  const words = argument === CANCEL ? confirmText.cancelled : confirmText.expired(`${command} ${topic}`.trim());
  await answer(api, interaction, say(words));
  return false;
}
