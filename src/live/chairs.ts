import { type Player, SEAT_COUNT } from '../games/game.ts';

interface Seated {
  seats: { index: number; player: Player }[];
}

export const CHAIRS = [...Array(SEAT_COUNT).keys()];

export const freeChairs = ({ seats }: Seated): number[] =>
  CHAIRS.filter((chair) => seats.every(({ index }) => index !== chair));

/** A watcher's chips have the colour of the chair that a bet would give them. */
export const chairFor = (you: Player, table: Seated): number =>
  table.seats.find(({ player }) => player.id === you.id)?.index ?? freeChairs(table)[0] ?? 0;
