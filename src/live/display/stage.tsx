import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { type Fit, STAGE } from '../layout.ts';
import type { Move } from '../scene.ts';
import type { Visit } from '../visit.ts';
import { Dock } from './dock.tsx';
import { Felt } from './felt.tsx';
import { Header } from './header.tsx';
import { useKeyboard } from './keyboard.ts';
import { Menu } from './menu.tsx';
import { Icon, MoveButton } from './parts.tsx';

/** The whole page while a table is open. */
export function Stage({ visit, fit, isLost }: { visit: Visit; fit: Fit; isLost: boolean }): JSX.Element {
  const { room, scene, isMuted } = visit;
  const { t, sight } = room;
  const display = scene.display();
  const [isMenuOpen, setMenuOpen] = useState(false);
  const mute: Move = { label: t('live.mute'), key: 'M', isOn: isMuted, isRepeatable: true, run: visit.toggleMute };
  const menu: Move = { label: t('live.menu.open'), key: 'F1', run: () => setMenuOpen(!isMenuOpen) };
  const leave: Move = {
    label: t('tables.buttons.leave'),
    isEnabled: sight.seatView !== null,
    run: () => void room.act({ type: 'leave' }),
  };
  const isLeaving = useKeyboard({ visit, display, pageMoves: [mute, menu], leave, isMenuOpen });
  const status = isLost ? t('live.reconnecting') : isLeaving ? t('live.keepHolding') : null;
  const title = `${sight.name} · ${display.title}`;
  useEffect(() => {
    document.title = title;
  }, [title]);

  return (
    <main
      class={`stage ${fit.layout} ${isLost ? 'lost' : ''}`}
      style={{ ...pixels(STAGE[fit.layout]), transform: `translate(-50%, -50%) scale(${fit.scale})` }}
      onPointerUp={visit.wakeSound}
    >
      <Header visit={visit} display={display} />
      <div class="corner">
        <MoveButton visit={visit} move={mute} kind="round">
          <Icon name={isMuted ? 'muted' : 'sound'} />
        </MoveButton>
        <MoveButton visit={visit} move={menu} kind="round">
          <Icon name="menu" />
        </MoveButton>
      </div>
      <Felt visit={visit} display={display} fit={fit} />
      {display.extra}
      <Dock visit={visit} display={display} status={status} />
      <p class="unseen" aria-live="polite" aria-atomic="true">
        {display.announcement ?? display.call}
      </p>
      {isMenuOpen && <Menu {...{ visit, display, mute, leave }} close={() => setMenuOpen(false)} />}
    </main>
  );
}

const pixels = ({ width, height }: { width: number; height: number }) => ({
  width: `${width}px`,
  height: `${height}px`,
});
