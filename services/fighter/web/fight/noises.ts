/** The sounds of a fight, each a falling or rising tone under a burst of filtered noise. */

import { worn } from "@web/brand/brand";
import { muted, soundUse } from "@web/brand/muting";

type Recipe = [
  wave: OscillatorType,
  from: number,
  to: number,
  tone: number,
  hiss: number,
  around: number,
  seconds: number,
];

const RECIPES = {
  punch: ["sine", 220, 60, 0.5, 0.4, 1400, 0.12],
  kick: ["sine", 150, 35, 0.7, 0.55, 700, 0.28],
  block: ["triangle", 880, 620, 0.2, 0.15, 4000, 0.1],
  break: ["square", 1200, 140, 0.1, 0.4, 5000, 0.45],
  knockout: ["sine", 130, 25, 0.8, 0.6, 500, 0.9],
  quick: ["sine", 500, 300, 0.01, 0.14, 2600, 0.1],
  heavy: ["sawtooth", 70, 240, 0.04, 0.08, 900, 0.4],
  jump: ["sine", 240, 560, 0.12, 0.01, 2000, 0.15],
  bell: ["triangle", 1180, 1170, 0.25, 0.03, 6000, 1.1],
  cheer: ["sine", 300, 400, 0.01, 0.3, 1100, 1.8],
} satisfies Record<string, Recipe>;

export type Noise = keyof typeof RECIPES;
export const isNoise = (name: string): name is Noise => name in RECIPES;

let audio: { context: AudioContext; hiss: AudioBuffer } | undefined;

/** Browsers allow sound only after a gesture. */
function wake(): void {
  const { webkitAudioContext } = window as { webkitAudioContext?: typeof AudioContext };
  const Context = window.AudioContext ?? webkitAudioContext;
  if (!audio && Context) {
    const context = new Context();
    const hiss = context.createBuffer(1, context.sampleRate * 2, context.sampleRate);
    const samples = hiss.getChannelData(0);
    for (let n = 0; n < samples.length; n++) samples[n] = Math.random() * 2 - 1;
    audio = { context, hiss };
  }
  if (audio?.context.state !== "running") audio?.context.resume().catch(() => undefined);
}

export function makeNoise(name: Noise): void {
  soundUse.set("heard");
  if (muted.get() || worn.get().sounds === false || audio?.context.state !== "running") return;
  const { context } = audio;
  const [wave, from, to, toneVolume, hissVolume, around, seconds] = RECIPES[name];
  const [start, end] = [context.currentTime, context.currentTime + seconds];

  function sound(source: AudioScheduledSourceNode, last: AudioNode, volume: number): void {
    const envelope = context.createGain();
    envelope.gain.setValueAtTime(volume, start);
    envelope.gain.exponentialRampToValueAtTime(0.001, end);
    last.connect(envelope).connect(context.destination);
    source.start(start);
    source.stop(end);
  }

  const tone = context.createOscillator();
  tone.type = wave;
  tone.frequency.setValueAtTime(from, start);
  tone.frequency.exponentialRampToValueAtTime(to, end);
  sound(tone, tone, toneVolume);

  const [hiss, filter] = [context.createBufferSource(), context.createBiquadFilter()];
  hiss.buffer = audio.hiss;
  filter.type = "bandpass";
  filter.frequency.value = around;
  sound(hiss, hiss.connect(filter), hissVolume);
}

if (soundUse.get() === "none") soundUse.set("possible");
for (const gesture of ["pointerup", "keydown"]) addEventListener(gesture, wake, true);
