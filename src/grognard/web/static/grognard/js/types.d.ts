// What the server sends: see kit/scene.py and web/sitting.py. Fields at their default are left out.

type Box = [x: number, y: number, width: number, height: number];
type Point = { x: number; y: number };
type Tone = "plain" | "primary" | "strike" | "danger";

interface Chart {
  key: string;
  svg: string;
  box: Box;
  icons: Record<string, string>;
  cells: Record<string, Point & { description: string; within: string }>;
}

interface Piece {
  id: string;
  cell: string;
  seat: string;
  description: string;
  status: string;
  covers?: string[];
  landmark?: string;
}

interface TrackWidget {
  kind: "track";
  label: string;
  note: string;
  boxes: string[];
  spot: string;
  per_line: number;
}

interface GraphWidget {
  kind: "graph";
  moments: string[];
  lines: { seat: string; label: string; values: number[] }[];
}

type Widget =
  | TrackWidget
  | { kind: "meter"; label: string; value: number; limit: number }
  | { kind: "table"; head: string[]; rows: string[][]; lit_by: string; seats: string[] }
  | GraphWidget
  | { kind: "note"; text: string };

interface Panel {
  title: string;
  subtitle: string;
  seat: string;
  icon: string;
  widgets: Widget[];
  compact: boolean;
  dense: boolean;
}

interface Frame {
  chart: string;
  title: string;
  /** The sides, in the order of their colours. */
  colours: string[];
  svg: string;
  /** By cell, a side's style. */
  tints: Record<string, string>;
  pieces: Piece[];
  panels: Panel[];
  focus: Box;
  text: string;
}

interface PickField {
  name: string;
  label: string;
  items: { value: string; label: string; note?: string; spot?: string }[];
  ticked: string[];
  presets?: { label: string; values: string[] }[];
}

interface StepperField {
  name: string;
  label: string;
  value: number;
  low: number;
  high: number;
  step?: number;
  group?: string;
  spot?: string;
}

interface TextField {
  name: string;
  label: string;
  value: string;
  longest: number;
}

interface OneOfField {
  folded?: boolean;
  name: string;
  label: string;
  options: PickField["items"];
  value: string;
}

interface Budget {
  label: string;
  limit: number;
  prices: Record<string, number>;
  fixed?: number;
}

interface Filling {
  label: string;
  values: Record<string, number>;
}

interface Grid {
  caption: string;
  head: string[];
  /** Each begins with its label. */
  rows: string[][];
  ringed?: [row: number, column: number];
}

interface Choice {
  action: string;
  button?: string;
  path?: string[][];
  fields?: (PickField | StepperField | OneOfField | TextField)[];
  at_once?: boolean;
  formality?: boolean;
  explained?: boolean;
  submit?: string;
  mode?: string;
  prompt?: string;
  last_prompt?: string;
  tone?: Tone;
  confirm?: string;
  group?: string;
  icon?: string;
  note?: string;
  key?: string;
  repeats?: boolean;
  erases?: boolean;
  spot?: string;
  budgets?: Budget[];
  fillings?: Filling[];
  exact?: boolean;
  keeps?: boolean;
}

interface Overlay {
  label: string;
  zones: { label: string; cells: string[] }[];
}

interface GameEvent {
  kind: string;
  text: string;
  side?: string;
  path?: string[];
  /** False if the path is not to stay on the board, which shows it in some other way. */
  trail?: boolean;
  /** The pieces that take the path. */
  ships?: string[];
  /** The piece whose combat order this reveals. */
  ship?: string;
  weapon?: string;
  lost?: string[];
  sources?: string[];
  at?: string;
  dice?: number[];
  /** Only the result of a secret order has this. */
  succeeded?: boolean;
  flash?: string;
  effect?: "miss" | "hit" | "kill";
}

interface Entry {
  version: number;
  turn: string;
  seat: string | null;
  by: string | null;
  reason: string;
  events: GameEvent[];
}

interface Keepsake {
  noun: string;
  action: string;
  kept: Record<string, string>;
}

interface Proposal {
  motion: string;
  text: string;
  agreed: boolean;
}

interface ClubNews {
  stage: "gathering" | "playing" | "over";
  /** Why play has stopped, if it has. */
  halt: string;
  deadline: string | null;
  in_grace: boolean;
  can_vote: boolean;
  paused: boolean;
  can_resume: boolean;
  proposals: Proposal[];
  unread: number;
}

interface Sitting {
  /** The ETag to poll with. */
  tag: string;
  seat: string | null;
  /** Who must take the screen before play goes on. Until then, this is a spectator's sitting. */
  next_seat: string | null;
  /** Whether anything is still hidden from anybody. */
  secrets: boolean;
  seats: string[];
  /** Each seat's name in the middle of a sentence. */
  sides: Record<string, string>;
  version: number;
  /** The version at the player's last visit. */
  seen: number;
  to_move: string[];
  bots: Record<string, string>;
  bots_to_move: boolean;
  can_undo: boolean;
  /** Whether actions go into a secret draft, from which they are erased and not undone. */
  simultaneous: boolean;
  outcome: { winners: string[]; drawn: boolean; summary: string } | null;
  seed: string | null;
  since: number;
  log: Entry[];
  frame: Frame;
  prompt: string;
  choices: Choice[];
  overlays: Overlay[];
  keepsake: Keepsake | null;
  foregone: string;
  keys: [key: string, does: string][];
  club: ClubNews | null;
}

interface Preview {
  legal: boolean;
  text: string;
  chances?: Record<string, number>;
  paths?: string[][];
  grid?: Grid;
  [fact: string]: unknown;
}

interface Hint {
  action: string;
  reason: string;
  preview: Preview;
}

/** An action that is ready to send, and the choice that it came from. */
interface Order {
  action: string;
  choice: Choice;
}
