import type { Tx } from '../db/database.ts';
import { stopOn } from '../economy/limits.ts';
import { isRefusal, type Refusal, type Step } from '../games/game.ts';
import { type Committed, commitStep, type Rules } from './commit.ts';
import { runRules, type Sitting } from './sitting.ts';
import type { ActionRequest, Hold, RuntimeRefusal } from './table.ts';

export type AccessRefusal =
  { refused: 'onHold'; hold: Hold; channelIds: readonly string[] } | { refused: 'needsRole'; roleId: string };

/** Runs one member's action on a locked table. Null means that this interaction has acted here already. */
export async function applyAction(
  tx: Tx,
  sitting: Sitting,
  request: ActionRequest,
): Promise<Committed | Refusal | null> {
  const { row, game, state, members, dealer } = sitting;
  const { player, action, interactionId, moment, staffId } = request;
  if (sitting.isRepeat) return null;
  if (row.status !== 'open') return { refused: 'tableClosed' } satisfies RuntimeRefusal;
  if (moment !== undefined && moment < runRules(() => game.decidingSince(state, player.id, action))) {
    return { refused: 'stale' } satisfies RuntimeRefusal;
  }

  dealer.notePress(interactionId);
  const wallet = members?.find(({ memberId }) => memberId === player.id)?.balance ?? 0;
  const rules: Rules = (context) => {
    const step = game.act(state, { player, wallet }, action, context);
    return isRefusal(step) ? step : (denial(sitting, request, step) ?? step);
  };
  return commitStep(tx, sitting, rules, { actorId: staffId ?? player.id, interactionId });
}

/** Judged by what the step does, so that no game has a way in that was forgotten. Leaving is always allowed. */
function denial(
  { game, state, settings, hold, members, now }: Sitting,
  { player, guildId, roleIds = [] }: ActionRequest,
  step: Step<unknown>,
): Refusal | null {
  const isSeatedIn = (at: unknown): boolean => game.seats(at).some(({ playerId }) => playerId === player.id);
  const sitsDown = !isSeatedIn(state) && isSeatedIn(step.state);
  const stakes = step.movements.some(
    ({ kind, playerId }) => playerId === player.id && (kind === 'stake' || kind === 'buyIn'),
  );
  if (hold && (sitsDown || step.events.some(({ type }) => type === 'roundStarted'))) {
    return { refused: 'onHold', hold, channelIds: settings['access.channels'] } satisfies AccessRefusal as Refusal;
  }
  // The role that everyone has is not listed, and has the server's own id.
  const roleId = settings['access.role'];
  if ((sitsDown || stakes) && roleId && roleId !== guildId && !roleIds.includes(roleId)) {
    return { refused: 'needsRole', roleId } satisfies AccessRefusal as Refusal;
  }
  // The ledger would refuse their chips; they need not take up a seat to find that out.
  const member = members?.find(({ memberId }) => memberId === player.id);
  return sitsDown && member ? stopOn(member, now) : null;
}
