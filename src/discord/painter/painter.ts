import type { PublicTable } from '../../tables/table.ts';
import type { InteractionToken } from '../api.ts';
import { createChannelQueue } from './channel-queue.ts';
import type { PainterNeeds } from './needs.ts';
import { createRecentMessages } from './recent-messages.ts';
import { createTablePainter, type TablePainter } from './table-painter.ts';

/** The painters of all tables that are awake. A resting table has none, and nor has a solo one. */
export interface Painter {
  pressed(tableId: string, messageId: string, token: InteractionToken): void;
  /** The id of an awake table's message, once any post that is under way has been tried. */
  messageId(tableId: string): Promise<string | null>;
  messageCreated(channelId: string, messageId: string): void;
  messageDeleted(channelId: string, messageId: string): void;
  /** The listener hears of every deleted message in every server, so it must be cheap. */
  onMessageDeleted(listener: (messageId: string) => void): void;
  stop(): Promise<void>;
}

export function createPainter(needs: PainterNeeds): Painter {
  const channelQueue = createChannelQueue(needs.time);
  const recentMessages = createRecentMessages(needs.time);
  const painters = new Map<string, TablePainter>();
  const deletionListeners: ((messageId: string) => void)[] = [];
  let isStopped = false;

  const inChannel = (channelId: string): TablePainter[] =>
    [...painters.values()].filter((painter) => painter.channelId === channelId);

  function painterFor(table: PublicTable): TablePainter {
    const painter: TablePainter =
      painters.get(table.id) ??
      createTablePainter({ ...needs, channelQueue, recentMessages }, table, () => {
        painters.delete(table.id);
        void painter.stop();
      });
    painters.set(table.id, painter);
    return painter;
  }

  needs.casino.play.watchAll((table) => {
    if (isStopped || table.seating === 'solo') return;
    painterFor(table).update(table);
  });

  return {
    pressed: (tableId, messageId, token) => painters.get(tableId)?.pressed(messageId, token),
    messageId: async (tableId) => (await painters.get(tableId)?.messageId()) ?? null,
    messageCreated(channelId, messageId) {
      if (!recentMessages.note(channelId, messageId)) return;
      for (const painter of inChannel(channelId)) painter.checkBurial();
    },
    messageDeleted(channelId, messageId) {
      recentMessages.forget(channelId, messageId);
      for (const painter of inChannel(channelId)) painter.messageDeleted(messageId);
      for (const listener of deletionListeners) listener(messageId);
    },
    onMessageDeleted: (listener) => void deletionListeners.push(listener),
    async stop() {
      isStopped = true;
      await Promise.all([...painters.values()].map((painter) => painter.stop()));
      channelQueue.stop();
    },
  };
}
