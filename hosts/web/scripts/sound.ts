// Sound and vibration. A browser that lacks or refuses either simply goes without.

import * as wasm from '../build/wasm/stairwell_web.js';

/** Plays the engine's samples, and lets the sound card sleep between sounds. */
class Speaker {
  /** The time constant of a change of level, in seconds. A sudden one would click. */
  private static readonly DUCKING = 0.002;

  private readonly audio = new AudioContext();
  private readonly sounding = new Set<{ gain: AudioParam; level: number }>();

  /** As `overlay` in the engine: what is still sounding rings on, at `ducked` times its level. */
  play(samples: Float32Array, sampleRate: number, ducked: number): void {
    for (const earlier of this.sounding) {
      earlier.level *= ducked;
      earlier.gain.setTargetAtTime(earlier.level, this.audio.currentTime, Speaker.DUCKING);
    }
    const buffer = new AudioBuffer({ length: samples.length, sampleRate });
    buffer.getChannelData(0).set(samples);
    const source = new AudioBufferSourceNode(this.audio, { buffer });
    const volume = new GainNode(this.audio);
    const sound = { gain: volume.gain, level: 1 };
    this.sounding.add(sound);
    source.onended = () => {
      this.sounding.delete(sound);
      if (this.sounding.size === 0) this.audio.suspend().catch(() => undefined);
    };
    source.connect(volume).connect(this.audio.destination);
    source.start();
    this.audio.resume().catch(() => undefined);
  }
}

let speaker: Speaker | undefined;

/** Until the player has touched the page, browsers refuse both sound and vibration, and complain. */
const isAllowed = () => navigator.userActivation?.hasBeenActive !== false;

/** The module calls this. */
export function vibrate(pattern: Uint16Array): void {
  if (isAllowed()) navigator.vibrate?.([...pattern]);
}

/** The module calls this. Making and wiring up a sound takes milliseconds, which no key should wait for. */
export function soundAfterPaint(sampleRate: number, ducked: number): void {
  if (isAllowed()) requestAnimationFrame(() => setTimeout(startSound, 0, sampleRate, ducked));
}

function startSound(sampleRate: number, ducked: number): void {
  const samples = wasm.takeSamples();
  try {
    if (samples.length > 0) (speaker ??= new Speaker()).play(samples, sampleRate, ducked);
  } catch {
    // There is no Web Audio, or nothing to play it on.
  }
}
