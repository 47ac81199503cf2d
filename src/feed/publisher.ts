import type { Db } from '../db/database.ts';
import type { Log } from '../platform/log.ts';
import type { Time } from '../platform/time.ts';

export interface PublisherNeeds {
  db: Db;
  log: Log;
  time: Time;
  shards: { count: number; ids: number[] };
  url: string;
  topicPrefix: string;
}

export interface Publisher {
  /** A commit may have added to the outbox. */
  wake(): void;
  stop(): Promise<void>;
}

export function startPublisher(_needs: PublisherNeeds): Publisher {
  throw new Error('This version cannot publish a feed');
}
