import { SnowflakeUtil } from 'discord.js';
import type { TournamentView } from '../../casino/tournaments/interface.ts';
import { failureOf } from '../../discord/failures.ts';
import { fingerprintOf } from '../../discord/frame.ts';
import { editOrPost } from '../../discord/kept-message.ts';
import { type Attempt, repaintLoop } from '../../discord/painter/repaint-loop.ts';
import { NEAR_AN_HOUR_MS } from '../../discord/painter/table-message.ts';
import { translatorOf } from '../../discord/voice.ts';
import { REMINDER_MS } from '../../games/tournament/rules.ts';
import { type Cancel, SECOND_MS } from '../../platform/time.ts';
import { keepEventInStep } from './event.ts';
import { factsOf, hasEnded, type KeptFacts } from './facts.ts';
import { tournamentFrame } from './frame.ts';
import { postNotices } from './mentions.ts';
import type { PaintNeeds } from './needs.ts';

/** Stacks change with every hand, and a table in the same channel needs most of its five writes in five seconds. */
export const BETWEEN_EDITS_MS = { registering: 2 * SECOND_MS, playing: 10 * SECOND_MS };

export interface TournamentPainter {
  guildId: string;
  request(): void;
  messageDeleted(messageId: string): void;
  stop(): Promise<void>;
}

/**
 * Keeps one tournament's message, notices and event in step with it. Each paint reads the stored tournament, so a
 * restart or another process carries on from there. `onDone` is called when all of an ended tournament has been shown.
 */
export function createTournamentPainter(
  needs: PaintNeeds,
  { id, guildId }: TournamentView,
  onDone: () => void,
): TournamentPainter {
  const { casino, catalogue, games, time } = needs;
  const { tournaments } = casino;
  const loop = repaintLoop(needs, id, paint);
  let shown: { messageId: string; fingerprint: string; stage: string; at: number } | undefined;
  let cancelWait: Cancel | undefined;
  let deletions: string[] | undefined;

  async function paint({ isHopeless }: Attempt): Promise<void> {
    const tournament = await tournaments.view(guildId, id);
    if (!tournament) return onDone();
    if (!isHopeless || !hasEnded(tournament)) {
      // A failure of one must not hold up the others.
      const results = await Promise.allSettled([
        showMessage(tournament),
        postNotices(needs, tournament),
        keepEventInStep(needs, tournament),
      ]);
      for (const result of results) if (result.status === 'rejected') throw result.reason;
      if (cancelWait) return;
    }
    await tournaments.markShown(id, tournament.seq);
    if (hasEnded(tournament)) onDone();
  }

  async function showMessage(tournament: TournamentView): Promise<void> {
    const { channelId, status, level, isPaused } = tournament;
    const frame = tournamentFrame(translatorOf(catalogue, tournament), games, tournament);
    const fingerprint = fingerprintOf(frame);
    const storedId = factsOf(tournament).messageId ?? null;
    const isDueForPost = storedId !== null && isTooOld(tournament, storedId, time.now());
    // A change of any of these is shown at once.
    const stage = [status, level?.number, isPaused].join();
    cancelWait?.();
    cancelWait = undefined;
    if (shown?.messageId === storedId && shown.stage === stage && !isDueForPost) {
      if (shown.fingerprint === fingerprint) return;
      const waitMs = shown.at + BETWEEN_EDITS_MS[level ? 'playing' : 'registering'] - time.elapsed();
      if (waitMs > 0) cancelWait = time.after(waitMs, loop.request);
      if (waitMs > 0) return;
    }

    shown = undefined;
    deletions = [];
    try {
      const kept = { guildId, channelId, key: `tournament:${id}`, messageId: storedId, isDueForPost };
      const messageId = await editOrPost(needs, kept, frame);
      if (messageId !== storedId) await tournaments.keep(id, { messageId } satisfies KeptFacts);
      if (deletions.includes(messageId)) loop.request();
      else shown = { messageId, fingerprint, stage, at: time.elapsed() };
    } catch (error) {
      if (failureOf(error).kind !== 'placeGone') throw error;
      if (!hasEnded(tournament)) await tournaments.placeGone(guildId, channelId);
    } finally {
      deletions = undefined;
    }
  }

  return {
    guildId,
    request: loop.request,
    messageDeleted(messageId) {
      // The message may be deleted before Discord's answer to its post or edit has been dealt with.
      deletions?.push(messageId);
      if (messageId !== shown?.messageId) return;
      shown = undefined;
      loop.request();
    },
    async stop() {
      await loop.stop();
      cancelWait?.();
    },
  };
}

/** A message from long before the start has been buried by then, and an hour's age limits a message's edits. */
function isTooOld({ status, startedAt, startsAt }: TournamentView, messageId: string, now: number): boolean {
  const postedAt = SnowflakeUtil.timestampFrom(messageId);
  const start = startedAt ?? startsAt;
  if (status === 'playing' && now - postedAt > NEAR_AN_HOUR_MS) return true;
  const isLive = status === 'registering' || status === 'playing';
  return isLive && start !== null && now >= start - REMINDER_MS && postedAt < start - 2 * REMINDER_MS;
}
