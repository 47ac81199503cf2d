import type { Casino } from '../../casino/casino.ts';
import type { Catalogue } from '../../i18n/catalogue.ts';
import type { Log } from '../../platform/log.ts';
import type { PendingWork } from '../../platform/pending-work.ts';
import type { Time } from '../../platform/time.ts';
import type { MessageStore } from '../../tables/message-store.ts';
import type { Address, DiscordApi } from '../api.ts';
import { withRetries } from '../failures.ts';
import type { Screens } from '../screen.ts';
import type { Backlog } from './backlog.ts';
import type { PictureCache } from './picture-cache.ts';
import type { RenderLimiter } from './render-limiter.ts';

export interface PainterNeeds {
  api: DiscordApi;
  casino: Casino;
  messageStore: MessageStore;
  catalogue: Catalogue;
  screens: Screens;
  renderLimiter: RenderLimiter;
  pictures: PictureCache;
  /** Tracks every paint, mention and deletion that is under way. */
  painting: PendingWork;
  backlog: Backlog;
  /** The address of the live page, if the operator serves it. */
  liveUrl?: string;
  time: Time;
  log: Log;
}

/** Deletes a message that a newer one has replaced. If it stays, no harm is done. */
export async function discard(
  { api, log, painting }: Pick<PainterNeeds, 'api' | 'log' | 'painting'>,
  address: Address,
): Promise<void> {
  await painting
    .track(withRetries(() => api.remove(address)))
    .catch((error: unknown) => log.debug({ error }, 'an old message stays'));
}
