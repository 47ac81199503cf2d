import type { WaysToGetChips } from '../casino/free-chips.ts';
import type { Collected } from '../casino/live/interface.ts';
import type { ViewerTable } from '../casino/play.ts';
import type { TurnedAway } from '../discord/admission.ts';
import { type ChipSource, chipsOffer } from '../discord/chips-offer.ts';
import type { Onlookers } from '../discord/onlookers.ts';
import { departureWords, whyClosed } from '../discord/painter/farewell.ts';
import type { Screens } from '../discord/screen.ts';
import type { Refusal } from '../games/game.ts';
import type { Catalogue } from '../i18n/catalogue.ts';
import type { Translator } from '../i18n/translator.ts';
import { isolated, isVisible, printable } from '../platform/text.ts';
import { currencyParts, DEFAULT_CURRENCY } from '../settings/currency.ts';
import { dailySentence, topUpSentence } from './member/free-chips.ts';
import { explain } from './refusals.ts';

/** What Discord would tell a member about a table, with no markup but bold, code spans and timestamps. */
export interface LiveWords {
  language: string;
  currency: string | null;
  /** With `ways`, it also says when a member who is broke will get more chips. */
  refusal(refusal: Refusal, ways?: WaysToGetChips): Promise<string>;
  turnedAway(why: TurnedAway): string;
  failure(): string;
  collected(collected: Collected): Promise<string>;
  offers(ways: WaysToGetChips): { source: ChipSource; label: string }[];
  notice(): Promise<string | null>;
  departure(): Promise<string | null>;
}

const MENTION = /(?<!\\)<(#|@&)(\d+)>/g;

/** The page has no escapes, so the signs that it would take for markup give way to ones that look like them. */
const harmless = (text: string): string => text.replaceAll('*', '∗').replaceAll('`', "'").replaceAll('<t:', '‹t:');

/** A page cannot load a custom emoji, so a currency that is nothing else has no name there. */
function plainCurrency(currency: string): string | null {
  const [before, , after] = currencyParts(currency);
  const name = printable(before + after);
  return currency !== DEFAULT_CURRENCY && isVisible(name) ? name : null;
}

/** Discord's markup as the page takes it. `nameOf` gives what stands in place of a mention. */
export async function plainWords(
  markup: string,
  nameOf: (kind: 'role' | 'channel', id: string) => Promise<string>,
): Promise<string> {
  const mentions = [...markup.matchAll(MENTION)];
  const names = await Promise.all(mentions.map(([, sign, id = '']) => nameOf(sign === '#' ? 'channel' : 'role', id)));
  return markup
    .replace(/^(-#|#{1,3}|>) /gm, '')
    .replace(/<a?:\w+:\d+>|\u200b/g, '')
    .replace(new RegExp(`\\\\(.)|${MENTION.source}`, 'g'), (_, escaped?: string) =>
      harmless(escaped ?? names.shift() ?? ''),
    );
}

export function liveWords(
  { catalogue, screens, nameOf }: { catalogue: Catalogue; screens: Screens } & Pick<Onlookers, 'nameOf'>,
  locale: string | null,
  table: ViewerTable,
): LiveWords {
  const currency = plainCurrency(table.currency);
  const spoken = catalogue.translatorFor(locale);
  const t: Translator = currency === null ? spoken : spoken.naming(isolated(harmless(currency)));
  const plain = (markup: string): Promise<string> =>
    plainWords(markup, async (kind, id) => {
      const name = await nameOf(table.guildId, kind, id);
      if (name === undefined) return t(`live-link.unnamed.${kind}`);
      return isolated(`${kind === 'role' ? '@' : '#'}${printable(name)}`);
    });
  const offerOf = (ways: WaysToGetChips) => chipsOffer(t, ways, (source) => source);

  return {
    language: t.language,
    currency,
    refusal: (refusal, ways) =>
      plain([explain(t, refusal, screens.get(table.game)), ways && offerOf(ways).outlook].filter(Boolean).join(' ')),
    turnedAway: (why) => t(`general.turnedAway.${why}`),
    failure: () => t('live-link.failed'),
    collected: ({ source, result }) => plain(source === 'daily' ? dailySentence(t, result) : topUpSentence(t, result)),
    offers: (ways) =>
      offerOf(ways).buttons.map(({ custom_id, label = '' }) => ({ source: custom_id as ChipSource, label })),
    async notice() {
      if (table.status !== 'open') return plain(table.status === 'closed' ? whyClosed(t, table) : t('tables.closing'));
      return table.hold && plain(t(`tables.holds.${table.hold}`));
    },
    async departure() {
      const words = table.seatView === undefined && departureWords(t, table);
      return words ? plain(words) : null;
    },
  };
}
