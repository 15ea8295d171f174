"""The games on one screen: the class board, and two face to face."""

import pytest
from hosting import Party

from make24 import InputError
from make24.game.room.results import results_table


def board(**options):
    party = Party(mode="board", teams=["Red", "Blue"], **options)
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


@pytest.mark.parametrize("teams", [[], ["a"], [*"abcdefghi"], ["a", "Ａ"], ["a", ""], "ab"])
def test_a_board_has_two_to_eight_teams_with_different_names(teams):
    with pytest.raises(InputError):
        Party(mode="board", teams=teams)


def test_only_the_teacher_is_at_the_board():
    assert board()[0].join("Mei").inbox[0]["type"] == "error"


def test_a_head_start_holds_back_the_second_player():
    party = Party(teams=["Child", "Parent"], head_start=5, seconds=0)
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
