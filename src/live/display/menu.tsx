import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { keyCap } from '../keys.ts';
import type { Display, Hint, Move } from '../scene.ts';
import type { Visit } from '../visit.ts';
import { Hints } from './dock.tsx';
import { Facts, MoveButton } from './parts.tsx';

interface MenuProps {
  visit: Visit;
  display: Display;
  mute: Move;
  leave: Move;
  close(): void;
}

/** The table's terms, the moves that are seldom needed, and every key. */
export function Menu({ visit, display, mute, leave, close }: MenuProps): JSX.Element {
  const { t, sight } = visit.room;
  const { moves, moreMoves = [], hints, rack, slider } = display;
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => dialog.current?.showModal(), []);

  const keys: Hint[] = [
    ...hints,
    ...(rack || slider ? [{ keys: '+ −', does: slider?.name ?? t('live.hints.chip') }] : []),
    ...[...moves, ...moreMoves, mute].flatMap(({ key, label }) => (key ? { keys: keyCap(t, key), does: label } : [])),
    { keys: keyCap(t, 'Backspace'), does: t('live.hints.leave') },
    { keys: 'F1', does: t('live.menu.keys') },
  ];
  const closing = (move: Move): Move => ({
    ...move,
    run() {
      close();
      move.run();
    },
  });
  return (
    <dialog ref={dialog} onClose={close} aria-labelledby="menu-title">
      <h2 id="menu-title">{`${sight.name} · ${display.title}`}</h2>
      <div class="choices">
        <MoveButton visit={visit} move={{ label: t('live.menu.back'), isMain: true, run: close }} />
        {[...moreMoves, leave].map((move) => (
          <MoveButton key={move.label} visit={visit} move={closing(move)} />
        ))}
      </div>
      <Facts facts={display.terms} />
      <h3>{t('live.menu.keys')}</h3>
      <Hints hints={merged(keys)} />
    </dialog>
  );
}

/** Keys that do the same share a line. */
const merged = (hints: Hint[]): Hint[] =>
  [...new Set(hints.map(({ does }) => does))].map((does) => ({
    does,
    keys: hints.flatMap((hint) => (hint.does === does ? hint.keys : [])).join(' / '),
  }));
