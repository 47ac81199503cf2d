// One member's visit: what the server has said so far, and the scene that shows it.
import type { Player, Refusal } from '../games/game.ts';
import type { Translator } from '../i18n/translator.ts';
import type { Sight } from '../web/live/protocol.ts';
import type { Answer, Connection } from './connection.ts';
import { createPresser, type Press } from './keys.ts';
import type { Layout } from './layout.ts';
import type { Move, OpenScene, Room, Scene } from './scene.ts';
import { createSpeaker } from './sound.ts';
import { createTimeline } from './timeline.ts';

/** A refusal or other news, in the form of an answer's `words`. */
export interface Notice {
  words: string;
  moves: Move[];
}

export interface Visit {
  readonly room: Room;
  readonly scene: Scene;
  readonly notice: Notice | null;
  readonly isMuted: boolean;
  /** When the newest sight came, by `performance.now`. Its clocks count from then. */
  readonly seenAt: number;
  see(sight: Sight): void;
  press(move: Move, press: Press): void;
  dismissNotice(): void;
  toggleMute(): void;
  wakeSound(): void;
}

export interface VisitNeeds {
  t: Translator;
  you: Player;
  connection: Connection;
  openScene: OpenScene;
  layout(): Layout;
  refresh(): void;
}

const MUTED = 'baize.muted';
const WATCHERS_VOLUME = 0.4;
/** A notice without buttons stays for long enough to be read slowly. */
const readingMs = (words: string): number => 2500 + words.length * 50;

export function openVisit({ t, you, connection, openScene, layout, refresh }: VisitNeeds, first: Sight): Visit {
  const [speaker, timeline, press] = [createSpeaker(), createTimeline(refresh), createPresser()];
  let [sight, seenAt] = [first, performance.now()];
  let isMuted = localStorage.getItem(MUTED) !== null;
  let notice: Notice | null = null;
  let noticeTimer: number | undefined;

  const room: Room = {
    get t() {
      return sight.currency === null ? t : t.naming(sight.currency);
    },
    get sight() {
      return sight;
    },
    get layout() {
      return layout();
    },
    ...{ you, timeline, refresh, sound: speaker },
    act: (action, moment) => answered(connection.ask({ type: 'act', tableId: sight.tableId, action, moment })),
    holdClock(clockKey) {
      // Nobody is watching a hidden page, and its timers run late.
      if (document.hidden) return () => {};
      connection.tell({ type: 'showing', clockKey });
      return () => connection.tell({ type: 'shown', clockKey });
    },
  };
  let scene = openScene(room);

  async function answered(asking: Promise<Answer | null>): Promise<Refusal | null> {
    show(null);
    const answer = await asking;
    if (answer?.words) show(answer.words, answer.refusal ? followUpsTo(answer.refusal) : []);
    refresh();
    return answer ? answer.refusal : { refused: 'unanswered' };
  }

  function followUpsTo(refusal: Refusal): Move[] {
    const offers = 'needed' in refusal ? sight.freeChips : [];
    const collecting = offers.map(({ source, label }) => ({
      label,
      run: () => void answered(connection.ask({ type: 'collect', source })),
    }));
    return [...collecting, ...(scene.followUps?.(refusal) ?? [])];
  }

  function show(words: string | null, moves: Move[] = []): void {
    clearTimeout(noticeTimer);
    notice = words === null ? null : { words, moves };
    if (words !== null && moves.length === 0) noticeTimer = setTimeout(dismissNotice, readingMs(words));
  }

  function dismissNotice(): void {
    show(null);
    refresh();
  }

  function setVolume(): void {
    speaker.setVolume(isMuted ? 0 : sight.volume * (sight.seatView === null ? WATCHERS_VOLUME : 1));
  }

  setVolume();
  show(first.notice ?? first.departure);
  return {
    room,
    get scene() {
      return scene;
    },
    get notice() {
      return notice;
    },
    get isMuted() {
      return isMuted;
    },
    get seenAt() {
      return seenAt;
    },
    see(next) {
      const before = sight;
      [sight, seenAt] = [next, performance.now()];
      setVolume();
      for (const news of ['notice', 'departure'] as const)
        if (next[news] && next[news] !== before[news]) show(next[news]);
      if (next.tableId === before.tableId) return scene.update(before);
      timeline.clear();
      scene = openScene(room);
    },
    press(move, how) {
      press(move, how);
      refresh();
    },
    dismissNotice,
    toggleMute() {
      isMuted = !isMuted;
      if (isMuted) localStorage.setItem(MUTED, 'yes');
      else localStorage.removeItem(MUTED);
      setVolume();
      speaker.wake();
    },
    wakeSound: speaker.wake,
  };
}
