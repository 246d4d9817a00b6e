// The PC speaker: one square wave, so a new tune cuts off the last.

const VOLUME = 0.05;

class Speaker {
  #audio;
  #voice;

  // Each tone is [hertz, milliseconds], and 0 Hz is a rest.
  play(tones) {
    // A browser allows no sound before the first key or click, and would play it late.
    if (!window.AudioContext || navigator.userActivation?.hasBeenActive === false) return;
    this.#audio ??= new AudioContext();
    if (this.#audio.state !== "running") this.#audio.resume();
    this.#voice?.stop();
    this.#voice = new OscillatorNode(this.#audio, { type: "square" });
    const gate = new GainNode(this.#audio, { gain: 0 });
    let time = this.#audio.currentTime;
    this.#voice.connect(gate).connect(this.#audio.destination);
    this.#voice.start(time);
    for (const [hertz, milliseconds] of tones) {
      if (hertz) this.#voice.frequency.setValueAtTime(hertz, time);
      gate.gain.setValueAtTime(hertz ? VOLUME : 0, time);
      time += milliseconds / 1000;
    }
    this.#voice.stop(time);
  }
}
