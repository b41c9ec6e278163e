/** Where playback is in a film, and where it is going. It knows nothing of the page. */

/** @import { Beat } from './keyframes.js' */

export class Playhead {
  /** In ms. */
  time = 0;

  /** When playback is to pause, or null while it is paused. @type {number | null} */
  until = null;

  /** @param {Beat[]} beats */
  constructor(beats) {
    this.beats = beats;
  }

  get index() {
    return Math.max(
      0,
      this.beats.findLastIndex((beat) => beat.start <= this.time),
    );
  }

  get beat() {
    return this.beats[this.index];
  }

  /** How far the beat's move has got, from 0 to 1. */
  get share() {
    const { start, rest } = this.beat;
    return this.time >= rest ? 1 : (this.time - start) / (rest - start);
  }

  get end() {
    return this.beats[this.beats.length - 1].end - 1;
  }

  /** Whether it plays on, and not just to the next stop. */
  get isRunning() {
    return this.until === Infinity;
  }

  /** @param {number} time */
  seek(time) {
    this.time = Math.min(Math.max(0, time), this.end);
    this.until = null;
  }

  play() {
    if (this.time >= this.end) this.time = 0;
    this.until = Infinity;
  }

  /**
   * Plays to the next of some beats, without waiting for this one's words. Asked again on the way, it arrives at once.
   *
   * @param {Beat[]} stops
   */
  forward(stops) {
    const next = stops.find((beat) => beat.rest > this.time)?.rest ?? this.beats[this.beats.length - 1].rest;
    if (next === this.until || next <= this.time) {
      this.seek(next <= this.time ? this.end : next);
    } else {
      if (this.share === 1) this.time = this.beat.end;
      this.until = next;
    }
  }

  /**
   * Goes to the last of some beats that is before this moment.
   *
   * @param {Beat[]} stops
   */
  back(stops) {
    this.seek((stops.findLast((beat) => beat.end <= this.time) ?? this.beats[0]).rest);
  }

  /**
   * Moves on, but not out of a beat that waits for the reader.
   *
   * @param {number} millis
   * @param {Beat[]} waiting
   */
  advance(millis, waiting) {
    if (this.until === null) return;
    const gate = waiting.find((beat) => beat.end - 1 > this.time);
    const limit = Math.min(this.until, this.end, gate ? gate.end - 1 : Infinity);
    this.time += millis;
    if (this.time >= limit) this.seek(limit);
  }

  /**
   * Goes on in another film, as far through one of its beats as it is through this one.
   *
   * @param {Beat[]} beats
   * @param {number} index
   */
  retime(beats, index) {
    const { start, rest } = beats[index];
    this.time = start + this.share * (rest - start);
    this.until = this.isRunning ? Infinity : null;
    this.beats = beats;
  }
}
