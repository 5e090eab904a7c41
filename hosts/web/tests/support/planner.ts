// Plans runs by playing the native program through `stairwell pipe`, so that no test depends on a dungeon.

import { spawn } from 'node:child_process';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { PROJECT } from './site.js';

export const NATIVE = process.env.STAIRWELL_BIN ?? join(PROJECT, 'target/debug/stairwell');
const LONGEST_PLAN = 3000;
const SEEDS_TRIED = 200;

export const STEPS = { ArrowUp: [0, -1], ArrowRight: [1, 0], ArrowDown: [0, 1], ArrowLeft: [-1, 0] } as const;
export type Step = keyof typeof STEPS;
export type Key = Step | 'Space' | 'Enter' | 'Escape' | 'f' | 'p' | 'g';

/** One line of `pipe`. */
export interface State {
  turn: number;
  digest: string;
  over: boolean;
  board: string[];
  player: [number, number];
  stats: Record<string, string>;
  log: string[];
  buttons: string[];
  panels?: { heading: string }[];
  card: { heading: string; choices: string[] } | null;
}

export interface Plan {
  start: State;
  moves: { key: Key; after: State }[];
  end: State;
}

/** Gives the next key, or nothing to stop. */
export type Policy = (state: State) => Key | undefined;

/** A game that has no survivors to choose among opens on turn 0. */
export async function plan(seed: string, survivor: string | undefined, policy: Policy, game = 'ash'): Promise<Plan> {
  const native = spawn(NATIVE, ['pipe', game, '--seed', seed], { stdio: ['pipe', 'pipe', 'inherit'] });
  const lines = createInterface(native.stdout)[Symbol.asyncIterator]();
  const read = async () => JSON.parse((await lines.next()).value as string) as State;
  const send = (line: string) => {
    native.stdin.write(`${line}\n`);
    return read();
  };
  try {
    const opening = await read();
    const start = survivor ? await send(`choose ${survivor}`) : opening;
    const planned: Plan = { start, moves: [], end: start };
    for (let key = policy(start); key && !planned.end.over; key = policy(planned.end)) {
      if (planned.moves.length === LONGEST_PLAN) throw new Error(`the plan for seed ${seed} does not end`);
      planned.end = await send(key);
      planned.moves.push({ key, after: planned.end });
    }
    return planned;
  } finally {
    native.stdin.end();
  }
}

export function pressing(keys: Key[]): Policy {
  const left = [...keys];
  return () => left.shift();
}

/** Finds a monster and waits beside it. */
export const seekDeath: Policy = (state) => {
  if (besideMonster(state)) return 'Space';
  return stepToward(state, isMonster) ?? stepToward(state, isUnseen) ?? 'Space';
};

/** Clears each floor and goes down, until `done`. */
export function delve(done: (state: State) => boolean): Policy {
  return (state) => {
    if (done(state)) return undefined;
    if (parseInt(state.stats.HP ?? '') < 6 && !state.stats.Supplies?.startsWith('0')) return 'p';
    if (besideMonster(state)) return 'f';
    const goals = [(glyph: string) => !'#.>@ '.includes(glyph), isUnseen, (glyph: string) => glyph === '>'];
    return goals.map((goal) => stepToward(state, goal)).find(Boolean) ?? 'Space';
  };
}

/** The first seed on which FlipRogue's Warrior, alive, comes to `goal` within `turns`, and the way there. */
export async function roamTo(goal: (state: State) => boolean, turns: number): Promise<[string, Plan]> {
  for (let seed = 1; seed <= SEEDS_TRIED; seed++) {
    const run = await plan(`${seed}`, 'Warrior', roam((state) => goal(state) || state.turn >= turns), 'fliprogue');
    if (!run.end.over && goal(run.end)) return [`${seed}`, run];
  }
  throw new Error(`none of ${SEEDS_TRIED} seeds leads to the goal in ${turns} turns`);
}

/** The first seed on which FlipRogue's Warrior, who never strikes back, dies within `keys` and meets no card before. */
export async function roamToDeath(keys: number): Promise<[string, Plan]> {
  for (let seed = 1; seed <= SEEDS_TRIED; seed++) {
    let pressed = 0;
    const wander = roam((state) => state.card !== null || pressed >= keys);
    const policy: Policy = (state) => (++pressed < keys && !state.card && besideMonster(state) ? 'Space' : wander(state));
    const run = await plan(`${seed}`, 'Warrior', policy, 'fliprogue');
    if (run.end.over) return [`${seed}`, run];
  }
  throw new Error(`none of ${SEEDS_TRIED} seeds leads to a death in ${keys} keys`);
}

/** For FlipRogue, whose board is only a window on the floor: fights what it sees, takes stairs down, and else wanders. */
function roam(done: (state: State) => boolean): Policy {
  const steps = Object.keys(STEPS) as Step[];
  let [dice, onStairs, heading] = [1, false, 0];
  const roll = (sides: number) => (dice = (dice * 48271) % 0x7fffffff) % sides;
  const wander = (state: State) => {
    const isOpen = (step: number) => !'# '.includes(glyphToward(state, STEPS[steps[step % 4]!]));
    const turns = roll(2) ? [1, 3] : [3, 1];
    const order = roll(6) ? [0, ...turns, 2] : [...turns, 0, 2];
    heading += order.find((turn) => isOpen(heading + turn)) ?? 0;
    return steps[heading % 4]!;
  };
  return (state) => {
    if (done(state)) return undefined;
    if (state.card) return 'Space';
    const step = onStairs ? undefined : (stepToward(state, (glyph) => isMonster(glyph) || glyph === '>') ?? wander(state));
    onStairs = step !== undefined && glyphToward(state, STEPS[step]) === '>';
    return step ?? 'Space';
  };
}

export const isMonster = (glyph: string) => /[a-z]/i.test(glyph);
export const isUnseen = (glyph: string) => glyph === ' ';

function glyphToward({ board, player: [x, y] }: State, [dx, dy]: readonly [number, number]): string {
  return board[y + dy]?.[x + dx] ?? '#';
}

function besideMonster(state: State): boolean {
  return Object.values(STEPS).some((step) => isMonster(glyphToward(state, step)));
}

/** The first step of a shortest way to a glyph, which crosses no stairs. */
export function stepToward({ board, player }: State, isGoal: (glyph: string) => boolean): Step | undefined {
  const queue: { x: number; y: number; first?: Step }[] = [{ x: player[0], y: player[1] }];
  const seen = new Set([player.join()]);
  for (const from of queue) {
    for (const [step, [dx, dy]] of Object.entries(STEPS)) {
      const next = { x: from.x + dx, y: from.y + dy, first: from.first ?? (step as Step) };
      const glyph = board[next.y]?.[next.x] ?? '#';
      if (isGoal(glyph)) return next.first;
      if ('#> '.includes(glyph) || seen.has(`${next.x},${next.y}`)) continue;
      seen.add(`${next.x},${next.y}`);
      queue.push(next);
    }
  }
  return undefined;
}
