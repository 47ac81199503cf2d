import type { JSX } from 'preact';
import { drawAmountChip } from '../../render/chips.ts';
import { chipText } from '../betting.ts';
import type { Display, Hint, Label, Rack, Slider } from '../scene.ts';
import type { Visit } from '../visit.ts';
import { NoticeSlip, ResultSlip } from './notices.tsx';
import { Facts, Fitted, MoveButton, Picture } from './parts.tsx';

/** A wide screen has two columns of this many rows for hints and moves. */
const ROWS = 4;

/** What lies below the felt: the label, the wallet with the rack or the slider, and the moves. */
export function Dock(props: { visit: Visit; display: Display; status: string | null }): JSX.Element {
  const { visit, display, status } = props;
  const { t, sight, layout } = visit.room;
  const { rack, slider, moves, slip, purse } = display;
  const wallet = { name: t('live.wallet'), value: t.number(display.wallet ?? sight.wallet) };
  const isWide = layout === 'wide';
  const notice = status === null ? visit.notice : { words: status, moves: [] };
  // On a phone, the first of many moves take the place of the rack.
  const spilled = isWide || rack || slider || moves.length <= ROWS ? 0 : Math.floor(moves.length / 2);
  const buttons = moves.map((move, index) => <MoveButton key={`${index}/${moves.length}`} visit={visit} move={move} />);
  return (
    <footer key={layout}>
      <LabelCard label={display.label} />
      <section class="plaque purse">
        <Facts facts={[wallet, ...purse.slice(0, isWide ? 2 : 1)]} />
        {slider ? <AmountSlider {...{ visit, slider }} /> : rack && <ChipRack {...{ visit, rack }} />}
        {spilled > 0 && <div class="moves spilled">{buttons.slice(0, spilled)}</div>}
      </section>
      <section class="plaque moves">
        {isWide && moves.length <= ROWS && display.hints.length > 0 && <Hints hints={display.hints.slice(0, ROWS)} />}
        {buttons.slice(spilled)}
      </section>
      {notice ? <NoticeSlip {...{ visit, notice }} /> : slip && <ResultSlip {...{ visit, slip }} />}
    </footer>
  );
}

export const Hints = ({ hints }: { hints: Hint[] }): JSX.Element => (
  <dl class="hints">
    {hints.map(({ keys, does }) => (
      <div key={keys}>
        <dt>
          <kbd>{keys}</kbd>
        </dt>
        <dd>
          <Fitted>{does}</Fitted>
        </dd>
      </div>
    ))}
  </dl>
);

const LabelCard = ({ label: { title, badge, details, prompt } }: { label: Label }): JSX.Element => (
  <section class="label" role="status">
    <div key={`${title} ${badge}`}>
      <h3>
        <Fitted>{title}</Fitted>
      </h3>
      {badge && <p class="badge">{badge}</p>}
    </div>
    <p key={`${details} ${prompt}`}>
      {details.map((detail) => (
        <Fitted key={detail}>{detail}</Fitted>
      ))}
      {prompt && (
        <em>
          <Fitted>{prompt}</Fitted>
        </em>
      )}
    </p>
  </section>
);

function ChipRack({ visit, rack }: { visit: Visit; rack: Rack }): JSX.Element {
  const { t, sound } = visit.room;
  return (
    <div class="rack">
      {rack.chips.map((chip) => (
        <MoveButton
          key={chip}
          visit={visit}
          kind="chip"
          move={{
            label: t('betting.panel.chip', { chip }),
            isOn: chip === rack.inHand,
            isRepeatable: true,
            run() {
              rack.pick(chip);
              sound.play('chip', 0.3);
            },
          }}
        >
          <Picture
            shows={`${rack.seat}`}
            draw={(pen) => drawAmountChip(pen, { x: 50, y: 48, size: 90 }, rack.seat, chipText(t, chip))}
          />
        </MoveButton>
      ))}
    </div>
  );
}

function AmountSlider({ visit, slider }: { visit: Visit; slider: Slider }): JSX.Element {
  const { t, refresh } = visit.room;
  const { name, stops, value } = slider;
  return (
    <label class="slider">
      <span>{name}</span>
      <b>{t.number(value)}</b>
      <input
        type="range"
        aria-label={name}
        aria-valuetext={t.number(value)}
        max={stops.length - 1}
        value={stops.findLastIndex((stop) => stop <= value)}
        onInput={({ currentTarget }) => {
          slider.set(stops[currentTarget.valueAsNumber] ?? value);
          refresh();
        }}
      />
    </label>
  );
}
