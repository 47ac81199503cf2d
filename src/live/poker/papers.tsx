// Whole sentences that lie on the felt. They are HTML, because the canvas does not wrap lines.
import type { JSX } from 'preact';
import { VARIANTS, type VariantId } from '../../games/poker/variants.ts';
import type { PokerTableView } from '../../games/poker/views.ts';
import type { Translator } from '../../i18n/translator.ts';
import { plain } from './words.ts';

/** It lies where the member's cards would, or under the board if it must leave them in view. */
export const Note = ({ words, isRaised }: { words: string; isRaised: boolean }): JSX.Element => (
  <p class={`poker-note ${isRaised ? 'raised' : ''}`} role="status">
    {words}
  </p>
);

/** Explains a variant, or dealer's choice if there is none yet. */
export function Rules(props: { t: Translator; view: PokerTableView; close(): void }): JSX.Element {
  const { t, view, close } = props;
  const { stakes } = view.config;
  const isChoice = stakes.game === 'dealers-choice';
  const variant: VariantId | undefined = isChoice ? view.hand?.variant : stakes.game;
  const paragraphs = [
    variant && t(`poker.rules.variants.${variant}`, { maxDiscards: isChoice ? stakes.maxDiscards : 0 }),
    (!variant || view.hand?.isWild) && t('poker.rules.wild'),
    t('poker.rules.yourTurn'),
    isChoice
      ? t('poker.rules.betting.antes', { ...stakes, amounts: t.list(stakes.betAmounts.map(t.number), 'or') })
      : t(`poker.rules.betting.blinds.${stakes.game}`),
    t('poker.rules.table.allIn'),
    (!variant || VARIANTS[variant].ranking !== 'lowball') && t('poker.rules.hands'),
    t('poker.rules.splitPots'),
  ];
  return (
    <section class="poker-rules" role="status">
      <header>
        <h3>{t(variant ? `poker.variants.${variant}` : 'poker.games.dealers-choice')}</h3>
        <button type="button" onClick={close}>
          {t('live.close')}
        </button>
      </header>
      {paragraphs.map((words) => words && <p key={words}>{plain(words)}</p>)}
    </section>
  );
}
