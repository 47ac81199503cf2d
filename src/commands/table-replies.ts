import { button, say } from '../discord/components.ts';
import { idsFor } from '../discord/custom-id.ts';
import type { Frame } from '../discord/frame.ts';
import { type Pressed, playerOf, roleIdsOf, type Slash } from '../discord/interaction.ts';
import type { Screen } from '../discord/screen.ts';
import type { Refusal } from '../games/game.ts';
import type { ActionRequest, Table } from '../tables/table.ts';
import { casinoRefusal } from '../text/limits.ts';
import { plainRefusals, tableText } from '../text/tables.ts';

export function requestFrom(interaction: Slash | Pressed, action: unknown, moment?: number): ActionRequest {
  const { guildId, id: interactionId } = interaction;
  return { guildId, player: playerOf(interaction), roleIds: roleIdsOf(interaction), interactionId, action, moment };
}

export function explain(refusal: Refusal, screen: Screen | undefined): string {
  const shared: Record<string, string | undefined> = plainRefusals;
  return shared[refusal.refused] ?? casinoRefusal(refusal) ?? screen?.explain(refusal) ?? plainRefusals.fault;
}

export function refusalFrame(refusal: Refusal, screen: Screen, table: Table | null): Frame {
  const words = explain(refusal, screen);
  if (!table) return say(words);
  const id = idsFor(table, 'reply');
  const another = button(id('another', { argument: table.stakes }), tableText.openAnother, { style: 'primary' });
  return say(
    words,
    ...(screen.followUpButtons?.(refusal, id) ?? []),
    ...(refusal.refused === 'tableFull' ? [another] : []),
  );
}
