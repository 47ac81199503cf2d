import type { APIModalInteractionResponseCallbackData } from 'discord.js';
import type { Chips, Refusal } from '../games/game.ts';
import type { Settings } from '../settings/registry.ts';
import type { Table } from '../tables/table.ts';
import type { Button } from './components.ts';
import type { MakeId, TableControl } from './custom-id.ts';
import type { Frame } from './frame.ts';

export interface Stage {
  table: Table;
  id: MakeId;
  /** When a running clock ends, in epoch milliseconds. */
  deadline(clockKey: string): number | undefined;
}

export interface PanelStage extends Stage {
  wallet: Chips;
  layout: string;
}

export interface Press {
  verb: string;
  argument: string;
  layout: string;
  /** What was picked from a menu. */
  values: readonly string[];
  /** What was typed into a form, by field. */
  fields: Readonly<Record<string, string>>;
}

export interface Form<Action> {
  modal: APIModalInteractionResponseCallbackData;
  /** Taken once the form is open, such as asking for more time. If it is refused, nobody is told. */
  onOpen?: Action;
}

export interface RulesTopic {
  /** What `/rules game` takes, and the argument of a Rules button. */
  id: string;
  title: string;
}

export type Intent<Action> = { action: Action } | { layout: string } | { problem: string };

/**
 * How one game looks in Discord, and what its controls mean. The verbs that all tables share are not its concern:
 * `join`, `seat`, `another`, `rules` (whose argument is the topic) and `leave` (whose argument `sure` confirms it).
 */
export interface Screen<Action = unknown, TableView = unknown, SeatView = unknown> {
  readonly game: string;
  readonly title: string;
  tableFrame(view: TableView, stage: Stage): Frame;
  panelFrame(view: SeatView, stage: PanelStage): Frame;
  /** Hears of each new view, to start on anything that a coming frame will need. */
  anticipate?(view: TableView): void;
  /** The form that a verb opens, if it opens one. It must be built at once, so it gets no view, only its button. */
  form(pressed: Pick<TableControl, 'verb' | 'argument' | 'moment'>, id: MakeId): Form<Action> | undefined;
  /** Null for a control that this version does not know. */
  interpret(press: Press): Intent<Action> | null;
  explain(refusal: Refusal): string;
  /** Buttons to go with a refusal, such as the one that confirms a costly move. Their presses come as a panel's. */
  followUpButtons?(refusal: Refusal, id: MakeId): Button[];
  readonly rulesTopics: readonly RulesTopic[];
  rules(settings: Settings, topic: string): string[];
}

export type Screens = ReadonlyMap<string, Screen>;
