import type { Option, Command as Program } from 'commander';
import type { GameDefinition, GameTypes } from '../games/definition.ts';
import type { Command, PressableCommand } from './command.ts';
import type { GamePresenter } from './game-presenter.ts';

/** A game's whole presence in Discord. */
export interface GameUi<T extends GameTypes = GameTypes> extends GamePresenter<T> {
  /** The first has the game's id as its name, and the lobby's button opens it. */
  commands: [PressableCommand, ...Command[]];
  /** `/help` names these in its line for staff. */
  moderatorCommands?: Command[];
}

/** A game's part in `baize odds`. */
export interface GameOdds<Flags extends object = object> {
  /** It is the game that is scored when no `--game` is given. */
  isDefault?: boolean;
  /** Flags of this game's own. They are refused with any other game, and no two games may share one. */
  options?(): Option[];
  /** It must use the scoring that the tables use. `json` is a public format, and `text` is in English. */
  compute(flags: Flags): Promise<{ json: object; text: string }>;
}

/** What a game gives the registry. */
export interface GameModule<T extends GameTypes = GameTypes> {
  definition: GameDefinition<T>;
  /** It imports the screen only when called, so that the command line loads neither the canvas nor discord.js. */
  loadUi(): Promise<GameUi<T>>;
  odds?: GameOdds;
  /** Adds the game's own verbs to `baize`. */
  addVerbs?(program: Program): void;
}

/**
 * Checks that a game's parts are all there and agree on their types, and then hides those types from shared code.
 * That is safe because shared code hands a game only the states, views and events that the same game made.
 */
export function defineGame<T extends GameTypes>(game: GameModule<T>): GameModule {
  return game as unknown as GameModule;
}
