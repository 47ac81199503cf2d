import { type APIMessage, MessageFlags, SnowflakeUtil } from 'discord.js';
import { MINUTE_MS, SECOND_MS } from '../../platform/time.ts';
import type { PublicTable } from '../../tables/table.ts';
import type { Address, Payload } from '../api.ts';
import { failureOf } from '../failures.ts';
import { fingerprintOf, payloadOf } from '../frame.ts';
import { withNonce } from '../posting.ts';
import { createAttachmentCache } from './attachment-cache.ts';
import { tableFrames } from './frames.ts';
import { discard, type PainterNeeds } from './needs.ts';
import { createThumbGuard } from './thumb-guard.ts';

/** Discord limits edits of a message over an hour old much more tightly. */
export const NEAR_AN_HOUR_MS = 55 * MINUTE_MS;

/** A table's one public message: where it is and what it shows. Its painter decides when and by which route. */
export interface TableMessage {
  id(): string | null;
  ageMs(): number;
  /** Whether it is missing, cannot be edited, or soon will not be. */
  needsReposting(): boolean;
  shows(table: PublicTable): boolean;
  edit(address: Address, table: PublicTable, isTextOnly: boolean): Promise<void>;
  /** Posts a new message, silently, and removes the old one. */
  repost(table: PublicTable, isTextOnly: boolean): Promise<void>;
  markLost(): void;
  /** Another process may have posted the table afresh. */
  follow(table: PublicTable): void;
  /** Whether an edit that timed out may still land, and so another paint is to come. */
  isInDoubt(): boolean;
  stop(): void;
}

export function createTableMessage(needs: PainterNeeds, first: PublicTable, repaint: () => void): TableMessage {
  const { api, casino, messageStore, time } = needs;
  const attachments = createAttachmentCache(needs, first, invalidate);
  const frameOf = tableFrames(needs);
  const guard = createThumbGuard(time, needs.screens.get(first.game), repaint);
  let messageId = first.messageId;
  let shown: string | undefined;
  let isLost = false;
  let isPostUnanswered = false;

  function invalidate(): void {
    shown = undefined;
    repaint();
  }

  const ageMs = (): number => (messageId ? time.now() - SnowflakeUtil.timestampFrom(messageId) : 0);

  async function send(
    table: PublicTable,
    isTextOnly: boolean,
    request: (payload: Payload) => Promise<APIMessage>,
  ): Promise<APIMessage> {
    const attachment = isTextOnly ? undefined : await attachments.attachmentFor(frameOf(table).picture);
    // The frame is asked for again after the drawing, so that a new deadline counts from the moment of sending.
    const sentAt = time.now();
    const frame = guard.guarded(frameOf(table));
    const before = shown;
    shown = isTextOnly ? undefined : fingerprintOf(frame);
    try {
      const message = await request(payloadOf(frame, attachment));
      attachments.delivered(attachment, message);
      guard.shown(frame.body);
      casino.play.clocks.shown(table.id, table.clocks, sentAt);
      return message;
    } catch (error) {
      // A rate limit certainly changed nothing. After anything else, the message may or may not have changed.
      const isUntouched = failureOf(error).kind === 'rateLimited';
      shown = isUntouched && shown ? before : undefined;
      if (attachments.failed(error) === 'sendAgain') return send(table, isTextOnly, request);
      throw error;
    }
  }

  return {
    id: () => messageId,
    ageMs,
    needsReposting: () => messageId === null || isLost || ageMs() > NEAR_AN_HOUR_MS,
    shows: (table) => shown === fingerprintOf(guard.guarded(frameOf(table))),
    edit: async (address, table, isTextOnly) =>
      void (await send(table, isTextOnly, (payload) => api.edit(address, payload))),

    async repost(table, isTextOnly) {
      const oldId = messageId;
      // The nonce is the same on every try, and after a crash, so that Discord makes the message only once.
      const key = `${table.id}:${oldId}`;
      const flags = MessageFlags.IsComponentsV2 | MessageFlags.SuppressNotifications;
      const isRetry = isPostUnanswered;
      const startedAt = time.now();
      // It arrives under the thumbs of members who are playing. A new shared table has no such members yet.
      if (oldId || table.seating === 'challenge') guard.displace();
      isPostUnanswered = true;
      attachments.forgetUpload();
      const posted = await send(table, isTextOnly, async (payload) => {
        const message = await api.post(
          table.channelId,
          withNonce({ ...payload, body: { ...payload.body, flags } }, key),
        );
        await messageStore.saveMessageId(table.id, message.id);
        return message;
      });
      messageId = posted.id;
      isLost = false;
      isPostUnanswered = false;
      if (oldId) void discard(needs, { channelId: table.channelId, messageId: oldId });
      // What came back may be the message of an earlier try or an earlier process, with an earlier frame in it.
      if (!isRetry && SnowflakeUtil.timestampFrom(posted.id) > startedAt - SECOND_MS) return;
      attachments.forgetUpload();
      invalidate();
    },

    follow(table) {
      if (BigInt(table.messageId ?? 0) <= BigInt(messageId ?? 0) || isPostUnanswered) return;
      messageId = table.messageId;
      isLost = false;
      shown = undefined;
      attachments.forgetUpload();
    },

    markLost() {
      isLost = true;
    },
    isInDoubt: attachments.isInDoubt,
    stop() {
      guard.stop();
      attachments.stop();
    },
  };
}
