import { isDeepStrictEqual } from 'node:util';
import { isSeated, type ViewerTable } from '../../casino/play.ts';
import type { Chips } from '../../games/game.ts';
import { type Cancel, SECOND_MS } from '../../platform/time.ts';
import { TOKEN_EXPIRING_MS, TOKEN_LIFE_MS } from '../api.ts';
import { failureOf } from '../failures.ts';
import { translatorOf } from '../voice.ts';
import { createAnimator } from './animator.ts';
import { createAttachmentCache } from './attachment-cache.ts';
import { type Notice, panelFrame } from './frames.ts';
import { createPanelMessage, type Origin, type PanelNeeds, type PanelToken } from './panel-message.ts';
import { createPanelWallet } from './panel-wallet.ts';
import { type Attempt, repaintLoop } from './repaint-loop.ts';

/** This is long enough to be read, at a table where something happens every second. */
const NOTICE_MS = 8 * SECOND_MS;

export interface PanelChanges {
  layout?: string;
  notice?: Notice;
  origin?: Origin;
  /** The type of the action that the table has just accepted from the member. */
  justDid?: string;
}

/** One member's private message at one table. */
export interface Panel {
  token(): PanelToken;
  /** Whether the member finds it below this message of the table's. */
  isUnder(tableMessageId: string): boolean;
  walletChanged(): void;
  /** Redraws it whatever has changed, because only an edit resets a menu that was used. */
  show(table: ViewerTable, token: PanelToken, changes: PanelChanges): void;
  /** Whether it shows a solo game between rounds. It then ends by itself, as soon as its result is up. */
  isResting(): boolean;
  /** A newer panel has taken its place. */
  remove(): Promise<void>;
  stop(): Promise<void>;
}

/** `onDone` is called when the panel has shown its last frame, or can no longer be reached. */
export function createPanel(
  needs: PanelNeeds,
  first: ViewerTable,
  memberId: string,
  firstToken: PanelToken,
  onDone: () => void,
): Panel {
  const { api, casino, catalogue, time } = needs;
  const loop = repaintLoop(needs, first.id, paint);
  const attachments = createAttachmentCache(needs, first, resend);
  const message = createPanelMessage(needs, first, { memberId, firstToken }, { attachments, repaint: redraw });
  const animator = createAnimator(time, animationEnded);
  const owner = { guildId: first.guildId, memberId };
  const shownWallet = createPanelWallet(time, () => casino.members.walletOf(owner));
  const stopWatching = casino.play.watch(memberId, first.id, tableChanged);
  let table = first;
  let clocksShown = new Set<string>();
  let layout = '';
  let notice: Notice | undefined;
  let noticeUntil = 0;
  let cancelNotice: Cancel | undefined;
  let changes = 0;
  let lastPainted: number | undefined;
  let cancelExpiry: Cancel | undefined;

  async function paint({ isHopeless, isTextOnly }: Attempt): Promise<void> {
    if (message.ageMs() >= TOKEN_LIFE_MS || isHopeless || isOver()) return finish();
    if (isSeated(table, memberId)) await message.moveUnderTable();
    const [painting, used] = [changes, message.token()];
    const isExpiring = message.ageMs() >= TOKEN_EXPIRING_MS;
    const isLast = isExpiring || !isSeated(table, memberId);
    try {
      await send(used, isExpiring, isTextOnly);
    } catch (error) {
      const { kind } = failureOf(error);
      if (attachments.failed(error) === 'sendAgain') return loop.request();
      if (kind !== 'messageGone' && kind !== 'tokenGone' && kind !== 'placeGone') throw error;
      return used === message.token() ? finish() : loop.request();
    }
    if (isLast) lastPainted = painting;
    if (isOver()) return finish();
    if (!isResting()) await message.save(layout);
  }

  /** Nothing happens at such a table until its member presses again, and that press brings a panel of its own. */
  const isResting = (): boolean => table.seating === 'solo' && !isSeated(table, memberId);

  const isOver = (): boolean =>
    lastPainted === changes && !animator.isRunning() && !message.isHoldingButtons() && !attachments.isInDoubt();

  function animationEnded(isOnShow: boolean): void {
    if (isOnShow) redraw();
    else if (isOver()) loop.request();
  }

  async function send(to: PanelToken, isExpiring: boolean, isTextOnly: boolean): Promise<void> {
    // The wallet is read after the table, so a result never comes with the balance from before it.
    const showing = table;
    const wallet = await shownWallet.read();
    const isShort =
      showing.seatView !== undefined && needs.screens.get(showing.game)?.lacksFunds?.(showing.seatView, wallet);
    const ways = isShort ? await casino.members.waysToGetChips(owner) : undefined;
    const t = translatorOf(catalogue, { locale: to.locale ?? showing.locale, currency: showing.currency });
    clocksShown = new Set();
    const onClock = (key: string): void => void clocksShown.add(key);
    // On a slow line an animation would only hold its result up.
    const justDid = api.uploads.line() === 'slow' ? undefined : animator.justDid();
    const frame = panelFrame(needs, showing, { t, wallet, layout, notice, isExpiring, onClock, justDid, ways });
    // The table may have changed while the wallet was read, in a way that only this frame's clocks reveal.
    if (looksDifferent(showing, table)) redraw();
    const attachment = isTextOnly ? undefined : await attachments.attachmentFor(frame.picture);
    if (frame.lastsMs !== undefined && !attachment) {
      animator.skip();
      return send(to, isExpiring, isTextOnly);
    }
    const sentAt = time.now();
    await message.send(to, frame, attachment);
    animator.shown(frame);
    if (showing.seating === 'solo') casino.play.clocks.shown(showing.id, showing.clocks, sentAt);
  }

  async function finish(): Promise<void> {
    onDone();
    void stop();
    await message.forget();
  }

  function redraw(): void {
    changes += 1;
    loop.request();
  }

  function resend(): void {
    message.forgetShown();
    redraw();
  }

  function dropNotice(): void {
    notice = undefined;
    redraw();
  }

  /** A clock counts only if the panel asked for its deadline, so that the other seats' clocks cost it no edits. */
  function looksDifferent(before: ViewerTable, after: ViewerTable): boolean {
    const lookOf = ({ status, seatView, clocks }: ViewerTable): unknown[] => [
      status,
      clocks.filter(({ key }) => clocksShown.has(key)),
      seatView,
    ];
    return before !== after && !isDeepStrictEqual(lookOf(before), lookOf(after));
  }

  function tableChanged(next: ViewerTable): void {
    if (isResting()) return;
    const isDifferent = looksDifferent(table, next);
    const turnOn = (at: ViewerTable): number | undefined =>
      at.clocks.find(({ turnOf }) => turnOf === memberId)?.startedSeq;
    const isUrgent = !isSeated(next, memberId) || (turnOn(next) !== undefined && turnOn(next) !== turnOn(table));
    // Nobody announces what another process's step has paid.
    const chipsAt = (at: ViewerTable): Chips | undefined => at.seats.find((seat) => seat.playerId === memberId)?.chips;
    if (chipsAt(next) !== chipsAt(table)) shownWallet.forget();
    table = next;
    if (!isDifferent) return;
    if (isUrgent || time.elapsed() >= noticeUntil) notice = undefined;
    if (notice) cancelNotice ??= time.after(noticeUntil - time.elapsed(), dropNotice);
    redraw();
  }

  async function stop(): Promise<void> {
    stopWatching();
    cancelNotice?.();
    cancelExpiry?.();
    await loop.stop();
    message.stop();
    animator.stop();
    attachments.stop();
  }

  return {
    token: message.token,
    isUnder: message.isUnder,
    isResting,
    walletChanged() {
      shownWallet.forget();
      if (!isResting()) redraw();
    },
    show(next, nextToken, asked) {
      if (next.seq > table.seq) table = next;
      shownWallet.forget();
      message.use(nextToken, asked.origin);
      layout = asked.layout ?? layout;
      animator.pressed(asked.justDid);
      notice = asked.notice;
      noticeUntil = time.elapsed() + NOTICE_MS;
      cancelNotice?.();
      cancelNotice = undefined;
      cancelExpiry?.();
      cancelExpiry = time.after(TOKEN_EXPIRING_MS - message.ageMs() + 1, redraw);
      redraw();
    },
    async remove() {
      await stop();
      await message.remove();
    },
    stop,
  };
}
