import { type APIMessage, MessageFlags } from 'discord.js';
import { isSeated, type ViewerTable } from '../../casino/play.ts';
import { type Cancel, MINUTE_MS, SECOND_MS } from '../../platform/time.ts';
import { type Address, type InteractionToken, ORIGINAL, TOKEN_EXPIRING_MS, TOKEN_LIFE_MS } from '../api.ts';
import { failureOf } from '../failures.ts';
import { payloadOf } from '../frame.ts';
import { createAttachmentCache } from './attachment-cache.ts';
import { type Notice, panelFrame } from './frames.ts';
import { discard, type PainterNeeds } from './needs.ts';
import { type Attempt, repaintLoop } from './repaint-loop.ts';

/** This is long enough to be read, at a table where something happens every second. */
const NOTICE_MS = 8 * SECOND_MS;

/** How a token reaches a panel: as its own message, or as a follow-up, which has no id until it has been sent. */
export interface PanelToken extends InteractionToken {
  isOriginal: boolean;
  messageId: string | null;
}

export interface PanelChanges {
  layout?: string;
  notice?: Notice;
}

/** One member's private message at one table. */
export interface Panel {
  token(): PanelToken;
  walletChanged(): void;
  /** Redraws it whatever has changed, because only an edit resets a menu that was used. */
  show(table: ViewerTable, token: PanelToken, changes: PanelChanges): void;
  /** A newer panel has taken its place. */
  remove(): Promise<void>;
  stop(): Promise<void>;
}

/** `onDone` is called when the panel has shown its last frame, or can no longer be reached. */
export function createPanel(
  needs: PainterNeeds,
  first: ViewerTable,
  memberId: string,
  firstToken: PanelToken,
  onDone: () => void,
): Panel {
  const { api, casino, messageStore, catalogue, time } = needs;
  const loop = repaintLoop(needs, first.id, paint);
  const attachments = createAttachmentCache(needs, loop.request);
  const stopWatching = casino.play.watch(memberId, first.id, tableChanged);
  let table = first;
  let current = firstToken;
  let layout = '';
  let notice: Notice | undefined;
  let noticeUntil = 0;
  let cancelNotice: Cancel | undefined;
  let changes = 0;
  let saved: { issuedAt: number; layout: string; locale: string | null } | undefined;
  let cancelExpiry: Cancel | undefined;

  const addressOf = ({ token, isOriginal, messageId }: PanelToken): Address | null =>
    isOriginal ? { token, messageId: ORIGINAL } : messageId === null ? null : { token, messageId };

  async function paint({ isHopeless, isTextOnly }: Attempt): Promise<void> {
    const ageMs = time.now() - current.issuedAt;
    if (ageMs >= TOKEN_LIFE_MS || isHopeless) return finish();
    const [painting, used] = [changes, current];
    const isExpiring = ageMs >= TOKEN_EXPIRING_MS;
    const isLast = isExpiring || !isSeated(table, memberId);
    try {
      used.messageId = (await send(used, isExpiring, isTextOnly)).id;
    } catch (error) {
      const { kind } = failureOf(error);
      if (kind !== 'rateLimited') attachments.forgetUpload();
      if (kind !== 'messageGone' && kind !== 'tokenGone' && kind !== 'placeGone') throw error;
      return used === current ? finish() : loop.request();
    }
    if (isLast && painting === changes) return finish();
    await save(used.messageId);
  }

  async function send(to: PanelToken, isExpiring: boolean, isTextOnly: boolean): Promise<APIMessage> {
    // The wallet is read after the table, so a result never comes with the balance from before it.
    const showing = table;
    const wallet = (await casino.members.balanceOf({ guildId: showing.guildId, memberId }))?.wallet ?? 0;
    const t = catalogue.translatorFor(to.locale ?? showing.locale);
    const frame = panelFrame(needs, showing, { t, wallet, layout, notice, isExpiring });
    const attachment = isTextOnly ? undefined : await attachments.attachmentFor(frame.picture);
    const address = addressOf(to);
    const message = address
      ? await api.edit(address, payloadOf(frame, attachment))
      : await api.followUp(to.token, payloadOf(frame, attachment, MessageFlags.Ephemeral));
    attachments.delivered(attachment, message);
    return message;
  }

  /** Stores the token at most once a minute. That is recent enough for a restart, and most presses need no write. */
  async function save(messageId: string): Promise<void> {
    const { token, issuedAt, isOriginal, locale } = current;
    if (saved?.layout === layout && saved.locale === locale && issuedAt - saved.issuedAt < MINUTE_MS) return;
    const panel = {
      tableId: table.id,
      memberId,
      token,
      issuedAt: new Date(issuedAt),
      isOriginal,
      messageId,
      layout,
      locale,
    };
    await messageStore.savePanel(panel);
    saved = { issuedAt, layout: panel.layout, locale };
  }

  async function finish(): Promise<void> {
    onDone();
    void stop();
    if (current.messageId) await messageStore.forgetPanel(table.id, current.messageId);
  }

  function redraw(): void {
    changes += 1;
    loop.request();
  }

  function dropNotice(): void {
    notice = undefined;
    redraw();
  }

  function tableChanged(next: ViewerTable): void {
    const seatOn = (at: ViewerTable): string => JSON.stringify([at.status, at.seatView]);
    const isDifferent = seatOn(next) !== seatOn(table);
    const turnOn = (at: ViewerTable): number | undefined =>
      at.clocks.find(({ turnOf }) => turnOf === memberId)?.startedSeq;
    const isUrgent = !isSeated(next, memberId) || (turnOn(next) !== undefined && turnOn(next) !== turnOn(table));
    table = next;
    if (!isDifferent) return;
    if (isUrgent || time.now() >= noticeUntil) notice = undefined;
    if (notice) cancelNotice ??= time.after(noticeUntil - time.now(), dropNotice);
    redraw();
  }

  function stop(): Promise<void> {
    stopWatching();
    cancelNotice?.();
    cancelExpiry?.();
    return loop.stop();
  }

  return {
    token: () => current,
    walletChanged: redraw,
    show(next, nextToken, asked) {
      if (next.seq > table.seq) table = next;
      current = nextToken;
      layout = asked.layout ?? layout;
      notice = asked.notice;
      noticeUntil = time.now() + NOTICE_MS;
      cancelNotice?.();
      cancelNotice = undefined;
      cancelExpiry?.();
      cancelExpiry = time.after(current.issuedAt + TOKEN_EXPIRING_MS - time.now() + 1, redraw);
      redraw();
    },
    async remove() {
      await stop();
      const address = addressOf(current);
      if (!address || time.now() - current.issuedAt >= TOKEN_LIFE_MS) return;
      await discard(needs, address);
    },
    stop,
  };
}
