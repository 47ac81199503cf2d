import type { APIModalInteractionResponseCallbackData } from 'discord.js';
import type { Chips, FundsRefusal, Refusal, RulesTypes, SeatRefusal } from '../games/game.ts';
import type { Languages } from '../games/shared/vocabulary.ts';
import type { Phrase, Translator } from '../i18n/translator.ts';
import type { PublicTable } from '../tables/table.ts';
import type { Button } from './components.ts';
import type { MakeId, TableControl } from './custom-id.ts';
import type { Frame } from './frame.ts';

/** What a screen needs, besides a view, to build a frame. */
export interface Stage {
  table: PublicTable;
  /** It speaks the server's language on the table's message, and the member's on their panel. */
  t: Translator;
  id: MakeId;
  /** Whether the operator serves the live page. */
  hasLive?: boolean;
  /** When a running clock ends, in epoch milliseconds. */
  deadline(clockKey: string): number | undefined;
}

export interface PanelStage extends Stage {
  wallet: Chips;
  layout: string;
  /** The type of the action that the member has just taken, if there is time to animate it in a frame with `lastsMs`. */
  justDid?: string;
}

export interface Press {
  verb: string;
  argument: string;
  layout: string;
  /** What was picked from a menu. */
  values: readonly string[];
  /** What was typed into a form, by field. */
  fields: Readonly<Record<string, string>>;
  /** The server's name for its play money, which may be typed beside an amount. */
  currency: string;
  /** The languages besides English in which the fields may be filled in. */
  languages?: Languages;
}

/** What a control does, whichever table and moment it is for. */
export type Meaning = Pick<TableControl, 'verb' | 'argument'>;

export interface Form<Action> {
  modal: APIModalInteractionResponseCallbackData;
  /** It is taken once the form is open, such as asking for more time. If it is refused, nobody is told. */
  onOpen?: Action;
}

/** What a press asks for: an action, another arrangement of the panel, both, or nothing because typed input was wrong. */
export type Intent<Action> = { action: Action; layout?: string } | { layout: string } | { problem: Phrase };

/** One sentence for each kind of refusal, so that a kind which is forgotten does not compile. */
export type RefusalWords<Refused extends Refusal> = {
  [Code in Refused['refused']]: (refusal: Refused & { refused: Code }, t: Translator) => string;
};

/**
 * How one game looks in Discord, and what its controls mean. Shared code handles the verbs that all tables have:
 * `join`, `seat`, `another`, `playOn`, `freeChips`, `live`, `rules` (whose argument is the topic) and `leave` (whose argument
 * `sure` confirms it).
 */
export interface Screen<T extends RulesTypes = RulesTypes> {
  title: Phrase;
  tableFrame(view: T['tableView'], stage: Stage): Frame;
  panelFrame(view: T['seatView'], stage: PanelStage): Frame;
  /** Whether the panel has no stake to offer with this wallet. It then offers any chips that the member can have. */
  lacksFunds?(view: T['seatView'], wallet: Chips): boolean;
  /** The form that a verb opens, if it opens one. It must be built at once, so it gets its button and no view. */
  form(
    pressed: Pick<TableControl, 'verb' | 'argument' | 'moment'>,
    id: MakeId,
    t: Translator,
  ): Form<T['action']> | undefined;
  /** Null for a control that this version does not know. */
  interpret(press: Press): Intent<T['action']> | null;
  /** Such a button is held back for a second if it takes another's place, so that a late tap cannot land on it. */
  stakesChips(control: Meaning): boolean;
  /** Members tap such a button quickly on purpose, as with chips. Any other acts once for a double tap. */
  isRepeatable(control: Meaning): boolean;
  /** Shared code has words for seats and funds. A game may give its own advice on funds. */
  refusals: RefusalWords<Exclude<T['refusal'], SeatRefusal | FundsRefusal>> & Partial<RefusalWords<FundsRefusal>>;
  /** Buttons to go with a refusal, such as the one that confirms a costly move. Their presses come as a panel's. */
  followUpButtons?(refusal: T['refusal'], id: MakeId, t: Translator): Button[];
}

/** By game id. */
export type Screens = ReadonlyMap<string, Screen>;

/** A game that this version does not have goes by its id. */
export const gameTitle = (screens: Screens, gameId: string, t: Translator): string =>
  screens.get(gameId)?.title(t) ?? gameId;
