import type { CSSProperties, JSX, TargetedPointerEvent } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Pen } from '../../render/canvas.ts';
import type { Box } from '../../render/shapes.ts';
import { FELT, type Fit } from '../layout.ts';
import type { Display, FeltPointer } from '../scene.ts';
import type { Visit } from '../visit.ts';
import { useClock } from './clock.ts';
import { MoveButton } from './parts.tsx';

/** More pixels than this to a unit of the stage cannot be seen, and would slow a phone's drawing. */
const MOST_PIXELS_WIDE = { tall: 1170, wide: 2880 };

const placedAt = ({ x, y, width, height }: Box): CSSProperties => ({
  left: `${x}px`,
  top: `${y}px`,
  width: `${width}px`,
  height: `${height}px`,
});

/** Two canvases, one for what rests and one for what moves, with the scene's targets over them. */
export function Felt({ visit, display, fit }: { visit: Visit; display: Display; fit: Fit }): JSX.Element {
  const { scene, room } = visit;
  const [backdrop, play] = [useRef<HTMLCanvasElement>(null), useRef<HTMLCanvasElement>(null)];
  const box = FELT[fit.layout];
  const width = Math.round(Math.min(MOST_PIXELS_WIDE[fit.layout], box.width * fit.scale * devicePixelRatio));
  const pixels = { width, height: Math.round((box.height * width) / box.width) };

  function paint(canvas: HTMLCanvasElement | null, draw: (pen: Pen) => void): void {
    const pen = canvas?.getContext('2d');
    if (!pen) return;
    const zoom = width / box.width;
    pen.clearRect(0, 0, pixels.width, pixels.height);
    pen.save();
    pen.setTransform(zoom, 0, 0, zoom, -box.x * zoom, -box.y * zoom);
    draw(pen);
    pen.restore();
  }

  useLayoutEffect(() => paint(backdrop.current, scene.drawBackdrop), [scene, fit.layout, width]);
  useLayoutEffect(() => {
    let frame = requestAnimationFrame(function next(): void {
      // This is asked first, so that the last frame is drawn after the motion has ended.
      if (room.timeline.isMoving()) frame = requestAnimationFrame(next);
      paint(play.current, scene.draw);
    });
    return () => cancelAnimationFrame(frame);
  });

  function point(kind: FeltPointer['kind'], event: TargetedPointerEvent<HTMLElement>): void {
    if (!scene.pointer || !event.isPrimary) return;
    const { left, top } = event.currentTarget.getBoundingClientRect();
    const at = { x: box.x + (event.clientX - left) / fit.scale, y: box.y + (event.clientY - top) / fit.scale };
    scene.pointer({ kind, at, isTouch: event.pointerType !== 'mouse' });
    room.refresh();
  }

  // A press that began elsewhere, such as on a notice, must not bet as it ends over the felt.
  const isPressed = useRef(false);
  return (
    <>
      <div
        id="felt"
        style={placedAt(box)}
        role="application"
        aria-label={display.felt}
        // biome-ignore lint/a11y/noNoninteractiveTabindex: The felt is worked by keys, which a screen reader passes on only to an application that has the focus.
        tabIndex={0}
        onPointerDown={(event) => {
          // A second finger means a pinch or a palm, and calls the press off.
          isPressed.current = event.isPrimary;
          point('aim', event);
        }}
        onPointerMove={(event) => point('aim', event)}
        onPointerUp={(event) => {
          if (isPressed.current && event.button !== 1) point(event.button === 2 ? 'takeBack' : 'place', event);
          isPressed.current = false;
        }}
        onPointerLeave={(event) => {
          isPressed.current = false;
          point('leave', event);
        }}
        onContextMenu={(event) => event.preventDefault()}
      >
        <canvas ref={backdrop} {...pixels} />
        <canvas ref={play} {...pixels} />
      </div>
      {display.seatClocks?.map((clock) => (
        <SeatClock key={clock.clockKey} visit={visit} {...clock} />
      ))}
      {display.targets?.map((target, index) => (
        <MoveButton
          key={index}
          {...{ visit, move: target, kind: 'target', style: placedAt(target.box) }}
          onContextMenu={(event) => {
            event.preventDefault();
            target.takeBack?.();
          }}
        >
          <span />
        </MoveButton>
      ))}
    </>
  );
}

/** The clock turns red for its last seconds. */
const HURRY_SECONDS = 5;

function SeatClock({ visit, clockKey, box }: { visit: Visit; clockKey: string; box: Box }): JSX.Element | null {
  const clock = useClock(visit, clockKey);
  return (
    clock && (
      <div class={`seat-clock ${clock.seconds <= HURRY_SECONDS ? 'late' : ''}`} style={placedAt(box)}>
        <div style={{ width: `${clock.share * 100}%` }} />
      </div>
    )
  );
}
