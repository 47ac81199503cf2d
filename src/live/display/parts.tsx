// The small pieces from which the display is built.
import type { ComponentChildren, CSSProperties, JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Pen } from '../../render/canvas.ts';
import { keyCap } from '../keys.ts';
import type { Fact, Move } from '../scene.ts';
import type { Visit } from '../visit.ts';

interface MoveButtonProps {
  visit: Visit;
  move: Move;
  kind?: string;
  style?: CSSProperties;
  onContextMenu?(event: Event): void;
  /** It is shown in place of the label, which a screen reader still reads. */
  children?: ComponentChildren;
}

export function MoveButton({ visit, move, kind = 'move', children, ...more }: MoveButtonProps): JSX.Element {
  const { label, key, icon, isEnabled, isMain, isOn } = move;
  return (
    <button
      type="button"
      class={`${kind} ${isMain ? 'main' : ''}`}
      // A disabled button would drop the focus, and a screen reader would lose its place.
      aria-disabled={isEnabled === false}
      aria-pressed={isOn}
      aria-label={label}
      aria-keyshortcuts={key}
      title={children ? label : undefined}
      // After a click, Enter and Space still belong to the felt.
      onMouseDown={(event) => event.preventDefault()}
      onClick={({ detail, clientX: x, clientY: y }) => visit.press(move, detail === 0 ? 'Enter' : { x, y })}
      {...more}
    >
      {children ?? (
        <>
          {key && <kbd>{keyCap(visit.room.t, key)}</kbd>}
          {icon && <Icon name={icon} />}
          <Fitted>{label}</Fitted>
        </>
      )}
    </button>
  );
}

const ICONS = {
  undo: 'M8 4L3 9l5 5M3 9h11a5.5 5.5 0 0 1 0 11H8',
  cross: 'M5 5l14 14M19 5L5 19',
  tick: 'M3 13l6 6L21 5',
  sound: 'M3 10v4h4l5 4V6l-5 4zM16 9a4 4 0 0 1 0 6M19 6a8 8 0 0 1 0 12',
  muted: 'M3 10v4h4l5 4V6l-5 4zM16 9l6 6M22 9l-6 6',
  menu: 'M4 6h16M4 12h16M4 18h16',
};

export const Icon = ({ name }: { name: keyof typeof ICONS }): JSX.Element => (
  <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
    <path d={ICONS[name]} />
  </svg>
);

/** Below this share of its size, text is cut short instead. */
const SMALLEST_SHARE = 0.62;

/** One line, which is made smaller if it would not fit. Some languages take twice as many letters as others. */
export function Fitted({ children }: { children: string }): JSX.Element {
  const line = useRef<HTMLSpanElement>(null);
  useLayoutEffect(() => {
    const span = line.current;
    if (!span) return;
    span.style.fontSize = '';
    // `scrollWidth` is rounded, and a line that is too wide by a part of a pixel loses its last letters all the same.
    const words = document.createRange();
    words.selectNodeContents(span);
    // A line that shrinks may be given less room by its row, so it is measured again.
    for (let size = 1; size > SMALLEST_SHARE; ) {
      const share = span.getBoundingClientRect().width / words.getBoundingClientRect().width;
      if (!(share < 0.9999)) break;
      size = Math.max(SMALLEST_SHARE, size * share * 0.98);
      span.style.fontSize = `${size}em`;
    }
  }, [children]);
  return (
    <span class="fitted" ref={line}>
      {children}
    </span>
  );
}

export const Facts = ({ facts }: { facts: Fact[] }): JSX.Element => (
  <dl class="facts">
    {facts.map(({ name, value }) => (
      <div key={name}>
        <dt>
          <Fitted>{name}</Fitted>
        </dt>
        <dd>
          <Fitted>{value}</Fitted>
        </dd>
      </div>
    ))}
  </dl>
);

/** A small picture is drawn in a square of this many units, and its style sheet gives its size. */
export const PICTURE_SIZE = 100;
const PICTURE_PIXELS = 200;

/** It is drawn again only when `shows` changes. */
export function Picture({ shows, draw }: { shows: string; draw(pen: Pen): void }): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    const pen = canvas.current?.getContext('2d');
    if (!pen) return;
    pen.setTransform(PICTURE_PIXELS / PICTURE_SIZE, 0, 0, PICTURE_PIXELS / PICTURE_SIZE, 0, 0);
    pen.clearRect(0, 0, PICTURE_SIZE, PICTURE_SIZE);
    draw(pen);
  }, [shows]);
  return <canvas class="picture" ref={canvas} width={PICTURE_PIXELS} height={PICTURE_PIXELS} />;
}
