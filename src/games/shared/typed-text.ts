const DIGIT = /\p{Nd}/u;

/** Unicode keeps each script's digits in a row from zero to nine, so a digit's value is its place in that row. */
function digitValue(codePoint: number): number {
  let first = codePoint;
  while (DIGIT.test(String.fromCodePoint(first - 1))) first -= 1;
  return (codePoint - first) % 10;
}

/** A number in two scripts is left as it is, and so is refused: in "1٠5" the Arabic zero looks like a point. */
function plainNumber(digits: string): string {
  const codePoints = [...digits].map((digit) => digit.codePointAt(0) ?? 0);
  const zeros = new Set(codePoints.map((codePoint) => codePoint - digitValue(codePoint)));
  return zeros.size === 1 ? codePoints.map(digitValue).join('') : digits;
}

/** Writes the digits of any script as 0 to 9. NFKC would turn "10²" into "102", so only full-width forms are folded. */
export const withPlainDigits = (text: string): string =>
  text.replace(/[\uff01-\uff5e]/g, (wide) => wide.normalize('NFKC')).replace(/\p{Nd}+/gu, plainNumber);

/** What a member typed, in lower case, with plain digits and single spaces, and without marks that cannot be seen. */
export const tidied = (typed: string): string =>
  withPlainDigits(typed.normalize('NFC'))
    .replace(/\p{Cf}|\p{Variation_Selector}|\u20e3/gu, '')
    .toLowerCase()
    .replace(/\s+/g, ' ')
    .trim();

/** The same without accents, which many members leave out, and with one kind of apostrophe. */
export const folded = (typed: string): string =>
  tidied(typed)
    .normalize('NFD')
    .replace(/[\u0300-\u036f]/g, '')
    .normalize('NFC')
    .replaceAll('’', "'")
    .replaceAll('ß', 'ss');
