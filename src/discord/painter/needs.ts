import type { Db } from '../../db/database.ts';
import type { Log } from '../../platform/log.ts';
import { MINUTE_MS, type Time } from '../../platform/time.ts';
import type { Runtime } from '../../tables/runtime.ts';
import type { Table } from '../../tables/table.ts';
import { type Address, type DiscordApi, TOKEN_LIFE_MS } from '../api.ts';
import type { MakeId } from '../custom-id.ts';
import { withRetries } from '../failures.ts';
import type { Screens, Stage } from '../screen.ts';
import type { RenderLimiter } from './render-limiter.ts';

export interface PainterNeeds {
  api: DiscordApi;
  db: Db;
  tables: Runtime;
  screens: Screens;
  renderLimiter: RenderLimiter;
  time: Time;
  log: Log;
}

/** An interaction's token, which reaches only its own message and follow-ups, and only for 15 minutes. */
export interface InteractionToken {
  token: string;
  issuedAt: number;
}

/** After this a token is good for one last edit, and not to be relied on. */
export const TOKEN_EXPIRING_MS = TOKEN_LIFE_MS - MINUTE_MS;

/** Deletes a message that a newer one has replaced. If it stays, no harm is done. */
export async function discard({ api, log }: PainterNeeds, address: Address): Promise<void> {
  await withRetries(() => api.remove(address)).catch((error: unknown) => log.debug({ error }, 'an old message stays'));
}

export function stageFor({ tables }: PainterNeeds, table: Table, id: MakeId): Stage {
  return {
    table,
    id,
    deadline(clockKey) {
      const clock = table.clocks.find(({ key }) => key === clockKey);
      return clock && tables.clocks.deadline(table.id, clock);
    },
  };
}
