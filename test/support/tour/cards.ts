// Proofs fix the order of the deck, so the tour can number cards without the bot's own code.
const DECK = [...'23456789TJQKA'].flatMap((rank) => [...'cdhs'].map((suit) => rank + suit));

/** A card that is named again is taken from the next deck of the shoe. */
function numbersOf(cards) {
  const all = cards.split(' ');
  return all.map((card, at) => DECK.indexOf(card) + 52 * all.slice(0, at).filter((other) => other === card).length);
}

/** The order is a card to each player, the up card, a second card to each, the hole card, and then the draws. */
export const stackShoe = (casino, cards) => casino.stack('shoe', numbersOf(cards));

/** The rest of the deck follows in a fixed order, so that every hand is the same in each run. */
export function stackDeck(casino, cards = 'As') {
  const mixed = DECK.map((_, at) => (at * 19 + 7) % 52);
  casino.stack('deck', [...new Set([...numbersOf(cards), ...mixed])]);
}
