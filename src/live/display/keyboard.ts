import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { keyOf, stepAmount } from '../keys.ts';
import type { Display, Move } from '../scene.ts';
import type { Visit } from '../visit.ts';

interface Keyboard {
  visit: Visit;
  display: Display;
  pageMoves: Move[];
  leave: Move;
  isMenuOpen: boolean;
}

const HOLD_TO_LEAVE_MS = 1000;
/** A touchpad sends many small steps where a mouse's wheel sends one notch. */
const WHEEL_STEP_MS = 120;

/** Listens to the keys and the mouse's wheel. It returns whether Backspace is being held down to leave. */
export function useKeyboard(keyboard: Keyboard): boolean {
  const newest = useRef(keyboard);
  newest.current = keyboard;
  const [isLeaving, setLeaving] = useState(false);

  useLayoutEffect(() => {
    let leaveTimer: number | undefined;
    let steppedAt = 0;

    function letGo(): void {
      clearTimeout(leaveTimer);
      setLeaving(false);
    }

    function keyDown(event: KeyboardEvent): void {
      const { visit, leave } = newest.current;
      if (event.ctrlKey || event.metaKey || event.altKey) return;
      visit.wakeSound();
      if (event.key === 'Backspace' && !event.repeat && leave.isEnabled) {
        setLeaving(true);
        leaveTimer = setTimeout(() => {
          letGo();
          leave.run();
        }, HOLD_TO_LEAVE_MS);
      } else if (handleKey(event, newest.current)) event.preventDefault();
      visit.room.refresh();
    }

    function wheel({ deltaY, ctrlKey, target }: WheelEvent): void {
      const isScrolling = target instanceof Element && target.closest('dialog, .slip');
      if (deltaY === 0 || ctrlKey || isScrolling || performance.now() - steppedAt < WHEEL_STEP_MS) return;
      steppedAt = performance.now();
      stepAmount(newest.current.display, deltaY < 0 ? 1 : -1);
      newest.current.visit.room.refresh();
    }

    const listening = new AbortController();
    addEventListener('keydown', keyDown, listening);
    addEventListener('keyup', ({ key }) => key === 'Backspace' && letGo(), listening);
    addEventListener('blur', letGo, listening);
    addEventListener('wheel', wheel, listening);
    return () => listening.abort();
  }, []);
  return isLeaving;
}

/** Returns whether the key had a use here. */
function handleKey(event: KeyboardEvent, { visit, display, pageMoves, isMenuOpen }: Keyboard): boolean {
  const key = keyOf(event);
  // A button or the slider that has the focus keeps the keys that work it.
  if (event.target instanceof HTMLButtonElement && ['Enter', 'Space'].includes(key)) return false;
  if (event.target instanceof HTMLInputElement && key.startsWith('Arrow')) return false;

  const { moves, moreMoves = [], targets = [] } = display;
  const offered = isMenuOpen ? [] : [...(visit.notice?.moves ?? []), ...moves, ...moreMoves, ...targets];
  const withKey = [...pageMoves, ...offered].filter((move) => move.key === key);
  const move = withKey.find(({ isEnabled }) => isEnabled !== false) ?? withKey[0];
  if (move && !event.repeat) visit.press(move, key);
  if (move || isMenuOpen) return move !== undefined;

  if (key === 'Escape') {
    visit.dismissNotice();
    display.slip?.dismiss();
  } else if (key === '+' || key === '-') stepAmount(display, key === '+' ? 1 : -1);
  else if (visit.scene.key?.(key, event.repeat)) document.getElementById('felt')?.focus();
  else return false;
  return true;
}
