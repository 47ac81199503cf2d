declare module 'gifenc' {
  export type Palette = number[][];

  interface FrameOptions {
    palette?: Palette;
    delay: number;
    /** -1 plays once. */
    repeat: number;
    colorDepth: number;
    transparent: boolean;
    transparentIndex: number;
    dispose: number;
  }

  interface Encoder {
    writeFrame(indices: Uint8Array, width: number, height: number, options: FrameOptions): void;
    finish(): void;
    bytes(): Uint8Array<ArrayBuffer>;
  }

  export interface Gifenc {
    GIFEncoder(): Encoder;
    quantize(rgba: Uint8ClampedArray | Uint8Array, colours: number): Palette;
    nearestColorIndex(palette: Palette, pixel: number[]): number;
  }
}
