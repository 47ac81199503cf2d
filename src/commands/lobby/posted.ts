import { hash } from 'node:crypto';
import type { PostedLobby } from '../../casino/lobbies.ts';
import { failureOf, isChannelDeleted, isRefused, withRetries } from '../../discord/failures.ts';
import { type Frame, fingerprintOf } from '../../discord/frame.ts';
import type { Pressed, Slash } from '../../discord/interaction.ts';
import { editKept } from '../../discord/kept-message.ts';
import { channel } from '../../discord/markdown.ts';
import { discard } from '../../discord/painter/needs.ts';
import { postingProblem } from '../../discord/permissions.ts';
import { postOnce } from '../../discord/posting.ts';
import { translatorOf } from '../../discord/voice.ts';
import type { Chore } from '../../platform/chores.ts';
import { MINUTE_MS, SECOND_MS } from '../../platform/time.ts';
import type { Place } from '../../tables/table.ts';
import { type Services, subcommand } from '../command.ts';
import { AFTER_REFUSAL_MS } from '../notices/delivery.ts';
import { type Report, reporting } from '../staff/announce.ts';
import type { StaffContext, Subcommand } from '../staff-command.ts';
import { lobbyFrame } from './frame.ts';

type LobbyNeeds = Pick<Services, 'api' | 'casino' | 'catalogue' | 'games' | 'painting' | 'time' | 'log'>;

/** Discord allows about three edits in 20 s to a channel's messages that are over an hour old. */
export const REFRESH_MS = 15 * SECOND_MS;
/** This catches what no member or table of this process caused, such as an import at the command line. */
export const UNPROMPTED_MS = 60 * MINUTE_MS;
/** This keeps lobbies to under a tenth of the bot's 50 requests a second. */
const MOST_IN_ONE_RUN = 50;

const hashOf = (frame: Frame): string => hash('sha256', fingerprintOf(frame));

async function postedFrame({ casino, catalogue, games }: LobbyNeeds, place: Place): Promise<Frame> {
  const t = translatorOf(catalogue, await casino.voiceIn(place.guildId));
  return lobbyFrame({ casino, games, t }, place, await casino.lobbies.richest(place.guildId));
}

/** Posts a lobby for good, in place of any that the channel has. */
export async function postLobby(
  interaction: Slash | Pressed,
  context: StaffContext<'admin'>,
  place: Place = context.caller,
): Promise<Report> {
  const { api, casino, staff, t } = context;
  const { guildId, channelId, homeChannelId } = place;
  const { elsewhere } = await casino.lobbies.view(place);
  if (elsewhere?.length === 0) return t('tables.refused.channelsDeleted');
  if (elsewhere) return t('lobby.post.wrongChannel', { channels: t.list(elsewhere.map(channel), 'or') });
  // An interaction tells of the bot's permissions only in its own channel.
  const problem = channelId === interaction.channelId && (await postingProblem(api, interaction));
  if (problem) return problem(t);

  const frame = await postedFrame(context, place);
  const key = `lobby:${interaction.id}`;
  const message = await withRetries(() => postOnce(api, { guildId, channelId, key }, frame)).catch((error: unknown) => {
    if (failureOf(error).kind !== 'placeGone') throw error;
  });
  if (!message) return t('lobby.post.refused', { channel: channel(channelId) });

  const lobby = { channelId, homeChannelId, messageId: message.id, shown: hashOf(frame) };
  const { record, replacedId } = await casino.lobbies.keep(staff, lobby);
  if (replacedId) await discard(context, { channelId, messageId: replacedId });
  return { words: t('lobby.post.done', { channel: channel(channelId) }), record };
}

export const lobbySubcommand: Subcommand<'admin'> = {
  define: (t) => subcommand('lobby', t('lobby.post.description')),
  run: reporting(postLobby),
};

/** Keeps posted lobbies current. A quiet server's are seldom read, and one is edited only if it would look different. */
export function lobbyKeeping(needs: LobbyNeeds): Chore {
  const { api, casino, painting, time, log } = needs;
  const stirred = new Set<string>();
  /** By message id. A lobby that is missing here has not been looked at since the start. */
  let plans = new Map<string, { dueAt: number; quietUntil: number }>();

  async function refresh(lobby: PostedLobby): Promise<void> {
    const frame = await postedFrame(needs, lobby);
    if (hashOf(frame) === lobby.shown) return;
    // An edit that seems to fail may still land, so until it is known to have, the message could show anything.
    await casino.lobbies.markShown(lobby, '');
    if (await editKept(api, lobby, frame)) return casino.lobbies.markShown(lobby, hashOf(frame));
    // Deleting a lobby is how an admin takes it down, so it is not posted again.
    return casino.lobbies.forget(lobby);
  }

  async function tryToRefresh(lobby: PostedLobby): Promise<void> {
    const now = time.elapsed();
    const plan = { dueAt: now + UNPROMPTED_MS, quietUntil: now };
    plans.set(lobby.messageId, plan);
    try {
      await refresh(lobby);
    } catch (error) {
      if (isChannelDeleted(error)) return casino.lobbies.forget(lobby);
      if (isRefused(error) || failureOf(error).kind === 'threadArchived') plan.quietUntil += AFTER_REFUSAL_MS;
      else plan.dueAt = now;
      log.warn({ error, guildId: lobby.guildId }, 'a lobby could not be brought up to date');
    }
  }

  async function refreshAll(): Promise<void> {
    const posted = await casino.lobbies.posted();
    const now = time.elapsed();
    const planned = posted.map((lobby) => {
      const { dueAt, quietUntil } = plans.get(lobby.messageId) ?? { dueAt: now, quietUntil: now };
      const soonest = stirred.has(lobby.guildId) ? Math.max(now, quietUntil) : dueAt;
      return { lobby, plan: { dueAt: Math.min(dueAt, soonest), quietUntil } };
    });
    stirred.clear();
    plans = new Map(planned.map(({ lobby, plan }) => [lobby.messageId, plan]));
    const due = planned.filter(({ plan }) => plan.dueAt <= now).toSorted((a, b) => a.plan.dueAt - b.plan.dueAt);
    for (const { lobby } of due.slice(0, MOST_IN_ONE_RUN)) await tryToRefresh(lobby);
  }

  const stir = (guildId: string): void => void stirred.add(guildId);
  casino.play.watchAll(({ guildId }) => stir(guildId));
  casino.tournaments.watchAll(({ guildId }) => stir(guildId));
  casino.onWalletChange(({ guildId }) => stir(guildId));
  casino.onServerChange(stir);
  return { name: 'lobbies', everyMs: REFRESH_MS, run: () => painting.track(refreshAll()) };
}
