// What the page says in whole sentences: a refusal, a result bet by bet, and why there is no table to show.
import type { ComponentChildren, JSX } from 'preact';
import type { Translator } from '../../i18n/translator.ts';
import { drawCroupier } from '../../render/portraits.ts';
import type { Slip } from '../scene.ts';
import type { Notice, Visit } from '../visit.ts';
import { Icon, MoveButton, Picture } from './parts.tsx';

const MARKUP = /(\*\*.+?\*\*|`[^`]+`|<t:\d+(?::\w)?>)/;

/** Shows the little markup that the server's words may hold. All of it becomes text, and none becomes HTML. */
function Words({ t, words }: { t: Translator; words: string }): JSX.Element {
  const dates = new Intl.DateTimeFormat(t.formatLocale, { dateStyle: 'medium', timeStyle: 'short' });
  const parts = words.split(MARKUP).map((part, index): ComponentChildren => {
    if (index % 2 === 0) return part;
    if (part.startsWith('<')) return dates.format(Number.parseInt(part.slice('<t:'.length), 10) * 1000);
    return <b key={index}>{part.replace(/^[*`]+|[*`]+$/g, '')}</b>;
  });
  return <p>{parts}</p>;
}

const CloseButton = ({ visit, close }: { visit: Visit; close(): void }): JSX.Element => (
  <MoveButton visit={visit} kind="close" move={{ label: visit.room.t('live.close'), run: close }}>
    <Icon name="cross" />
  </MoveButton>
);

export const NoticeSlip = ({ visit, notice }: { visit: Visit; notice: Notice }): JSX.Element => (
  <section class="slip notice" role="alert">
    <Words t={visit.room.t} words={notice.words} />
    {notice.moves.length > 0 && (
      <div class="choices">
        {notice.moves.map((move) => (
          <MoveButton key={move.label} visit={visit} move={move} />
        ))}
      </div>
    )}
    {notice === visit.notice && <CloseButton visit={visit} close={visit.dismissNotice} />}
  </section>
);

export const ResultSlip = ({ visit, slip }: { visit: Visit; slip: Slip }): JSX.Element => (
  <section class="slip" role="status">
    <h3>{slip.title}</h3>
    <ul>
      {slip.lines.map(({ words, amount, isGain }) => (
        <li key={words} class={isGain ? 'gain' : ''}>
          <span>{words}</span> <b>{amount}</b>
        </li>
      ))}
    </ul>
    <CloseButton visit={visit} close={slip.dismiss} />
  </section>
);

export const Curtain = ({ t, words }: { t: Translator; words: string }): JSX.Element => (
  <section class="curtain" role="alert">
    <Picture shows="croupier" draw={(pen) => drawCroupier(pen, { x: 50, y: 50 }, 48)} />
    <Words t={t} words={words} />
  </section>
);
