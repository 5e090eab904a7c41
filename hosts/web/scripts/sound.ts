// Sound and vibration. A browser that lacks or refuses either simply goes without.

/** As `Beat` in the engine. Times are in milliseconds, and 0 hertz is silence. */
type Beat = [hertz: number, vibrates: boolean, length: number, pause: number];

/** Plays square waves, and lets the sound card sleep between sounds. */
class Speaker {
  /** A square wave is harsh at any greater gain, or with its overtones above this many hertz. */
  private static readonly LOUDEST = 0.11;
  private static readonly BRIGHTEST = 3200;
  /** What is left of a note's loudness as it ends. */
  private static readonly SUSTAIN = 0.55;
  /** In seconds. Without it each note would begin and end with a click. */
  private static readonly FADE = 0.006;

  private readonly audio = new AudioContext();
  private sounding: OscillatorNode[] = [];

  /** `volume` is from 0 to 100, and the ear hears its square as even steps. */
  play(beats: Beat[], volume = 0): void {
    const gain = Speaker.LOUDEST * (volume / 100) ** 2;
    for (const note of this.sounding.splice(0)) {
      note.onended = null;
      note.stop();
    }
    let start = this.audio.currentTime;
    for (const [hertz, , length, pause] of beats) {
      if (hertz > 0 && gain > 0) this.sounding.push(this.note(hertz, gain, start, start + length / 1000));
      start += (length + pause) / 1000;
    }
    const last = this.sounding.at(-1);
    if (last) last.onended = () => this.play([]);
    (last ? this.audio.resume() : this.audio.suspend()).catch(() => undefined);
  }

  private note(frequency: number, gain: number, start: number, end: number): OscillatorNode {
    const note = new OscillatorNode(this.audio, { type: 'square', frequency });
    const volume = new GainNode(this.audio, { gain: 0 });
    volume.gain
      .setTargetAtTime(gain, start, Speaker.FADE)
      .setTargetAtTime(gain * Speaker.SUSTAIN, (start + end) / 2, (end - start) / 4)
      .setTargetAtTime(0, end, Speaker.FADE);
    const lowPass = new BiquadFilterNode(this.audio, { type: 'lowpass', frequency: Speaker.BRIGHTEST });
    note.connect(lowPass).connect(volume).connect(this.audio.destination);
    note.start(start);
    note.stop(end + 8 * Speaker.FADE);
    return note;
  }
}

let speaker: Speaker | undefined;

/** Cuts short any sound that is still going. The module calls this. */
export function playSound(beats: Beat[], volume: number): void {
  // Until the player has touched the page, browsers refuse both and complain.
  if (navigator.userActivation?.hasBeenActive === false) return;
  if (beats.some(([, vibrates]) => vibrates)) {
    navigator.vibrate?.(beats.flatMap(([, vibrates, length, pause]) => (vibrates ? [length, pause] : [0, length + pause])));
  }
  // Wiring up notes takes milliseconds, so it waits until the turn has been painted.
  requestAnimationFrame(() => setTimeout(startNotes, 0, beats, volume));
}

function startNotes(beats: Beat[], volume: number): void {
  try {
    if (volume > 0 && beats.some(([hertz]) => hertz > 0)) speaker ??= new Speaker();
    speaker?.play(beats, volume);
  } catch {
    // There is no Web Audio, or nothing to play it on.
  }
}
