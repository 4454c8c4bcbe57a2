/** Short sounds, synthesised here unless the brand replaces them with its own. */

import { worn } from "./brand";
import { muted, soundUse } from "./muting";

/** A pitch in semitones from A4, then its start and length in seconds. */
type Note = [pitch: number, start: number, length: number];

const run = (pitches: number[], step: number, last: number) =>
  pitches.map((pitch, n): Note => [pitch, n * step, n === pitches.length - 1 ? last : step * 1.6]);

const TUNES = {
  right: { wave: "triangle", volume: 0.3, notes: run([7, 10, 15], 0.08, 0.4) },
  wrong: { wave: "sawtooth", volume: 0.09, notes: run([-12, -17], 0.15, 0.35) },
  tap: { wave: "sine", volume: 0.22, notes: run([5], 0, 0.07) },
  tick: { wave: "square", volume: 0.05, notes: run([14], 0, 0.04) },
  start: { wave: "triangle", volume: 0.3, notes: run([-2, 3, 10], 0.11, 0.35) },
  win: { wave: "triangle", volume: 0.3, notes: run([3, 7, 10, 15, 10, 15, 19], 0.11, 0.9) },
  time_up: { wave: "square", volume: 0.07, notes: run([0, 0, -5], 0.17, 0.5) },
} as const;

export type Sound = keyof typeof TUNES;
export const SOUNDS = Object.keys(TUNES) as Sound[];

let context: AudioContext | undefined;
const recordings = new Map<string, Promise<AudioBuffer | null>>();
const playing = new Set<AudioBufferSourceNode>();

/** Browsers allow sound only after a gesture, and suspend it when the phone locks. */
function wake(): void {
  const { webkitAudioContext } = window as { webkitAudioContext?: typeof AudioContext };
  const Context = window.AudioContext ?? webkitAudioContext;
  if (!Context) return;
  context ??= new Context();
  if (context.state !== "running") context.resume().catch(() => undefined);
  fetchRecordings();
}

function fetchRecordings(): void {
  preloadSounds(...SOUNDS.map((sound) => worn.get()[`sound_${sound}`]));
}

function recording(audio: AudioContext, link: string): Promise<AudioBuffer | null> {
  const found =
    recordings.get(link) ??
    fetch(link)
      .then((response) => response.arrayBuffer())
      .then(
        (bytes) =>
          new Promise<AudioBuffer>((ok, fail) =>
            audio.decodeAudioData(bytes, ok, fail)?.catch(fail),
          ),
      )
      .catch(() => null);
  recordings.set(link, found);
  return found;
}

function synthesise(audio: AudioContext, sound: Sound): void {
  const { wave, volume, notes } = TUNES[sound];
  for (const [pitch, start, length] of notes) {
    const at = audio.currentTime + start;
    const tone = audio.createOscillator();
    const envelope = audio.createGain();
    tone.type = wave;
    tone.frequency.value = 440 * 2 ** (pitch / 12);
    envelope.gain.setValueAtTime(0, at);
    envelope.gain.linearRampToValueAtTime(volume, at + 0.008);
    envelope.gain.exponentialRampToValueAtTime(0.001, at + length);
    tone.connect(envelope).connect(audio.destination);
    tone.start(at);
    tone.stop(at + length);
  }
}

function begin(audio: AudioContext, buffer: AudioBuffer): AudioBufferSourceNode {
  const source = audio.createBufferSource();
  source.buffer = buffer;
  source.onended = () => playing.delete(source);
  source.connect(audio.destination);
  source.start();
  playing.add(source);
  return source;
}

async function sound(audio: AudioContext, name: Sound, link?: string | null): Promise<void> {
  const buffer = link ? await recording(audio, link) : null;
  if (buffer) begin(audio, buffer);
  else synthesise(audio, name);
}

function hush(): void {
  for (const source of playing) source.stop();
}

/** Silent when muted, when the brand has no sounds, and before the page's first gesture. */
export function playSound(name: Sound, link?: string | null): void {
  soundUse.set("heard");
  if (!isWanted() || context?.state !== "running") return;
  sound(context, name, link ?? worn.get()[`sound_${name}`]);
}

const isWanted = () => !muted.get() && worn.get().sounds !== false;

/** Fetch a game's own recordings before their moment, so that they are not heard late. */
export function preloadSounds(...links: (string | null | undefined)[]): void {
  for (const link of links) if (link && context && isWanted()) recording(context, link);
}

/** A recording that goes round until the returned function is called. */
export function loopSound(link: string): () => void {
  soundUse.set("heard");
  const audio = context;
  let over = false;
  let source: AudioBufferSourceNode | undefined;
  if (audio && isWanted()) {
    recording(audio, link).then((buffer) => {
      if (buffer && !over && isWanted())
        source = Object.assign(begin(audio, buffer), { loop: true });
    });
  }
  return () => {
    over = true;
    source?.stop();
  };
}

/** For the panel: a built-in sound or its replacement, whatever is muted. */
export function audition(name: Sound, link?: string | null): void {
  wake();
  hush();
  if (context) sound(context, name, link);
}

if (typeof document !== "undefined") {
  soundUse.set("possible");
  for (const gesture of ["pointerup", "keydown"]) addEventListener(gesture, wake, true);
  worn.subscribe(fetchRecordings);
  muted.subscribe(hush);
}
