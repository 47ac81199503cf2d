import { textOf } from '../../scripts/harness/crowd.ts';
import { FIRST_RESPONSE_MS } from '../../src/sandbox/interactions.ts';
import type { Sandbox } from '../../src/sandbox/sandbox.ts';
import { flatten } from '../../src/sandbox/validate/components.ts';
import type { Interaction, Message } from '../../src/sandbox/world.ts';
import { percentile } from '../targets.ts';

export interface Lap {
  presses: number;
  /** At the 99th percentile. A press that got none counts as Infinity. */
  acknowledgedMs: number;
  onScreenMs: number;
  /** Shares, from 0 to 1. */
  unacknowledged: number;
  busy: number;
  framesInText: number;
  frames: number;
  /** The presses that took longest to show, with their times. */
  slowest: string[];
  rateLimited: number;
}

interface Timing {
  /** The command, or the game, message and verb of the button. */
  what: string;
  at: number;
  acknowledgedAt?: number;
  shownAt?: number;
  /** The first frame after the acknowledgement that came by the channel's route, which a painter may fall back to. */
  channelFrameAt?: number;
  isBusy?: boolean;
}

const delayOf = ({ at, shownAt, channelFrameAt }: Timing): number =>
  (shownAt ?? channelFrameAt ?? Number.POSITIVE_INFINITY) - at;

export interface Stopwatch {
  start(interaction: Interaction): void;
  /** The figures for presses since the last lap. Those of the last few seconds are left for the next. */
  lap(): Lap;
}

/**
 * Times presses as the stand-in sees them. A press is on screen at the first message sent or edited through its own
 * token, which the bot uses only after the commit.
 */
export function createStopwatch({ world, rest }: Sandbox): Stopwatch {
  const timings = new Map<string, Timing>();
  const latestIn = new Map<string, Timing>();
  let counts = { frames: 0, framesInText: 0, rateLimited: 0 };

  world.events.on('responded', ({ token, response, originalId }) => {
    const timing = timings.get(token);
    if (!timing) return;
    timing.acknowledgedAt = performance.now();
    if (response?.type !== 4) return;
    timing.isBusy = textOf(world.messages.get(originalId ?? '')).includes('busy');
    timing.shownAt = timing.acknowledgedAt;
  });
  rest.observe(({ method, path, status, json }) => {
    if (status === 429) counts.rateLimited += 1;
    const [, route, channelId = '', token = ''] = path.split('/');
    if (status >= 300 || method === 'DELETE' || (route !== 'webhooks' && route !== 'channels')) return;
    const timing = route === 'webhooks' ? timings.get(token) : latestIn.get(channelId);
    if (timing?.acknowledgedAt) timing[route === 'webhooks' ? 'shownAt' : 'channelFrameAt'] ??= performance.now();
    const { components = [], attachments = [] } = (json ?? {}) as Partial<Message>;
    if (!flatten(components).some(({ custom_id }) => custom_id?.includes(':table:'))) return;
    counts.frames += 1;
    if (attachments.length === 0) counts.framesInText += 1;
  });

  return {
    start({ token, channel, data }) {
      const [, game, , surface, , , verb] = `${data.custom_id}`.split(':');
      const timing = { what: data.name ?? `${game} ${surface} ${verb}`, at: performance.now() };
      timings.set(token, timing);
      latestIn.set(channel.id, timing);
    },
    lap() {
      const ripe = [...timings].filter(([, { at }]) => at < performance.now() - 2 * FIRST_RESPONSE_MS);
      for (const [token] of ripe) timings.delete(token);
      const all = ripe.map(([, timing]) => timing);
      const share = (holds: (timing: Timing) => unknown): number => all.filter(holds).length / all.length;
      const { frames, framesInText, rateLimited } = counts;
      counts = { frames: 0, framesInText: 0, rateLimited: 0 };
      return {
        presses: all.length,
        acknowledgedMs: percentile(
          all.map(({ at, acknowledgedAt }) => (acknowledgedAt ?? Number.POSITIVE_INFINITY) - at),
          99,
        ),
        onScreenMs: percentile(all.map(delayOf), 99),
        unacknowledged: share((timing) => !timing.acknowledgedAt),
        busy: share((timing) => timing.isBusy),
        framesInText: framesInText / frames,
        frames,
        slowest: all
          .toSorted((a, b) => delayOf(b) - delayOf(a))
          .slice(0, 12)
          .map((timing) => `${timing.what} ${delayOf(timing).toFixed(0)}`),
        rateLimited,
      };
    },
  };
}
