// What a game's folder gives the live page, and what the page gives it. The page runs the connection, the display
// around the felt, the keys that all games have, and the drawing loop.
import type { ComponentChildren } from 'preact';
import type { Chips, Player, Refusal, RulesTypes } from '../games/game.ts';
import type { Translator } from '../i18n/translator.ts';
import type { Pen } from '../render/canvas.ts';
import type { Box, Point } from '../render/shapes.ts';
import type { Sight } from '../web/live/protocol.ts';
import type { Layout } from './layout.ts';
import type { Sound } from './sound.ts';
import type { Timeline } from './timeline.ts';

/** Each `<game>/index.ts` exports one as `openScene`. It is called again when a tournament moves the member. */
export type OpenScene<T extends RulesTypes = RulesTypes> = (room: Room<T>) => Scene<T>;

export interface Room<T extends RulesTypes = RulesTypes> {
  readonly t: Translator;
  readonly you: Player;
  /** It is always the newest. */
  readonly sight: Sight<T>;
  /** It changes when the phone is turned. */
  readonly layout: Layout;
  readonly sound: Sound;
  readonly timeline: Timeline;
  /** The page shows a refusal itself. Pass the moment that the member saw, so that a late press does nothing. */
  act(
    action: T['action'] | { type: 'join'; chair?: number } | { type: 'leave'; isSure?: boolean },
    moment?: number,
  ): Promise<Refusal | null>;
  /** Asks the table to wait for what this clock paces, until the returned function is called. */
  holdClock(clockKey: string): () => void;
  /** Draws the felt and the display again. The page does so by itself after a sight, a key, a pointer or a move. */
  refresh(): void;
}

export interface Scene<T extends RulesTypes = RulesTypes> {
  /** Starts the motion and sounds that lead from `before` to `room.sight`. Sights in between may have been skipped. */
  update(before: Sight<T>): void;
  display(): Display;
  /** Draws what changes only with the layout. Both pens use the stage's units, and may draw only within `FELT`. */
  drawBackdrop(pen: Pen): void;
  draw(pen: Pen): void;
  pointer?(pointer: FeltPointer): void;
  /** Gets the keys that no move has, named as in keys.ts. It returns whether it used the key. */
  key?(key: string, isRepeat: boolean): boolean;
  /** Buttons to go with a refusal, such as the one that confirms a costly move. */
  followUps?(refusal: T['refusal']): Move[];
}

export interface FeltPointer {
  /** `aim` is a mouse that moves, or a finger that is down. `place` is a click, or that finger lifting. */
  kind: 'aim' | 'place' | 'takeBack' | 'leave';
  at: Point;
  isTouch: boolean;
}

/** All that is shown around the felt. Every string is plain text. */
export interface Display {
  title: string;
  /** The croupier's call, in a few words. */
  call: string;
  /** What a screen reader says when it changes, if that is more than the call. */
  announcement?: string;
  /** The clock that the fuse burns for. */
  clockKey?: string | null;
  /** Up to four, such as the limits. A phone shows them in the menu. */
  terms: Fact[];
  /** For a scene that is behind the newest sight, whose wallet would tell the result before the cards do. */
  wallet?: Chips;
  /** Up to two, beside the wallet. A phone shows only the first. */
  purse: Fact[];
  /** For a game that does not draw its seats on the felt. */
  seats?: ListedSeat[];
  /** The page gives a rack or a slider the wheel and the keys `+` and `-`. */
  rack?: Rack;
  slider?: Slider;
  label: Label;
  /** It covers the label, such as with the list of what each bet paid. */
  slip?: Slip;
  /** A phone has room for four, or for eight if there is neither rack nor slider. The main one goes last. */
  moves: Move[];
  /** They are in the menu, above Leave, and their keys work without it. */
  moreMoves?: Move[];
  /** Real buttons over things that are drawn on the felt, such as chairs and cards. */
  targets?: Target[];
  /** What the pointer and the scene's own keys do. F1 lists all, and a wide screen shows the first four if it has room. */
  hints: Hint[];
  /** Clocks that run on seats, each as a bar that shrinks within its box. */
  seatClocks?: { clockKey: string; box: Box }[];
  /** Describes the felt to a screen reader. */
  felt: string;
  /** More of the game's own, placed by its style sheet. */
  extra?: ComponentChildren;
}

export interface Fact {
  name: string;
  value: string;
}

export interface ListedSeat {
  index: number;
  player: Player;
  amount: string;
  isReady: boolean;
}

export interface Rack {
  chips: Chips[];
  inHand: Chips;
  /** The seat whose colour the chips have. */
  seat: number;
  pick(chip: Chips): void;
}

export interface Slider {
  name: string;
  /** The amounts that it stops at, rising. */
  stops: Chips[];
  value: Chips;
  set(value: Chips): void;
}

export interface Label {
  title: string;
  badge?: string;
  /** Up to three short ones. */
  details: string[];
  /** What to do next. It is only for a phone, which shows no hints. */
  prompt?: string;
}

export interface Slip {
  title: string;
  lines: { words: string; amount: string; isGain: boolean }[];
  dismiss(): void;
}

export interface Move {
  label: string;
  /** It is named as in keys.ts. M, F1, Backspace, `+` and `-` belong to the page. */
  key?: string;
  /** A sign that goes before the label on a phone. */
  icon?: 'undo' | 'cross' | 'tick';
  isEnabled?: boolean;
  isMain?: boolean;
  /** For a move that turns something on and off. */
  isOn?: boolean;
  /** Members tap it quickly on purpose. Any other move acts once for a double tap. */
  isRepeatable?: boolean;
  run(): void;
}

export interface Target extends Move {
  box: Box;
  /** A right click does this. */
  takeBack?(): void;
}

export interface Hint {
  keys: string;
  does: string;
}
