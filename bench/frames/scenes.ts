import { sampleBaccarat } from '../../scripts/sample-baccarat.ts';
import { sampleBlackjack } from '../../scripts/sample-blackjack.ts';
import { samplePoker, sampleShowdown } from '../../scripts/sample-poker.ts';
import { sampleTable } from '../../scripts/sample-table.ts';
import { tableScene as baccaratScene } from '../../src/commands/baccarat/pictures.ts';
import { tableScene as blackjackScene } from '../../src/commands/blackjack/pictures.ts';
import { tableScene as rouletteScene } from '../../src/commands/roulette/pictures.ts';
import { shuffledPack } from '../../src/fair/pack.ts';
import { SEAT_COUNT } from '../../src/games/game.ts';
import { VARIANT_IDS } from '../../src/games/poker/variants.ts';
import { SPOTS } from '../../src/games/roulette/spots.ts';
import { POCKETS, type Pocket } from '../../src/games/roulette/wheel.ts';
import { DECK } from '../../src/games/shared/cards.ts';
import { REEL_LENGTH } from '../../src/games/slots/machine.ts';
import { PAYING_HANDS } from '../../src/games/videopoker/hands.ts';
import { ENGLISH as t } from '../../src/i18n/catalogue.ts';
import * as baccarat from '../../src/render/baccarat/table.ts';
import * as blackjack from '../../src/render/blackjack/table.ts';
import type { Canvas, Sketch } from '../../src/render/canvas.ts';
import { drawFlip } from '../../src/render/flip/table.ts';
import { tableScene as pokerScene } from '../../src/render/poker/build-scene.ts';
import { drawHand } from '../../src/render/poker/hand.ts';
import { drawTable as drawPoker } from '../../src/render/poker/table.ts';
import * as roulette from '../../src/render/roulette/table.ts';
import { drawWheel } from '../../src/render/roulette/wheel.ts';
import * as slots from '../../src/render/slots/machine.ts';
import * as videoPoker from '../../src/render/videopoker/machine.ts';

/** One kind of picture. Each number gives another scene of it, as if from another table. */
export interface Subject {
  name: string;
  quality?: number;
  prepare(number: number): () => Canvas | Sketch;
}

const AMOUNTS = ['amount', 'bet', 'caption', 'chips', 'mainPot', 'pot', 'GRAND', 'MAJOR', 'MINOR'];
const MOST_ADDED = 400;
const CROWDED_SPOTS = 20;

const shuffled = <Item>(items: readonly Item[], number: number): Item[] =>
  shuffledPack('03', `${number}`, items.length).map((index) => items[index] as Item);

/** Gives the scene other cards, names and amounts, so that no cache can hold what a real table would not repeat. */
function varied<Scene>(scene: Scene, number: number): Scene {
  const deck = shuffled(DECK, number);
  let [changes, names] = [0, 0];
  return JSON.parse(JSON.stringify(scene), (key, value) => {
    if (DECK.includes(value)) return deck[DECK.indexOf(value)];
    // One name in three is too long for its place, and has to be cut.
    if (key === 'name' && value) return `${number} ${value}${(names++ + number) % 3 === 0 ? ' of Featherstone' : ''}`;
    if (!AMOUNTS.includes(key) || !(Number(value) > 0)) return value;
    changes += 1;
    const amount = Number(value) + 5 * ((number * 7 + changes * 31) % MOST_ADDED);
    return typeof value === 'string' ? t.number(amount) : amount;
  });
}

function subject<Scene>(
  name: string,
  sceneOf: (number: number) => Scene,
  draw: (scene: Scene, translator: typeof t) => Canvas | Sketch,
): Subject {
  return {
    name,
    prepare(number) {
      const scene = sceneOf(number);
      return () => draw(scene, t);
    },
  };
}

function rouletteSubjects(): Subject[] {
  const { betting, result } = sampleTable();
  const views = { betting, result };
  function sceneOf(view: typeof views.betting, number: number): roulette.TableScene {
    const scene = rouletteScene(t, view);
    const [spots, pockets] = [shuffled(SPOTS, number), shuffled(POCKETS, number)];
    const chips = scene.felt.chips.map((chip, index) => ({ ...chip, spot: spots[index] ?? chip.spot }));
    return {
      ...scene,
      felt: { ...scene.felt, chips, winner: scene.felt.winner && pockets[0] },
      marquee: pockets.slice(0, scene.marquee.length),
      statistics: { ...scene.statistics, hot: pockets.slice(-3), cold: pockets.slice(-6, -3) },
    };
  }
  function crowdedOf(number: number): roulette.TableScene {
    const scene = sceneOf(views.betting, number);
    const chips = Array.from({ length: SEAT_COUNT }, (_, seat) =>
      shuffled(SPOTS, number * SEAT_COUNT + seat)
        .slice(0, CROWDED_SPOTS)
        .map((spot) => ({ seat, spot })),
    );
    return { ...scene, felt: { ...scene.felt, chips: chips.flat() } };
  }
  const wheelOf = (number: number) => {
    const [pocket, ...pockets] = shuffled(POCKETS, number).slice(0, 19);
    return { ball: { pocket: pocket as Pocket }, covered: { seat: number % 6, pockets } };
  };
  return [
    ...Object.entries(views).map(([name, view]) =>
      subject(`Roulette, ${name}`, (number) => sceneOf(view, number), roulette.drawTable),
    ),
    {
      ...subject(`Roulette, ${SEAT_COUNT * CROWDED_SPOTS} chips`, crowdedOf, roulette.drawTable),
      quality: roulette.jpegQuality(crowdedOf(0)),
    },
    subject('Roulette, panel', (number) => sceneOf(views.result, number).felt, roulette.drawPanelFelt),
    subject('Roulette, wheel', wheelOf, drawWheel),
  ];
}

function blackjackSubjects(): Subject[] {
  const scenes = Object.entries(sampleBlackjack()).map(([name, view]) => [name, blackjackScene(t, view)] as const);
  const [, playing] = scenes[0] as (typeof scenes)[number];
  const panelOf = (number: number) =>
    varied({ dealer: playing.dealer?.hand, seat: playing.seats[number % playing.seats.length] }, number);
  const twoSeats = { ...playing, seats: playing.seats.slice(0, 2) };
  return [
    ...[...scenes, ['two seats', twoSeats] as const].map(([name, scene]) =>
      subject(`Blackjack, ${name}`, (number) => varied(scene, number), blackjack.drawTable),
    ),
    subject(
      'Blackjack, panel',
      (number) => panelOf(number) as Parameters<typeof blackjack.drawPanel>[0],
      blackjack.drawPanel,
    ),
  ];
}

/** A tournament's table is drawn as a cash table is. */
function pokerSubjects(): Subject[] {
  const handOf = (number: number) => {
    const faces = shuffled(DECK, number).map((card) => ({ card, isWild: false, isDimmed: false }));
    const cards = faces.slice(0, number % 2 === 0 ? 2 : 4).map((face) => ({ face, mark: null }));
    return { cards, board: faces.slice(-5), name: `Two pair, ${number}` };
  };
  const { holdem, stud } = samplePoker();
  const views = [
    ['holdem, betting', holdem] as const,
    ['stud7, betting', stud] as const,
    ...VARIANT_IDS.map((variant) => [`${variant}, showdown`, sampleShowdown(variant)] as const),
  ];
  return [
    ...views.map(([name, view]) =>
      subject(`Poker, ${name}`, (number) => varied(pokerScene(t, view), number), drawPoker),
    ),
    subject('Poker, panel', handOf, drawHand),
  ];
}

function baccaratSubjects(): Subject[] {
  const views = sampleBaccarat();
  return [
    ...Object.entries(views).map(([name, view]) =>
      subject(`Baccarat, ${name}`, (number) => varied(baccaratScene(view), number), baccarat.drawTable),
    ),
    subject('Baccarat, panel', (number) => varied(baccaratScene(views.result).felt, number), baccarat.drawPanel),
  ];
}

export const stopsOf = (number: number): number[] => shuffledPack('03', `${number}`, REEL_LENGTH).slice(0, 3);

function soloSubjects(): Subject[] {
  const betOf = (number: number): number => [25, 50, 100, 250, 500][number % 5] as number;
  const handOf = (number: number) => ({
    bet: betOf(number),
    cards: shuffled(DECK, number)
      .slice(0, 5)
      .map((card, place) => ({ card, isHeld: (number + place) % 2 === 0, isDimmed: false })),
    made: PAYING_HANDS[number % PAYING_HANDS.length] ?? null,
    paid: null,
  });
  const tossOf = (number: number) => {
    const corner = (name: string, call: 'heads' | 'tails', chips: number) => ({
      title: { id: name, name: `${name} ${number}`, username: name },
      call,
      figure: { chips, isNet: true },
    });
    const side = number % 2 === 0 ? ('heads' as const) : ('tails' as const);
    return { side, left: corner('Jun', side, 10 + number), right: corner('Odalys', 'tails', -10 - number) };
  };
  const spinOf = (number: number) => ({ bet: betOf(number), stops: stopsOf(number), isPaid: true });
  return [
    subject('Video poker', handOf, videoPoker.drawMachine),
    { ...subject('Slots', spinOf, slots.drawMachine), quality: slots.JPEG_QUALITY },
    subject('Coin flip', tossOf, drawFlip),
  ];
}

export const SUBJECTS = [rouletteSubjects, blackjackSubjects, pokerSubjects, baccaratSubjects, soloSubjects].flatMap(
  (subjectsOf) => subjectsOf(),
);
