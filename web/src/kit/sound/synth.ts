/** A value that stays put, or glides evenly through several. */
export type Glide = number | readonly number[];

const WAVES = ["sine", "triangle", "square", "sawtooth", "noise"] as const;

/** One note. Times are in seconds and pitches in hertz. */
export interface Note {
  at?: number;
  duration: number;
  /** Ignored by noise. */
  pitch?: Glide;
  wave?: (typeof WAVES)[number];
  /** The peak level, from 0 to 1. Keep a sound's notes under 0.5 together. */
  gain?: number;
  attack?: number;
  /** The share of the duration that stays at the peak before it dies away. */
  hold?: number;
  vibrato?: { rate: number; cents: number };
  /** Filters side by side. Two band-passes make a vowel. */
  filters?: readonly Filter[];
}

export interface Filter {
  type: "lowpass" | "highpass" | "bandpass";
  frequency: Glide;
  q?: number;
}

/** A sound is data, so that a test can render it with no speaker. */
export type Sound = readonly Note[];

const SILENCE = 0.0001;

/** The pitch that many semitones above another. */
export function above(pitch: number, semitones: number): number {
  return pitch * 2 ** (semitones / 12);
}

/** The same note at each of several semitones above its pitch, one after another. */
export function melody(note: Note & { pitch: number }, semitones: readonly number[], gap: number): Sound {
  return semitones.map((step, i) => ({
    ...note,
    at: (note.at ?? 0) + i * gap,
    pitch: above(note.pitch, step),
  }));
}

export function lengthOf(sound: Sound): number {
  return Math.max(0, ...sound.map((note) => (note.at ?? 0) + note.duration));
}

function glide(param: AudioParam, values: Glide, start: number, duration: number): void {
  const [first = 440, ...rest] = typeof values === "number" ? [values] : values;
  param.setValueAtTime(first, start);
  rest.forEach((value, i) => {
    param.exponentialRampToValueAtTime(value, start + (duration * (i + 1)) / rest.length);
  });
}

const noises = new WeakMap<BaseAudioContext, AudioBuffer>();

function noiseSource(context: BaseAudioContext): AudioBufferSourceNode {
  let buffer = noises.get(context);
  if (!buffer) {
    buffer = context.createBuffer(1, context.sampleRate, context.sampleRate);
    const samples = buffer.getChannelData(0);
    // A fixed sequence, so that a sound renders the same every time.
    for (let i = 0, lot = 1; i < samples.length; i++) {
      lot = (lot * 48271) % 2147483647;
      samples[i] = lot / 1073741824 - 1;
    }
    noises.set(context, buffer);
  }
  return new AudioBufferSourceNode(context, { buffer, loop: true });
}

function toneSource(context: BaseAudioContext, note: Note, start: number, cents: number): OscillatorNode {
  const type = note.wave === "noise" ? undefined : note.wave;
  const tone = new OscillatorNode(context, { type: type ?? "sine", detune: cents });
  glide(tone.frequency, note.pitch ?? 440, start, note.duration);
  if (note.vibrato) {
    const wobble = new OscillatorNode(context, { frequency: note.vibrato.rate });
    wobble.connect(new GainNode(context, { gain: note.vibrato.cents })).connect(tone.detune);
    wobble.start(start);
    wobble.stop(start + note.duration);
  }
  return tone;
}

/** Makes the noise and each wave's tables now, which would otherwise hold up the first sound to use them. */
export function prepare(context: BaseAudioContext): void {
  const unheard = new GainNode(context);
  for (const wave of WAVES) {
    const filters = [{ type: "lowpass", frequency: [440, 880] }] as const;
    schedule(
      [{ wave, duration: 0.02, filters, vibrato: { rate: 1, cents: 0 } }],
      unheard,
      context.currentTime,
    );
  }
}

/** Schedules a sound into an output, detuned by some cents. */
export function schedule(sound: Sound, output: AudioNode, when: number, cents = 0): void {
  const context = output.context;
  for (const note of sound) {
    const start = when + (note.at ?? 0);
    const peak = note.gain ?? 0.2;
    const attack = Math.min(note.attack ?? 0.006, note.duration / 2);
    const envelope = new GainNode(context, { gain: 0 });
    envelope.gain.setValueAtTime(SILENCE, start);
    envelope.gain.linearRampToValueAtTime(peak, start + attack);
    envelope.gain.setValueAtTime(
      peak,
      start + Math.max(attack, note.duration * Math.min(note.hold ?? 0, 0.95)),
    );
    envelope.gain.exponentialRampToValueAtTime(SILENCE, start + note.duration);
    envelope.connect(output);

    const source = note.wave === "noise" ? noiseSource(context) : toneSource(context, note, start, cents);
    if (!note.filters?.length) source.connect(envelope);
    for (const { type, frequency, q } of note.filters ?? []) {
      const filter = new BiquadFilterNode(context, { type, Q: q ?? 1 });
      glide(filter.frequency, frequency, start, note.duration);
      source.connect(filter).connect(envelope);
    }
    source.start(start);
    source.stop(start + note.duration);
  }
}
