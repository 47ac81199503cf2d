import { type Canvas, LAYOUT_WIDTH, type Pen, SENT_WIDTH, type Sketch } from './canvas.ts';
import { Digest } from './digest.ts';
import { sizeOf } from './text-size.ts';

export interface Edges {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

/** One shape, text or image of a picture. */
export interface Mark {
  /** It covers all that decides the mark's pixels. */
  look: Digest;
  /** It changes no pixel outside these edges. */
  ink: Edges;
  placement: Placement;
  /** The pen must have these styles when `paint` is called. */
  style: Style;
  paint(pen: Pen): void;
}

type Style = Partial<Pick<RecordingPen, 'font' | 'textAlign' | 'fillStyle' | 'strokeStyle' | 'lineWidth'>>;

/** Draws the marks that reach these edges, on a canvas that begins at their top left. */
export function paintMarks(pen: Pen, marks: Mark[], { left, top, right, bottom }: Edges): void {
  // Sprites and layers are copied pixel for pixel, and smoothing would double their cost.
  pen.imageSmoothingEnabled = false;
  pen.lineJoin = 'round';
  const restyle = restyler(pen);
  let placed: Placement | undefined;
  for (const { ink, placement, style, paint } of marks) {
    if (ink.right <= left || ink.bottom <= top || ink.left >= right || ink.top >= bottom) continue;
    if (placement !== placed)
      pen.setTransform(placement.zoom, 0, 0, placement.zoom, placement.left - left, placement.top - top);
    placed = placement;
    restyle(style);
    paint(pen);
  }
}

/** The canvas parses each style that it is given, so it is given only those that change. */
function restyler(pen: Pen): (style: Style) => void {
  const held: Style = {};
  return ({ font, textAlign, fillStyle, strokeStyle, lineWidth }) => {
    if (font && font !== held.font) pen.font = held.font = font;
    if (textAlign && textAlign !== held.textAlign) pen.textAlign = held.textAlign = textAlign;
    if (fillStyle && fillStyle !== held.fillStyle) pen.fillStyle = held.fillStyle = fillStyle;
    if (strokeStyle && strokeStyle !== held.strokeStyle) pen.strokeStyle = held.strokeStyle = strokeStyle;
    if (lineWidth && lineWidth !== held.lineWidth) pen.lineWidth = held.lineWidth = lineWidth;
  };
}

/** Lists a sketch's marks in the order of drawing, and draws nothing. */
export function marksOf({ draw }: Sketch): Mark[] {
  // Sealed, it throws if it is given a style that it would not have noted.
  const recorder = Object.seal(new RecordingPen());
  draw(recorder as unknown as Pen);
  return recorder.marks;
}

const imageLooks = new WeakMap<Canvas, Digest>();
let imagesSeen = 0;

/** Smoothing a shape reaches so many pixels past its edge, and fitting letters to whole pixels moves them so many. */
const [FRINGE, TEXT_SHIFT] = [1, 2];
/** How much of a text lies to the left of its place. */
const SHARE_TO_LEFT = { left: 0, center: 0.5, right: 1 };

interface Placement {
  zoom: number;
  left: number;
  top: number;
}

interface Path {
  look: Digest;
  edges: Edges;
  steps: ((pen: Pen) => void)[];
}

const FAR = Number.POSITIVE_INFINITY;
const emptyPath = (): Path => ({
  look: new Digest(),
  edges: { left: FAR, top: FAR, right: -FAR, bottom: -FAR },
  steps: [],
});

/**
 * It has as much of a canvas's pen as shapes.ts, sprites and layers use. Anything else, such as a gradient, a clip or a
 * turn, belongs in a sprite or a layer. An image must not change once it has been drawn.
 */
class RecordingPen {
  readonly marks: Mark[] = [];
  readonly canvas = { width: SENT_WIDTH };
  fillStyle = '';
  strokeStyle = '';
  lineWidth = 1;
  lineJoin = 'round' as const;
  font = '';
  textAlign: keyof typeof SHARE_TO_LEFT = 'left';
  imageSmoothingEnabled = true;
  private placement: Placement = { zoom: SENT_WIDTH / LAYOUT_WIDTH, left: 0, top: 0 };
  private readonly saved: Placement[] = [];
  private path = emptyPath();

  /** Styles are not saved, because every shape and text sets its own. */
  save(): void {
    this.saved.push(this.placement);
  }

  restore(): void {
    this.placement = this.saved.pop() ?? this.placement;
  }

  translate(x: number, y: number): void {
    const { zoom, left, top } = this.placement;
    this.placement = { zoom, left: left + x * zoom, top: top + y * zoom };
  }

  scale(across: number, down: number): void {
    if (across !== down || across <= 0) throw new Error('A sketch cannot be stretched or mirrored. Use a sprite');
    const { zoom, left, top } = this.placement;
    this.placement = { zoom: zoom * across, left, top };
  }

  rotate(angle: number): void {
    if (angle !== 0) throw new Error('A sketch cannot be turned. Use a sprite');
  }

  getTransform(): { a: number; e: number; f: number } {
    const { zoom, left, top } = this.placement;
    return { a: zoom, e: left, f: top };
  }

  beginPath(): void {
    this.path = emptyPath();
  }

  moveTo(x: number, y: number): void {
    this.extend('move', x, y, 0, (pen) => pen.moveTo(x, y));
  }

  lineTo(x: number, y: number): void {
    this.extend('line', x, y, 0, (pen) => pen.lineTo(x, y));
  }

  closePath(): void {
    this.path.look.text('close');
    this.path.steps.push((pen) => pen.closePath());
  }

  arc(x: number, y: number, radius: number, from: number, to: number, isBackwards = false): void {
    this.extend('arc', x, y, radius, (pen) => pen.arc(x, y, radius, from, to, isBackwards));
    this.path.look.pair(from, to).number(Number(isBackwards));
  }

  roundRect(x: number, y: number, width: number, height: number, radius: number | number[]): void {
    this.extend('box', x, y, 0, (pen) => pen.roundRect(x, y, width, height, radius));
    this.reach(x + width, y + height, 0);
    this.path.look.text(`${radius}`);
  }

  fill(): void {
    const { fillStyle } = this;
    this.addPath(new Digest().text('fill').text(fillStyle), 0, { fillStyle }, (pen) => pen.fill());
  }

  stroke(): void {
    const { strokeStyle, lineWidth } = this;
    const look = new Digest().text('stroke').text(strokeStyle).number(lineWidth);
    this.addPath(look, lineWidth / 2, { strokeStyle, lineWidth }, (pen) => pen.stroke());
  }

  fillText(words: string, x: number, y: number, maxWidth?: number): void {
    const { font, fillStyle, textAlign } = this;
    const look = new Digest().text(font).text(fillStyle).text(textAlign).text(words);
    look.pair(x, y).number(maxWidth ?? FAR);
    // A letter's ink can stick out of its own width.
    const [{ width, above, below }, overhang] = [sizeOf(words, font), Number.parseFloat(font)];
    const taken = Math.min(width, maxWidth ?? FAR);
    const left = x - taken * SHARE_TO_LEFT[textAlign];
    const edges = { left: left - overhang, top: y - above, right: left + taken + overhang, bottom: y + below };
    this.add(look, edges, TEXT_SHIFT, { font, fillStyle, textAlign }, (pen) => pen.fillText(words, x, y, maxWidth));
  }

  drawImage(image: Canvas, x: number, y: number, width: number, height: number): void {
    if (!imageLooks.has(image)) {
      imagesSeen += 1;
      imageLooks.set(image, new Digest().text(`image ${imagesSeen}`));
    }
    const look = new Digest().add(imageLooks.get(image) as Digest);
    const edges = { left: x, top: y, right: x + width, bottom: y + height };
    this.add(look.pair(x, y).pair(width, height), edges, 0, {}, (pen) => pen.drawImage(image, x, y, width, height));
  }

  private extend(kind: string, x: number, y: number, radius: number, step: (pen: Pen) => void): void {
    this.path.look.text(kind);
    this.path.steps.push(step);
    this.reach(x, y, radius);
  }

  private reach(x: number, y: number, radius: number): void {
    const { look, edges } = this.path;
    look.pair(x, y).number(radius);
    edges.left = Math.min(edges.left, x - radius);
    edges.top = Math.min(edges.top, y - radius);
    edges.right = Math.max(edges.right, x + radius);
    edges.bottom = Math.max(edges.bottom, y + radius);
  }

  private addPath(look: Digest, outline: number, style: Style, paint: (pen: Pen) => void): void {
    const steps = [...this.path.steps];
    this.add(look.add(this.path.look), this.path.edges, outline * this.placement.zoom + FRINGE, style, (pen) => {
      pen.beginPath();
      for (const step of steps) step(pen);
      paint(pen);
    });
  }

  /** `edges` is in the pen's units, and `margin` in pixels. */
  private add(look: Digest, edges: Edges, margin: number, style: Style, paint: (pen: Pen) => void): void {
    const { placement } = this;
    const { zoom, left, top } = placement;
    const ink = {
      left: Math.floor(left + edges.left * zoom - margin),
      top: Math.floor(top + edges.top * zoom - margin),
      right: Math.ceil(left + edges.right * zoom + margin),
      bottom: Math.ceil(top + edges.bottom * zoom + margin),
    };
    this.marks.push({ look: look.number(zoom).pair(left, top), ink, placement, style, paint });
  }
}
