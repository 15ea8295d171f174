"""What a room says to its clients. tools/page_types.py gives the page these types."""

from collections.abc import Mapping
from typing import Literal, NotRequired, TypedDict

from make24.game.rounds import Ending, Outcome, Phase
from make24.game.settings import UnsolvableRule

MAX_ID = 64

Message = Mapping[str, object]  # a client's, as JSON has it, before it is read as a move
# Who plays: the host, several people at the host's screen, or each on a device of her own.
Seating = Literal["alone", "one_screen", "devices"]
Help = Literal["hint", "steps", "all", ""]
Stage = Literal["watch", "guided", "own"]


class FaceView(TypedDict):
    value: str
    name: str
    suit: str
    red: bool


class HandView(TypedDict):
    cards: list[int | str]
    target: int | str | None
    hand: str
    faces: list[FaceView]
    tiles: bool
    target_card: bool
    deck: NotRequired[str]


class PlayedView(HandView):
    rules: str
    answer: str  # empty if she did not solve it
    seconds: float


class RaceView(TypedDict):
    opponent: str  # empty in a sprint against nobody
    rival: int  # its number, or 0 for a person
    yours: int
    theirs: int  # in a sprint, at its end
    to_win: int  # 0 where all the hands are played
    to_beat: NotRequired[float]  # its seconds on the hand in play
    taken: NotRequired[str]  # its answer, if it has just taken a hand
    pace: NotRequired[list[float]]  # in a sprint, the seconds left when it solved each hand
    skip_seconds: NotRequired[int]
    key: NotRequired[str]  # under which a sprint's best is kept
    # At the end:
    won: NotRequired[bool]
    verdict: NotRequired[str]
    hands: NotRequired[list[PlayedView]]
    times: NotRequired[list[float | None]]  # the opponent's on those hands, where it solved them


class PlayerView(TypedDict):
    name: str
    score: int
    lives: int
    place: int  # 0 for someone who waits for the next match
    online: bool
    out: bool
    may_answer: bool
    outcome: Outcome
    points: int
    wait: NotRequired[float]  # seconds of a lockout, or of another's head start
    extra_seconds: NotRequired[int]
    seconds_left: NotRequired[float]  # on her own clock, if she has extra
    handed_over: NotRequired[bool]  # The next device to join with her name gets her seat.


class SettingsView(TypedDict):
    rounds: int
    endless: bool
    seconds: int
    lives: int
    rules: str
    unsolvable: UnsolvableRule
    hints: bool
    whole: bool
    negatives: bool  # whether a tapped step may go below zero
    operations: str  # those that are offered
    coached: bool
    every_card: bool
    nearness: bool
    teams: list[str]


class VerdictView(TypedDict):
    correct: bool
    reason: str
    message: str
    points: NotRequired[int]


class BoardView(TypedDict):
    next_help: Help
    hint: str
    steps: list[str]
    called: str
    found: list[str]
    worth: int  # of a tap on a team; 0 until the teacher chooses
    worths: list[int]
    playing: list[str]  # all the teams, unless the hand breaks a tie
    fines: dict[str, int]
    more_seconds: int
    verdict: NotRequired[VerdictView]


class StepView(TypedDict):
    op: str
    question: str
    result: str


class LineView(TypedDict):
    text: str
    places: list[int]  # of the cards to look at; for a step, the one to tap first and the other
    step: NotRequired[StepView]


class AdviceView(TypedDict):
    taps: list[list[int | str]]  # the steps that it is about
    kept: int  # how many of those were sound
    lines: list[LineView]


class LessonView(TypedDict):
    name: str
    title: str
    idea: str
    stage: Stage
    solved: int
    to_pass: int
    passed: bool
    next: str | None


class HomeworkView(TypedDict):
    key: str  # under which this try is kept among her runs
    title: str
    number: int  # of the hand on the table
    count: int
    solved: int
    done: int
    code: str  # of all that she has done, with no name
    missed: NotRequired[list[PlayedView]]  # at the end


class TopicRow(TypedDict):
    topic: str
    title: str
    hands: int  # her latest of this topic, which the figures are of
    percent: int  # solved with no help
    seconds: int | None


class Progress(TypedDict):
    """Not a room's message, but the page draws it too."""

    headline: str
    chart: list[tuple[str, int]]  # a day, and her level at its end
    top_level: int
    topics: list[TopicRow]
    facts: list[str]
    streak: int
    advice: str
    lesson: str | None
    level: int | None  # None until she has played enough
    rival: int  # the one that suits her
    learning: bool  # whether lessons will still do more for her than practice


class Extras(TypedDict, total=False):
    """The fields of the state that only some phases, or some kinds of game, have."""

    level: str | None
    legend: str
    restarted: bool
    results_wait: bool  # for the host
    offers_extra_time: bool
    passed: list[str]
    tied: bool
    scored: bool  # by anyone in this round, even if she has left
    ending: Ending
    answer: str | None
    last: bool
    solutions: list[str]
    solution_count: int
    winners: list[str]
    day: str
    marks: str
    solved: int
    board: BoardView
    explanation: list[LineView]
    advice: AdviceView
    lesson: LessonView
    homework: HomeworkView
    attempts: list[str]  # by round, for the player's history, which only the page has
    helped: bool  # whether the hand that she has just solved counts as helped
    goes_on: bool  # whether the result needs no more than a glance
    previous: PlayedView
    run: int  # of hands solved, one after another
    race: RaceView
    result: str  # the code of her run, with no name
    time_taken: int
    waiting: int  # hands still to be tried again
    order: str  # why the places are not those of the points
    remark: str  # on the hand in play
    report: list[str]
    missed: list[HandView]


class State(HandView, Extras):
    """The same for everyone in the room, so no answer or solution is in it during a round."""

    type: Literal["state"]
    kind: str
    seating: Seating
    presided: bool
    settings: SettingsView
    rules: list[str]
    hint_cost: int
    match: int
    round: int
    phase: Phase
    paused: bool
    locked: bool
    now: float  # by which a client can tell how late this arrives
    seconds_left: float | None
    winner: str | None
    players: list[PlayerView]


class Welcome(TypedDict):
    type: Literal["welcome"]
    token: str
    name: str | None
    host: bool


class Pong(TypedDict):
    type: Literal["pong"]
    now: float


class About(TypedDict):
    """The round that a reply is about, so that a client never shows it under the next."""

    round: NotRequired[int]


class VerdictReply(VerdictView, About):
    type: Literal["verdict"]
    wait: float
    name: str  # whose answer it was
    unfinished: bool  # It is true so far, and she may go on from it.


class HintReply(About):
    type: Literal["hint"]
    message: str
    hints: list[str]


class Refusal(About):
    type: Literal["error"]
    message: str
    final: NotRequired[bool]  # The connection then closes.
    elsewhere: NotRequired[bool]  # But the seat is still hers, in another window.


class Receipt(TypedDict):
    """The last reply to a move that has a `move_id`. Until it comes, the move may be sent again."""

    type: Literal["receipt"]
    id: str
    later: bool  # It was not made, and may be once the pause or the lockout is over.


RoomMessage = State | Welcome | Pong | VerdictReply | HintReply | Refusal | Receipt


def refusal_of(message: Message, why: str) -> Refusal:
    refusal: Refusal = {"type": "error", "message": why}
    number = message.get("round")
    if type(number) is int:
        refusal["round"] = number
    return refusal


def id_of(message: Message) -> str:
    """Empty for a move that has none."""
    move_id = message.get("move_id")
    return move_id[:MAX_ID] if isinstance(move_id, str) else ""
