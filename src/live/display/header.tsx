import type { JSX } from 'preact';
import { drawChip } from '../../render/chips.ts';
import { drawCroupier } from '../../render/portraits.ts';
import { freeChairs } from '../chairs.ts';
import type { Display, ListedSeat } from '../scene.ts';
import type { Visit } from '../visit.ts';
import { useClock } from './clock.ts';
import { Facts, Fitted, Icon, MoveButton, Picture } from './parts.tsx';

const MIDDLE = { x: 50, y: 50 };

/** The table's plaque, the croupier with the call and the fuse, and who is at the table. */
export function Header({ visit, display }: { visit: Visit; display: Display }): JSX.Element {
  const { t, sight, layout } = visit.room;
  const round = t('tables.round', { round: sight.roundId });
  return (
    <header>
      {layout === 'wide' && (
        <section class="plaque terms">
          <h1>
            <Fitted>{`${sight.name} · ${display.title}`}</Fitted>
          </h1>
          <Facts facts={display.terms} />
        </section>
      )}
      <section class="plaque croupier" key={layout}>
        <Picture shows="croupier" draw={(pen) => drawCroupier(pen, MIDDLE, 48)} />
        {layout === 'wide' && <p class="round">{round}</p>}
        <h2>
          <Fitted>{display.call}</Fitted>
        </h2>
        <Fuse visit={visit} clockKey={display.clockKey} />
      </section>
      {display.seats ? (
        <Seats visit={visit} seats={display.seats} />
      ) : (
        layout === 'tall' && (
          <h1 class="strip">
            <Fitted>{`${display.title} · ${round}`}</Fitted>
          </h1>
        )
      )}
    </header>
  );
}

/** It lies unlit while no clock runs. */
function Fuse({ visit, clockKey }: { visit: Visit; clockKey: Display['clockKey'] }): JSX.Element {
  const clock = useClock(visit, clockKey);
  return (
    <>
      <div class={`fuse ${clock ? 'lit' : ''}`}>
        <div class="rope" style={{ width: `${(clock?.share ?? 1) * 100}%` }} />
      </div>
      {clock && (
        <p class="seconds" role="timer">
          {visit.room.t('live.seconds', { seconds: clock.seconds })}
        </p>
      )}
    </>
  );
}

function Seats({ visit, seats }: { visit: Visit; seats: ListedSeat[] }): JSX.Element {
  const { t, you, layout, act, sight } = visit.room;
  const [free] = freeChairs({ seats });
  const chip = (index: number): JSX.Element => (
    <Picture shows={`${index}`} draw={(pen) => drawChip(pen, { ...MIDDLE, y: 47, size: 88 }, index)} />
  );
  return (
    <section class="seats">
      <h3>{t('live.seats.heading')}</h3>
      <ul>
        {seats.map(({ index, player, amount, isReady }) => (
          <li key={index} class={player.id === you.id ? 'own' : ''}>
            {chip(index)}
            <bdi class="name">{player.name}</bdi>
            <span class="amount">{amount}</span>
            <span class="state">
              {isReady && <Icon name="tick" />}
              <span>{isReady ? t('betting.buttons.ready') : player.id === you.id && t('live.seats.you')}</span>
            </span>
          </li>
        ))}
      </ul>
      {free !== undefined && layout === 'wide' && (
        <MoveButton
          visit={visit}
          kind="open"
          move={{
            label: t('live.seats.open'),
            isEnabled: sight.seatView === null,
            run: () => void act({ type: 'join', chair: free }),
          }}
        >
          {chip(free)}
          <Fitted>{t('live.seats.open')}</Fitted>
        </MoveButton>
      )}
    </section>
  );
}
