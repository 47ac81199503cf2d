import type { Refusal } from '../games/game.ts';
import { channel, chips, countdown, listOf } from './format.ts';
import { tableText } from './tables.ts';

/** What the casino, and not the game, may refuse at any table. */
export type CasinoRefusal =
  | { refused: 'onBreak'; until: number }
  | { refused: 'frozen' }
  | { refused: 'lossLimit'; limit: number; allowance: number }
  | { refused: 'onHold'; hold: keyof typeof tableText.holds; channelIds: readonly string[] }
  | { refused: 'needsRole'; roleId: string };

export function casinoRefusal(given: Refusal): string | undefined {
  const refusal = given as CasinoRefusal;
  switch (refusal.refused) {
    case 'onBreak':
      return `You are on a break, which ends ${countdown(refusal.until)}. Nothing can be staked until then.`;
    case 'frozen':
      return 'A moderator has frozen your chips, so nothing can be staked or given. Ask a moderator to unfreeze them.';
    case 'lossLimit': {
      const left =
        refusal.allowance > 0
          ? `You can stake up to ${chips(refusal.allowance)} more.`
          : 'It starts afresh at midnight UTC.';
      return `That could take you past the loss limit of ${chips(refusal.limit)} a day, counting your chips on tables. ${left}`;
    }
    case 'onHold':
      return refusal.hold === 'wrongChannel'
        ? `${tableText.holds.wrongChannel} Go to ${listOf(refusal.channelIds.map(channel), 'or')}.`
        : tableText.holds[refusal.hold];
    case 'needsRole':
      return `You need the role <@&${refusal.roleId}> to play here. Ask an admin for it.`;
    default:
      return undefined;
  }
}
