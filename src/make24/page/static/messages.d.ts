// Written by tools/page_types.py, from the messages and moves in game/. Change those.

interface FaceView {
  value: string;
  name: string;
  suit: string;
  red: boolean;
}

interface HandView {
  cards: Array<number | string>;
  target: number | string | null;
  hand: string;
  faces: Array<FaceView>;
  tiles: boolean;
  target_card: boolean;
  deck?: string;
}

interface PlayedView {
  cards: Array<number | string>;
  target: number | string | null;
  hand: string;
  faces: Array<FaceView>;
  tiles: boolean;
  target_card: boolean;
  deck?: string;
  rules: string;
  answer: string;
  seconds: number;
}

interface RaceView {
  opponent: string;
  rival: number;
  yours: number;
  theirs: number;
  to_win: number;
  to_beat?: number;
  taken?: string;
  pace?: Array<number>;
  skip_seconds?: number;
  key?: string;
  won?: boolean;
  verdict?: string;
  hands?: Array<PlayedView>;
  times?: Array<number | null>;
}

interface PlayerView {
  name: string;
  score: number;
  lives: number;
  place: number;
  online: boolean;
  out: boolean;
  may_answer: boolean;
  outcome: "right" | "near" | "wrong" | "" | "missed" | "skipped" | "unsolvable";
  points: number;
  wait?: number;
  extra_seconds?: number;
  seconds_left?: number;
  handed_over?: boolean;
}

interface SettingsView {
  rounds: number;
  endless: boolean;
  seconds: number;
  lives: number;
  rules: string;
  unsolvable: "skip" | "call" | "penalty";
  hints: boolean;
  whole: boolean;
  negatives: boolean;
  operations: string;
  coached: boolean;
  every_card: boolean;
  nearness: boolean;
  teams: Array<string>;
}

interface VerdictView {
  correct: boolean;
  reason: string;
  message: string;
  points?: number;
}

interface BoardView {
  next_help: "hint" | "steps" | "all" | "";
  hint: string;
  steps: Array<string>;
  called: string;
  found: Array<string>;
  worth: number;
  worths: Array<number>;
  playing: Array<string>;
  fines: Record<string, number>;
  more_seconds: number;
  verdict?: VerdictView;
}

interface StepView {
  op: string;
  question: string;
  result: string;
}

interface LineView {
  text: string;
  places: Array<number>;
  step?: StepView;
}

interface AdviceView {
  taps: Array<Array<number | string>>;
  kept: number;
  lines: Array<LineView>;
}

interface LessonView {
  name: string;
  title: string;
  idea: string;
  stage: "watch" | "guided" | "own";
  solved: number;
  to_pass: number;
  passed: boolean;
  next: string | null;
}

interface HomeworkView {
  key: string;
  title: string;
  number: number;
  count: number;
  solved: number;
  done: number;
  code: string;
  missed?: Array<PlayedView>;
}

interface TopicRow {
  topic: string;
  title: string;
  hands: number;
  percent: number;
  seconds: number | null;
}

interface Progress {
  headline: string;
  chart: Array<[string, number]>;
  top_level: number;
  topics: Array<TopicRow>;
  facts: Array<string>;
  streak: number;
  advice: string;
  lesson: string | null;
  level: number | null;
  rival: number;
  learning: boolean;
}

interface Extras {
  level?: string | null;
  legend?: string;
  restarted?: boolean;
  results_wait?: boolean;
  offers_extra_time?: boolean;
  passed?: Array<string>;
  tied?: boolean;
  scored?: boolean;
  ending?: "" | "missed" | "skipped" | "unsolvable";
  answer?: string | null;
  last?: boolean;
  solutions?: Array<string>;
  solution_count?: number;
  winners?: Array<string>;
  day?: string;
  marks?: string;
  solved?: number;
  board?: BoardView;
  explanation?: Array<LineView>;
  advice?: AdviceView;
  lesson?: LessonView;
  homework?: HomeworkView;
  attempts?: Array<string>;
  helped?: boolean;
  goes_on?: boolean;
  previous?: PlayedView;
  run?: number;
  race?: RaceView;
  result?: string;
  time_taken?: number;
  waiting?: number;
  order?: string;
  remark?: string;
  report?: Array<string>;
  missed?: Array<HandView>;
}

interface State {
  cards: Array<number | string>;
  target: number | string | null;
  hand: string;
  faces: Array<FaceView>;
  tiles: boolean;
  target_card: boolean;
  deck?: string;
  level?: string | null;
  legend?: string;
  restarted?: boolean;
  results_wait?: boolean;
  offers_extra_time?: boolean;
  passed?: Array<string>;
  tied?: boolean;
  scored?: boolean;
  ending?: "" | "missed" | "skipped" | "unsolvable";
  answer?: string | null;
  last?: boolean;
  solutions?: Array<string>;
  solution_count?: number;
  winners?: Array<string>;
  day?: string;
  marks?: string;
  solved?: number;
  board?: BoardView;
  explanation?: Array<LineView>;
  advice?: AdviceView;
  lesson?: LessonView;
  homework?: HomeworkView;
  attempts?: Array<string>;
  helped?: boolean;
  goes_on?: boolean;
  previous?: PlayedView;
  run?: number;
  race?: RaceView;
  result?: string;
  time_taken?: number;
  waiting?: number;
  order?: string;
  remark?: string;
  report?: Array<string>;
  missed?: Array<HandView>;
  type: "state";
  kind: string;
  seating: "alone" | "one_screen" | "devices";
  presided: boolean;
  settings: SettingsView;
  rules: Array<string>;
  hint_cost: number;
  match: number;
  round: number;
  phase: "lobby" | "round" | "result" | "over";
  paused: boolean;
  locked: boolean;
  now: number;
  seconds_left: number | null;
  winner: string | null;
  players: Array<PlayerView>;
}

interface Welcome {
  type: "welcome";
  token: string;
  name: string | null;
  host: boolean;
}

interface Pong {
  type: "pong";
  now: number;
}

interface About {
  round?: number;
}

interface VerdictReply {
  correct: boolean;
  reason: string;
  message: string;
  points?: number;
  round?: number;
  type: "verdict";
  wait: number;
  name: string;
  unfinished: boolean;
}

interface HintReply {
  round?: number;
  type: "hint";
  message: string;
  hints: Array<string>;
}

interface Refusal {
  round?: number;
  type: "error";
  message: string;
  final?: boolean;
  elsewhere?: boolean;
}

interface Receipt {
  type: "receipt";
  id: string;
  later: boolean;
}

interface MoveFields {
  answer: {name?: string; text: string; seconds_left?: number | null};
  award: {on?: boolean; name?: string; points?: number | null};
  back: {};
  break_tie: {};
  clock: {on?: boolean};
  end: {};
  extra_time: {name?: string; seconds: number};
  hand_over: {name?: string};
  help: {taps: Array<[number, string, number]>};
  hint: {name?: string; have?: number | null};
  hold_results: {on?: boolean};
  join: {name?: string; token?: string; ticket?: string};
  lock: {on?: boolean};
  next: {};
  pass: {on?: boolean; name?: string};
  pause: {};
  ping: {};
  remove: {name?: string};
  rename: {name?: string};
  reveal: {on?: boolean};
  shown: {slip?: string};
  start: {};
  worth: {points: number};
}

type RoomMessage = State | Welcome | Pong | VerdictReply | HintReply | Refusal | Receipt;
