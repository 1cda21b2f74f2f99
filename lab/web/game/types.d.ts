// What `workshop/src/page/scene.rs` writes.

export type Point = { x: number; y: number };
export type Pair = [number, number];
export type Four = [number, number, number, number];

export type Details = { file?: string; part?: Four | null; corners?: Point[]; radii?: Pair; stroke?: number | null };
export type Mark = [shape: string, centre: Pair, size: Pair, angle: number, isFlipped: boolean, colour: Four, Details];
export type PadKey = { code: string; name: string; word: string; label: string | null };

export type Scene = {
  title: string;
  topLeft: Point;
  bottomRight: Point;
  marks: Mark[];
  labels: { text: string; centre: Point; height: number; colour: Four }[];
  text: string;
  dots: Pair | null;

  score: string;
  caption: [string, Four] | null;
  help: string;
  keys: PadKey[];
  hasPointer: boolean;
  hasEnded: boolean;
  isRunning: boolean;
  bestScoreName: string | null;
  fault: string | null;
};

export type Sound = string | { File: string } | { Music: string };
export type Update = { sounds: Sound[]; score: number; scene: Scene | null };
export type Crash = { panic: string | null; replay: string; tick: number };
