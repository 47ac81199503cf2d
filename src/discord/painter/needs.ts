import type { Db } from '../../db/database.ts';
import type { Log } from '../../platform/log.ts';
import type { Time } from '../../platform/time.ts';
import type { Runtime } from '../../tables/runtime.ts';
import type { Table } from '../../tables/table.ts';
import type { DiscordApi } from '../api.ts';
import type { MakeId } from '../custom-id.ts';
import type { Screens, Stage } from '../screen.ts';

export interface PainterNeeds {
  api: DiscordApi;
  db: Db;
  tables: Runtime;
  screens: Screens;
  time: Time;
  log: Log;
}

/** An interaction's token, which reaches only its own message and follow-ups, and only for 15 minutes. */
export interface Reach {
  token: string;
  issuedAt: number;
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
