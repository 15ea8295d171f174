// How the page reaches Python. What a room sends is in messages.d.ts.

type Message = Record<string, any>;
type MoveName = keyof MoveFields;

/** An open line to one room. */
interface Line {
  send(message: Message): void;
  close(): void;
}

interface Listener {
  /** Called each time that the line opens, as it may come back after a break. */
  opened(): void;
  lost(): void;
  received(message: RoomMessage): void;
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
