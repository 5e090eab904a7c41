// Gamepads of the standard layout. Browsers report no presses, so they are polled, but only while one is connected.

import * as wasm from '../build/wasm/stairwell_web.js';

type Control = 'confirm' | 'back' | 'explore' | 'look' | 'previous' | 'next' | 'rest' | 'stairs' | 'help' | 'menu';

export class Gamepads {
  /** By the number of the button. */
  private static readonly CONTROLS: Control[] = ['confirm', 'back', 'explore', 'look', 'previous', 'next', 'rest', 'stairs', 'help', 'menu'];
  private static readonly CROSS = { up: 12, down: 13, left: 14, right: 15 };
  /** A stick takes hold at the first tilt and lets go at the second, so that one on the brink does not chatter. */
  private static readonly TILT = { hold: 0.55, release: 0.35 };
  /** How far a stick may stray from the way that it holds, where halfway to the next is 0.5. */
  private static readonly GRIP = 0.7;
  /** A thumb takes this long to land on both arms of a diagonal, or to leave both. */
  private static readonly SETTLING_MS = 70;
  /** All but the pad on the screen, which the real one stands for. */
  private static readonly BUTTONS = '#screen > :not([inert]) :is(#panels button, .slot:not(.empty), #case button, #buttons button, .tab, .choice, .menu)';

  private isPolling = false;
  private down: boolean[] = [];
  /** In eighths of a turn, clockwise from the right. */
  private held?: number;
  private wanted: { way?: number; since: number } = { since: 0 };

  listen(): void {
    const wake = () => {
      if (!this.isPolling) this.poll(performance.now());
    };
    window.addEventListener('gamepadconnected', wake);
    wake();
  }

  private poll(now: number): void {
    const pads = Gamepads.connected();
    this.isPolling = pads.length > 0;
    document.documentElement.toggleAttribute('data-gamepad', this.isPolling);
    if (this.isPolling) requestAnimationFrame((now) => this.poll(now));

    const isDown = (button: number) => pads.some((pad) => pad.buttons[button]?.pressed);
    const before = this.down;
    this.down = Gamepads.CONTROLS.map((_, button) => isDown(button));
    Gamepads.CONTROLS.filter((_, button) => this.down[button] && !before[button]).forEach((control) => Gamepads.press(control));
    Gamepads.CONTROLS.filter((_, button) => !this.down[button] && before[button]).forEach((control) => wasm.release(control));

    const { up, down, left, right } = Gamepads.CROSS;
    const cross = [Number(isDown(right)) - Number(isDown(left)), Number(isDown(down)) - Number(isDown(up))];
    const tilt = Gamepads.TILT[this.held === undefined ? 'hold' : 'release'];
    this.steer([cross, ...pads.map((pad) => pad.axes)].find(([x = 0, y = 0]) => Math.hypot(x, y) > tilt), now);
  }

  private steer(push: readonly number[] | undefined, now: number): void {
    const hasDiagonals = push !== undefined && document.querySelector('#play:not([inert]) [data-diagonals]') !== null;
    const way = push && this.wayOf(push, hasDiagonals ? 1 : 2);
    // A tap can be over before it has settled.
    if (way === undefined && this.held === undefined) this.hold(this.wanted.way);
    if (way !== this.wanted.way) this.wanted = { way, since: now };
    const isSettled = !hasDiagonals || now - this.wanted.since >= Gamepads.SETTLING_MS;
    if (isSettled) this.hold(way);
  }

  /** `apart` is the eighths between one way and the next. */
  private wayOf([x = 0, y = 0]: readonly number[], apart: number): number {
    const eighths = (Math.atan2(y, x) * 4) / Math.PI + 8;
    const strayed = Math.abs(((eighths - (this.held ?? NaN) + 4) % 8) - 4);
    return this.held !== undefined && strayed < Gamepads.GRIP * apart ? this.held : (Math.round(eighths / apart) * apart) % 8;
  }

  private hold(way?: number): void {
    if (way === this.held) return;
    this.held = way;
    if (way === undefined) wasm.steer(0, 0);
    else wasm.steer(Math.round(Math.cos((way * Math.PI) / 4)), Math.round(Math.sin((way * Math.PI) / 4)));
  }

  private static press(control: Control): void {
    if (control !== 'previous' && control !== 'next') return wasm.press(control);
    const buttons = [...document.querySelectorAll<HTMLElement>(Gamepads.BUTTONS)].filter((button) => button.offsetWidth > 0);
    // The menu has a button of its own, so it comes last.
    buttons.sort((one, other) => Number(one.matches('.menu')) - Number(other.matches('.menu')));
    if (control === 'previous') buttons.reverse();
    buttons[(buttons.findIndex((button) => button === document.activeElement) + 1) % buttons.length]?.focus();
  }

  /** Plain HTTP has no gamepads, and a frame may be refused them. */
  private static connected(): Gamepad[] {
    try {
      return navigator.getGamepads().filter((pad): pad is Gamepad => pad?.mapping === 'standard');
    } catch {
      return [];
    }
  }
}
