"""The games on one screen: the class board, and two face to face."""

import pytest
from hosting import Party

from make24 import InputError
from make24.game.room.results import results_table


def board(**options):
    party = Party(kind="board", teams=["Red", "Blue"], **options)
    party.start()
    return party, party.host


def test_nothing_moves_on_by_itself():
    party, teacher = board(seconds=30)
    party.wait(1000)
    teacher.send("answer", text=teacher.solution)
    state = teacher.state
    assert (state["round"], state["phase"], state["seconds_left"]) == (1, "round", 0)
    assert state["board"]["verdict"]["correct"] and "solutions" not in state
    assert party.column("score") == {"Red": 0, "Blue": 0}
    teacher.send("clock")
    assert teacher.state["seconds_left"] == 30
    teacher.send("clock", on=False)
    assert teacher.state["seconds_left"] is None


def test_help_comes_a_piece_at_a_time():
    _party, teacher = board(hands=["1 1 1 8"])
    seen = []
    for _press in range(6):
        teacher.send("reveal")
        seen.append((teacher.state["board"]["steps"], teacher.state.get("solutions")))
    steps = [
        "There is an 8, so look for 3. Can 1, 1 and 1 make 3?",
        "1 + 1 = 2.",
        "2 + 1 = 3.",
        "Then 3 × 8 = 24.",
    ]
    assert teacher.state["board"]["hint"] == "Hint: aim for 3 × 8"
    assert seen == [*((steps[:n], None) for n in range(5)), (steps, ["(1 + 1 + 1) × 8"])]


def test_any_award_can_be_undone_even_from_the_podium_and_after_a_reload():
    party, teacher = board(hands=["3 3 8 8", "1 1 1 1", "4 6"])
    for team in "Red", "Red", "Blue":
        teacher.send("award", name=team), teacher.send("award", name=team)
        teacher.send("next")
    assert (teacher.state["phase"], teacher.state["winner"]) == ("over", "Red")
    assert "result" not in {message.get("phase") for message in teacher.inbox}
    teacher.send("back"), teacher.send("back")
    party.restart()
    teacher = party.host
    assert teacher.state["cards"] == [1, 1, 1, 1]
    teacher.send("award", name="Red", on=False)
    teacher.send("next")
    assert teacher.state["cards"] == [4, 6]
    teacher.send("next")
    assert teacher.state["winners"] == ["Red", "Blue"]
    assert [row[-1] for row in results_table(party.room.matches)[1:]] == [10, 0, 0, 0, 0, 10]


def test_a_reload_keeps_the_hand_and_its_time():
    party, teacher = board(seconds=60)
    party.wait(20)
    teacher.send("reveal")
    party.restart()
    for field in "cards", "seconds_left", "board":
        assert party.host.state[field] == teacher.state[field]


@pytest.mark.parametrize(
    "teams",
    [[], ["a"], [*"abcdefghijklmnopq"], "A, B and C", "A, B\nC", ["a", "Ａ"], ["a", ""], "ab"],
)
def test_a_board_has_two_to_sixteen_teams_with_different_names(teams):
    with pytest.raises(InputError):
        Party(kind="board", teams=teams)


def test_only_the_teacher_is_at_the_board():
    assert board()[0].join("Mei").inbox[0]["type"] == "error"


def test_a_head_start_holds_back_the_second_player():
    party = Party(kind="duel", teams=["Child", "Parent"], head_start=5, seconds=0)
    party.start()
    screen = party.host
    assert "Wait 5" in screen.send("answer", name="Parent", text=screen.solution)["message"]
    assert screen.send("answer", name="Child", text=screen.solution)["correct"]
    party.wait(100)
    screen.send("next")
    party.wait(5)
    assert screen.send("answer", name="Parent", text=screen.solution)["correct"]
    assert party.column("score") == {"Child": 10, "Parent": 10}


@pytest.mark.parametrize(
    ("answer", "outcome", "points"),
    [("100 + 3", "right", 10), ("100 + 3 + 2", "near", 7), ("100 + 3 × 4", "near", 5)],
)
def test_an_award_is_worth_what_the_answer_on_show_earns(answer, outcome, points):
    party, teacher = board(deck="countdown", rules="countdown", hands=["100 3 2 4 = 103"])
    teacher.send("answer", text=answer)
    teacher.send("award", name="Red")
    assert (party.column("outcome")["Red"], party.column("score")["Red"]) == (outcome, points)


@pytest.mark.parametrize(
    ("text", "teams"),
    [("A，B、C", ["A", "B", "C"]), ("Al and Cy\n\nDi", ["Al and Cy", "Di"])],
)
def test_teams_are_read_from_lines_or_from_one_list(text, teams):
    assert Party(kind="board", teams=text).host.state["settings"]["teams"] == teams


def test_the_teacher_sees_and_chooses_what_an_award_is_worth():
    party, teacher = board(deck="countdown", rules="countdown", hands=["100 3 2 4 = 103"])
    teacher.send("answer", text="100 * 2")
    assert "Choose how many" in teacher.send("award", name="Red")["message"]
    teacher.send("answer", text="100 + 3 + 2")
    assert teacher.state["board"]["worth"] == 7
    teacher.send("award", name="Red")
    teacher.send("worth", points=10)
    teacher.send("award", name="Red", on=False), teacher.send("award", name="Blue")
    assert party.column("score") == {"Red": 0, "Blue": 7}
    teacher.send("worth", points=10), teacher.send("award", name="Red")
    assert party.column("score") == {"Red": 10, "Blue": 7}
    teacher.send("award", name="Blue", points=10)  # They have got nearer.
    assert party.column("score") == {"Red": 10, "Blue": 10}
    assert teacher.send("worth", points=99)["type"] == "error"


def test_points_are_taken_away_once_and_that_outlasts_a_reload():
    party, teacher = board()
    teacher.send("worth", points=-5), teacher.send("award", name="Red")
    teacher.send("award", name="Blue")
    party.restart()
    assert party.column("score") == {"Red": -5, "Blue": 10}
    assert [row[-1] for row in results_table(party.room.matches)[1:]] == [-5, 10]
    party.host.send("worth", points=-5), party.host.send("award", name="Red", on=False)
    assert party.column("score")["Red"] == 0


def test_a_fine_or_an_undo_leaves_the_answer_on_show_its_worth():
    _party, teacher = board(deck="countdown", rules="countdown", hands=["100 3 2 4 = 103"])
    teacher.send("answer", text="100 + 3 + 2"), teacher.send("award", name="Red")
    teacher.send("award", name="Blue", points=-5)
    assert teacher.state["board"]["worth"] == 7
    teacher.send("answer", text="100 + 3"), teacher.send("award", name="Red", on=False)
    assert teacher.state["board"]["worth"] == 10


def test_only_the_leaders_play_the_hand_that_breaks_their_tie():
    party = Party(kind="board", teams=[*"abc"], rounds=1)
    party.start()
    party.host.send("award", name="a"), party.host.send("award", name="b")
    party.host.send("next"), party.host.send("break_tie")
    assert party.host.send("award", name="c")["type"] == "error"


def test_hands_are_worth_one_to_three_by_level():
    party, teacher = board(by_level=True, hands=["1 1 3 8", "3 3 8 8"])
    for team in "Red", "Blue":
        teacher.send("award", name=team), teacher.send("next")
    assert party.column("score") == {"Red": 1, "Blue": 3}


def test_a_tie_is_broken_by_one_more_hand_even_past_her_own():
    party, teacher = board(hands=["4 6"])
    teacher.send("next")
    assert teacher.state["tied"]
    teacher.send("break_tie")
    party.restart()
    teacher = party.host
    assert (teacher.state["round"], len(teacher.state["cards"])) == (2, 4)
    teacher.send("award", name="Blue"), teacher.send("next")
    assert (teacher.state["winner"], teacher.state["tied"]) == ("Blue", False)
    assert teacher.send("break_tie")["type"] == "error"


def test_different_right_answers_stay_side_by_side():
    party, teacher = board(hands=["1 2 3 4"])
    for text in "1*2*3*4", "1+2+3+4", "1 × 2 × 3 × 4", "(1+2+3)*4":
        teacher.send("answer", text=text)
    party.restart()
    assert party.host.state["board"]["found"] == ["1×2×3×4", "(1+2+3)×4"]


def test_an_award_that_arrives_after_the_next_hand_goes_to_its_own_round():
    party, teacher = board()
    teacher.send("next")
    teacher.send("award", name="Red", round=1)
    teacher.send("award", name="Blue", round=1, points=-5)
    assert party.column("score")["Blue"] == -5
    party.restart()
    assert (party.column("score")["Red"], party.column("points")["Red"]) == (10, 0)


def test_a_restored_duel_keeps_its_head_start_and_shows_a_lockout():
    party = Party(kind="duel", teams=["Child", "Parent"], head_start=5, seconds=0)
    party.start()
    party.restart()
    party.host.send("start")
    party.host.send("answer", name="Child", text="999")
    assert party.column("wait") == {"Child": 3, "Parent": 5}


def test_it_takes_both_to_skip():
    party = Party(kind="duel", teams=["a", "b"], seconds=0)
    party.start()
    for name, on in ("a", True), ("a", False), ("b", True):
        party.host.send("pass", name=name, on=on)
    assert (party.host.state["phase"], party.host.state["passed"]) == ("round", ["b"])
    party.host.send("pass", name="a")
    assert party.host.state["ending"] == "skipped"


def test_back_goes_one_hand_at_a_time_as_far_as_the_first_and_hide_takes_all_help_away():
    _party, teacher = board()
    teacher.send("next"), teacher.send("next")
    assert [teacher.send("back") or teacher.state["round"] for _press in range(3)] == [2, 1, 1]
    teacher.send("reveal"), teacher.send("reveal", on=False)
    assert (teacher.state["board"]["hint"], teacher.state["board"]["next_help"]) == ("", "hint")


def test_an_award_records_the_answer_on_show_only_if_it_is_right_and_keeps_a_fine():
    party, teacher = board(hands=["4 6"])
    assert teacher.state["board"]["worths"] == [10, 5, -5, -10]
    teacher.send("award", name="Red", points=-5)
    for team, text in ("Red", "4*6"), ("Blue", "4+6"):
        teacher.send("answer", text=text), teacher.send("award", name=team)
    rows = results_table(party.room.matches)[1:]
    assert [(row[5], row[6], row[8]) for row in rows] == [("4*6", "right", 5), ("", "right", 10)]
