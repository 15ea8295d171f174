from hosting import Party
from hypothesis import given, settings
from hypothesis import strategies as st

from make24.game.room import MAX_DEVICES
from make24.text.language import speaking

MOVES = ["join", "rejoin", "right", "right", "wrong", "remove", "drop", "wait", "next", "start"]


@settings(max_examples=150)
@given(
    st.sampled_from(["race", "contest"]),
    st.integers(0, 2),
    st.lists(st.tuples(st.sampled_from(MOVES), st.sampled_from("abcd")), min_size=20, max_size=80),
)
def test_no_sequence_of_events_makes_a_room_unfair(mode, lives, events):
    party = Party(mode=mode, lives=lives, seconds=10, rounds=4)
    players = dict(zip("ab", party.start("a", "b"), strict=True))
    for move, name in events:
        player = players.get(name)
        if move == "join":
            if (new := party.join(name)).inbox[0]["type"] == "welcome":
                players[name] = new
        elif move == "wait":
            party.wait(3)
        elif move in ("remove", "next", "start"):
            party.host.send(move, name=name)
        elif player and move == "rejoin":
            if (again := party.join(token=player.token)).inbox[0]["type"] == "welcome":
                players[name] = again
        elif player and move == "drop":
            player.drop()
        elif player and player.state["cards"]:
            player.solve() if move == "right" else player.send("answer", text="999")

        match = party.room.match
        for seated, score in party.column("score").items():
            turns = [played.turns[seated] for played in match.rounds if seated in played.turns]
            assert score == sum(turn.points for turn in turns)
        for played in match.rounds:
            right = [who for who, turn in played.turns.items() if turn.outcome == "right"]
            present = [who for who in right if who in match.players]
            assert played.winner(match.players) in (present or [None])
            assert mode == "contest" or len(right) <= 1
    for client in party.host, *players.values():
        for message in client.inbox:
            if message.get("phase") == "round":
                assert not {"solutions", "answer"} & message.keys()


def test_a_removed_winner_is_no_longer_the_winner():
    party = Party(mode="contest")
    mei, tom, _bo = party.start("Mei", "Tom", "Bo")
    mei.solve()
    party.wait(1)
    tom.solve()
    party.host.send("remove", name="Mei")
    party.host.send("next")
    assert party.host.state["winner"] == "Tom"


def test_equal_players_share_a_place_and_nobody_wins_alone():
    party = Party(mode="contest", rounds=1)
    mei, tom, bo = party.start("Mei", "Tom", "Bo")
    mei.solve(), tom.solve(), bo.send("answer", text="999")
    party.wait(5)
    assert party.column("place") == {"Mei": 1, "Tom": 1, "Bo": 3}
    assert (party.host.state["phase"], party.host.state["winner"]) == ("over", None)


def test_a_latecomer_plays_at_once_with_the_fewest_lives_of_any_survivor():
    party = Party(mode="contest", lives=3)
    mei, tom = party.start("Mei", "Tom")
    mei.solve(), tom.send("answer", text="999")
    party.wait(5)
    assert party.join("Late").solve()["correct"]
    assert party.column("lives") == {"Mei": 3, "Tom": 2, "Late": 2}


def test_only_the_host_starts_skips_and_removes():
    party = Party()
    (mei,) = party.start("Mei")
    for kind in "start", "next", "remove":
        assert "Only the host" in mei.send(kind, name="Mei")["message"]


def test_a_double_tap_on_next_skips_one_thing():
    party = Party()
    party.start("Mei")
    for _tap in range(2):
        party.host.send("next", round=1, phase="round")
    assert (party.host.state["round"], party.host.state["phase"]) == (1, "result")


def test_the_oldest_of_too_many_windows_is_closed():
    party = Party()
    first = party.join("Mei")
    others = [party.join(token=first.token) for _ in range(MAX_DEVICES)]
    assert first.inbox[-1]["final"]
    assert not any(other.inbox[-1].get("final") for other in others)


def test_a_round_ends_at_the_bell_and_the_next_follows_four_seconds_later():
    party = Party(seconds=10)
    party.start("Mei")
    stages = []
    for seconds in 9.9, 0.2, 3.8, 0.2:
        party.wait(seconds)
        stages.append((party.host.state["round"], party.host.state["phase"]))
    assert stages == [(1, "round"), (1, "result"), (1, "result"), (2, "round")]


def test_each_client_reads_the_rules_in_its_own_language():
    party = Party()
    with speaking("zh"):
        mei = party.join("Mei")
    party.start()
    assert "每张牌用一次" in mei.state["rules"][0]
    assert "Use each card once" in party.host.state["rules"][0]
