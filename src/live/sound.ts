// Every sound is made from noise and plain tones as it is played, so there are no files to fetch or license.

export type SoundName = keyof typeof SOUNDS;

export interface Sound {
  /** `strength` is from 0 to 1. */
  play(name: SoundName, strength?: number): void;
  /** A rolling ball, whose speed falls from this share of its first speed to nothing. The result stops it early. */
  roll(durationMs: number, speed: number): () => void;
}

export interface Speaker extends Sound {
  /** A browser lets a page make sound only after a press, so each press calls this. */
  wake(): void;
  setVolume(volume: number): void;
}

/** A burst of noise around a pitch, or a tone of that pitch, which dies away. Times are in seconds. */
interface Voice {
  kind: 'noise' | 'sine' | 'triangle';
  hertz: number;
  /** The pitch that it slides to. */
  toHertz?: number;
  level: number;
  lasts: number;
  at?: number;
  /** The time that it takes to swell. Without one it is struck. */
  rises?: number;
}

const clack = (hertz: number, level: number, at = 0): Voice[] => [
  { kind: 'noise', hertz, level, lasts: 0.035, at },
  { kind: 'sine', hertz: hertz * 0.8, level: level * 0.25, lasts: 0.045, at },
];
const bell = (hertz: number, at: number): Voice[] => [
  { kind: 'sine', hertz, level: 0.22, lasts: 0.7, at },
  { kind: 'sine', hertz: hertz * 2.76, level: 0.04, lasts: 0.25, at },
];
const clatter = (count: number, gap: number, level: number): Voice[] =>
  Array.from({ length: count }, (_, index) => clack(2900 + ((index * 470) % 1300), level, index * gap)).flat();

const SOUNDS = {
  chip: [...clack(3300, 0.9), ...clack(4100, 0.4, 0.045)],
  takeBack: [...clack(2700, 0.5), { kind: 'noise', hertz: 1200, toHertz: 2600, level: 0.3, lasts: 0.14, rises: 0.04 }],
  slide: [{ kind: 'noise', hertz: 900, toHertz: 600, level: 0.35, lasts: 0.3, rises: 0.08 }, ...clatter(3, 0.09, 0.4)],
  rake: [{ kind: 'noise', hertz: 700, toHertz: 420, level: 0.6, lasts: 1.2, rises: 0.3 }, ...clatter(9, 0.11, 0.3)],
  payout: clatter(7, 0.06, 0.7),
  win: [...bell(784, 0), ...bell(988, 0.11), ...bell(1319, 0.22)],
  fret: clack(2100, 0.45),
  bounce: [...clack(1500, 0.9), { kind: 'triangle', hertz: 520, toHertz: 380, level: 0.25, lasts: 0.07 }],
  drop: [...clack(1100, 0.9), { kind: 'sine', hertz: 260, toHertz: 150, level: 0.5, lasts: 0.16 }],
  deal: [{ kind: 'noise', hertz: 4200, toHertz: 1800, level: 0.5, lasts: 0.13, rises: 0.03 }],
  turn: [
    { kind: 'noise', hertz: 2200, toHertz: 5200, level: 0.35, lasts: 0.07, rises: 0.02 },
    ...clack(900, 0.3, 0.08),
  ],
  chime: [...bell(880, 0), ...bell(1175, 0.16)],
} satisfies Record<string, Voice[]>;

/** An exponential ramp cannot reach zero. */
const SILENT = 0.0001;

interface Output {
  audio: AudioContext;
  master: GainNode;
  noise: AudioBuffer;
}

export function createSpeaker(): Speaker {
  let output: Output | undefined;
  let volume = 0;
  /** Sounds that were scheduled while the browser held them back would all come at once. */
  const audible = (): Output | undefined => (volume > 0 && output?.audio.state === 'running' ? output : undefined);

  return {
    wake() {
      if (volume === 0) return;
      output ??= openOutput(volume);
      if (output.audio.state !== 'running') void output.audio.resume();
    },
    setVolume(next) {
      volume = next;
      if (output) output.master.gain.value = next;
    },
    play(name, strength = 1) {
      const to = audible();
      if (to) for (const voice of SOUNDS[name]) sound(to, voice, strength);
    },
    roll(durationMs, speed) {
      const to = audible();
      return to ? roll(to, durationMs / 1000, speed) : () => {};
    },
  };
}

function openOutput(volume: number): Output {
  const audio = new AudioContext();
  const master = new GainNode(audio, { gain: volume });
  master.connect(audio.destination);
  const noise = audio.createBuffer(1, audio.sampleRate, audio.sampleRate);
  noise.copyToChannel(
    Float32Array.from({ length: noise.length }, () => Math.random() * 2 - 1),
    0,
  );
  return { audio, master, noise };
}

/** A source that is filtered to a pitch or tuned to it, and the parameter that holds that pitch. */
function pitched(
  { audio, noise }: Output,
  kind: Voice['kind'],
  into: AudioNode,
): [AudioScheduledSourceNode, AudioParam] {
  if (kind !== 'noise') {
    const tone = new OscillatorNode(audio, { type: kind });
    tone.connect(into);
    return [tone, tone.frequency];
  }
  const source = new AudioBufferSourceNode(audio, { buffer: noise, loop: true });
  const filter = new BiquadFilterNode(audio, { type: 'bandpass', Q: 2.5 });
  source.connect(filter).connect(into);
  return [source, filter.frequency];
}

function sound(output: Output, voice: Voice, strength: number): void {
  const { kind, hertz, toHertz = hertz, level, lasts, at = 0, rises = 0.002 } = voice;
  const start = output.audio.currentTime + at;
  const envelope = new GainNode(output.audio, { gain: 0 });
  envelope.connect(output.master);
  envelope.gain
    .setValueAtTime(0, start)
    .linearRampToValueAtTime(level * strength, start + rises)
    .exponentialRampToValueAtTime(SILENT, start + lasts * 2);
  const [source, pitch] = pitched(output, kind, envelope);
  pitch.setValueAtTime(hertz, start).exponentialRampToValueAtTime(toHertz, start + lasts);
  source.start(start);
  source.stop(start + lasts * 2);
}

/** The rumble swells once in each lap. Its pitch, its level and the rate of those laps all fall with the speed. */
function roll(output: Output, seconds: number, speed: number): () => void {
  const { audio, master } = output;
  const [start, end] = [audio.currentTime, audio.currentTime + seconds];
  const [envelope, swell] = [new GainNode(audio), new GainNode(audio, { gain: 0.75 })];
  swell.connect(envelope).connect(master);
  const depth = new GainNode(audio, { gain: 0.25 });
  depth.connect(swell.gain);
  const [rumble, pitch] = pitched(output, 'noise', swell);
  const [laps, rate] = pitched(output, 'sine', depth);
  envelope.gain
    .setValueAtTime(0.3 + 0.4 * speed, start)
    .linearRampToValueAtTime(0.25, start + seconds * 0.9)
    .linearRampToValueAtTime(0, end);
  pitch.setValueAtTime(350 + 1100 * speed, start).linearRampToValueAtTime(350, end);
  rate.setValueAtTime(0.6 + 2.2 * speed, start).linearRampToValueAtTime(0.6, end);
  for (const source of [rumble, laps]) {
    source.start(start);
    source.stop(end);
  }
  return () => envelope.disconnect();
}
