// What Python sends to the page. game/views.py writes the state.

interface Face {
  value: string;
  name: string;
  suit: string;
  red: boolean;
}

interface Player {
  name: string;
  score: number;
  lives: number;
  place: number;
  online: boolean;
  outcome: string;
  points: number;
}

interface Settings {
  mode: string;
  rounds: number;
  seconds: number;
  lives: number;
  rules: string;
  hands: number;
  unsolvable: string;
  daily: boolean;
  hints: boolean;
  solo: boolean;
  whole: boolean;
  every_card: boolean;
  nearness: boolean;
  teams: string[];
}

interface State {
  phase: "lobby" | "round" | "result" | "over";
  round: number;
  faces: Face[];
  seconds_left: number | null;
  winner: string | null;
  players: Player[];
  settings: Settings;
  rules: string[];
  hint_cost: number;
  cards: (number | string)[];
  hand: string;
  legend?: string;
  target: number | string;
  target_card: boolean;
  tiles: boolean;
  match: number;
  now: number;
  paused: boolean;
  locked: boolean;
  head_start?: number;
  ending?: string;
  winners?: string[];
  solution_count?: number;
  board?: ClassBoard;
  day?: string;
  marks?: string;
  level?: string;
  answer?: string | null;
  solutions?: string[];
  last?: boolean;
}

interface ClassBoard {
  next_help: "hint" | "steps" | "all" | "";
  hint: string;
  steps: string[];
  called: string;
  more_seconds: number;
  verdict?: { correct: boolean; message: string };
}

type Message = Record<string, any>;

/** An open line to one room. */
interface Line {
  send(message: Message): void;
  close(): void;
}

interface Listener {
  /** Called each time that the line opens, as it may come back after a break. */
  opened(): void;
  lost(): void;
  received(message: Message): void;
}

interface Ask {
  query?: Record<string, string>;
  body?: Blob | string;
  token?: string;
  signal?: AbortSignal;
}

/** The page's one way to reach the game. */
interface Link {
  /** A successful response; or an Error whose message can be shown. */
  request(path: string, ask?: Ask): Promise<Response>;
  connect(code: string, listener: Listener): Line;
}
