import type { JSX } from 'preact';
import type { RouletteTableView } from '../../games/roulette/views.ts';
import { colourOf, type Pocket } from '../../games/roulette/wheel.ts';
import type { Translator } from '../../i18n/translator.ts';
import { Facts, Fitted } from '../display/parts.tsx';
import type { Fact } from '../scene.ts';

/** Red numbers stand left and black ones right, so that colour is not all that tells them apart. */
const Pockets = ({ pockets, kind }: { pockets: Pocket[]; kind: string }): JSX.Element => (
  <ol class={kind}>
    {pockets.map((pocket, age) => (
      <li key={age} class={colourOf(pocket)}>
        {pocket}
      </li>
    ))}
  </ol>
);

/** The marquee: the last numbers, the hot and cold ones, and each colour's share. */
export function Board({ t, view }: { t: Translator; view: RouletteTableView }): JSX.Element {
  const { hot, cold, percent, spins } = view.statistics;
  return (
    <aside class="board">
      <h3>
        <Fitted>{t('roulette.picture.last')}</Fitted>
      </h3>
      <Pockets pockets={view.marquee} kind="marquee" />
      <div class="streaks">
        <h4>{t('roulette.picture.hot')}</h4>
        <Pockets pockets={hot} kind="hot" />
        <h4 class="cold">{t('roulette.picture.cold')}</h4>
        <Pockets pockets={cold} kind="cold" />
      </div>
      <dl>
        {(['red', 'green', 'black'] as const).map((colour) => (
          <div key={colour} class={colour}>
            <dt>
              <Fitted>{t(colour === 'green' ? 'roulette.picture.zero' : `roulette.colours.${colour}`)}</Fitted>
            </dt>
            <dd>{spins === 0 ? '–' : t('roulette.picture.share', { percent: percent[colour] })}</dd>
            <dd class="bar" style={{ width: `${percent[colour]}%` }} />
          </div>
        ))}
      </dl>
    </aside>
  );
}

/** A phone's dock has no room for these, so they are printed in the felt's two empty corners. */
export const Corners = ({ facts }: { facts: Fact[] }): JSX.Element => (
  <aside class="corners">
    <Facts facts={facts} />
  </aside>
);
