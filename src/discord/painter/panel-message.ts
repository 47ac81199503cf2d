import { type APIComponentInContainer, MessageFlags } from 'discord.js';
import { MINUTE_MS } from '../../platform/time.ts';
import type { PublicTable } from '../../tables/table.ts';
import { type Address, type InteractionToken, ORIGINAL, TOKEN_LIFE_MS } from '../api.ts';
import { say } from '../components.ts';
import { type Attachment, type Frame, fingerprintOf, payloadOf } from '../frame.ts';
import type { AttachmentCache } from './attachment-cache.ts';
import { discard, type PainterNeeds } from './needs.ts';
import type { Painter } from './painter.ts';
import { createThumbGuard } from './thumb-guard.ts';

/** A command's reply shows this for the moment until its panel has been sent under the table. */
export const SEE_BELOW = '⬇️';

/** How a token reaches a panel: as its own message, or as a follow-up, which has no id until it has been sent. */
export interface PanelToken extends InteractionToken {
  isOriginal: boolean;
  messageId: string | null;
}

export interface PanelNeeds extends PainterNeeds {
  painter: Pick<Painter, 'messageId'>;
}

/** The private message that a member's command or press leads to, and that is to be their panel. */
export interface Origin {
  channelId: string;
  /** The message's id, or the command's while its reply has none that we know. Ids sort as the chat does. */
  id: string;
  /** What the member saw on it as they pressed. */
  body(): APIComponentInContainer[];
}

/** Where a panel is in the chat, and how to reach it. Its panel decides what it shows, and when. */
export interface PanelMessage {
  token(): PanelToken;
  ageMs(): number;
  /** Takes the token of the member's latest command or press. */
  use(token: PanelToken, origin: Origin | undefined): void;
  isUnder(tableMessageId: string): boolean;
  /** If the member's latest press was above the table, the next frame is sent as a new message under it. */
  moveUnderTable(): Promise<void>;
  /** Sends nothing if this token has put the same frame up already. Each press has a token, and so gets an edit. */
  send(to: PanelToken, frame: Frame, attachment: Attachment | undefined): Promise<void>;
  /** The message may not show what was last sent. */
  forgetShown(): void;
  /** Whether the last frame had a button that is yet to be enabled. */
  isHoldingButtons(): boolean;
  /** Stores the token, so that the panel carries on after a restart. */
  save(layout: string): Promise<void>;
  forget(): Promise<void>;
  remove(): Promise<void>;
  stop(): void;
}

const addressOf = ({ token, isOriginal, messageId }: PanelToken): Address | null =>
  isOriginal ? { token, messageId: ORIGINAL } : messageId === null ? null : { token, messageId };

export function createPanelMessage(
  needs: PanelNeeds,
  table: Pick<PublicTable, 'id' | 'game' | 'channelId'>,
  { memberId, firstToken }: { memberId: string; firstToken: PanelToken },
  { attachments, repaint }: { attachments: AttachmentCache; repaint(): void },
): PanelMessage {
  const { api, messageStore, painter, time } = needs;
  const guard = createThumbGuard(time, needs.screens.get(table.game), repaint);
  let current = firstToken;
  let channelId = table.channelId;
  let isUsed = false;
  let unplaced: Origin | undefined;
  let replaced: Address | null = null;
  let shown: { by: PanelToken; look: string; isUp: boolean } | undefined;
  let saved: { issuedAt: number; layout: string; locale: string | null } | undefined;

  const ageMs = (): number => time.now() - current.issuedAt;

  function discardReplaced(): void {
    if (replaced) void discard(needs, replaced);
    replaced = null;
  }

  return {
    token: () => current,
    ageMs,
    use(token, origin) {
      // The guard must know what the member's thumb was on before the first frame.
      if (!isUsed && origin) guard.shown(origin.body());
      else if (!isUsed && !addressOf(token)) guard.displace();
      [isUsed, current, unplaced, shown] = [true, token, origin, undefined];
    },
    isUnder: (tableMessageId) =>
      channelId === table.channelId &&
      (current.messageId === null || BigInt(current.messageId) > BigInt(tableMessageId)),

    async moveUnderTable() {
      const [origin, from] = [unplaced, current];
      if (origin?.channelId !== table.channelId) return;
      const tableMessageId = await painter.messageId(table.id);
      const isAbove = tableMessageId !== null && BigInt(origin.id) < BigInt(tableMessageId);
      // Discord would turn a follow-up into the reply itself if the command had no reply yet.
      if (isAbove && from.messageId === null)
        await api.edit({ token: from.token, messageId: ORIGINAL }, payloadOf(say(SEE_BELOW)));
      // A press that came meanwhile has asked for another paint, which will make the move.
      if (unplaced !== origin) return;
      unplaced = undefined;
      if (!isAbove) return;
      replaced = addressOf(from);
      current = { ...from, isOriginal: false, messageId: null };
      attachments.forgetUpload();
      if (from.messageId !== null) guard.displace();
    },

    async send(to, wanted, attachment) {
      const [frame, address] = [guard.guarded(wanted), addressOf(to)];
      const look = `${attachment?.key} ${fingerprintOf(frame)}`;
      const isUpload = attachment !== undefined && 'bytes' in attachment;
      if (shown?.isUp && shown.by === to && shown.look === look && !isUpload) return;
      // A request that fails may or may not have changed the message.
      const sending = { by: to, look, isUp: false };
      shown = sending;
      const message = address
        ? await api.edit(address, payloadOf(frame, attachment))
        : await api.followUp(to.token, payloadOf(frame, attachment, MessageFlags.Ephemeral));
      sending.isUp = true;
      to.messageId = message.id;
      channelId = message.channel_id;
      attachments.delivered(attachment, message);
      guard.shown(frame.body);
      discardReplaced();
    },
    forgetShown() {
      shown = undefined;
    },
    isHoldingButtons: guard.isHolding,

    async save(layout) {
      const { token, issuedAt, isOriginal, messageId, locale } = current;
      // A token that is a minute old is recent enough for a restart, so most presses need no write.
      const isRecent = saved?.layout === layout && saved.locale === locale && issuedAt - saved.issuedAt < MINUTE_MS;
      if (isRecent || messageId === null) return;
      const stored = { tableId: table.id, memberId, token, isOriginal, messageId, layout, locale };
      await messageStore.savePanel({ ...stored, issuedAt: new Date(issuedAt) });
      saved = { issuedAt, layout, locale };
    },
    async forget() {
      if (current.messageId) await messageStore.forgetPanel(table.id, current.messageId);
    },
    async remove() {
      discardReplaced();
      const address = addressOf(current);
      if (address && ageMs() < TOKEN_LIFE_MS) await discard(needs, address);
    },
    stop: guard.stop,
  };
}
