"""Whatever four devices do, the table can be trusted. See judge.py for what is checked."""

import os

import pytest
from msgspec.structs import replace

from tests.dialog.evening import play
from voicegame.dialog import announcer, preview, reading
from voicegame.dialog.commands import moves
from voicegame.dialog.commands.declaration import COMMANDS
from voicegame.dialog.context import Context
from voicegame.dialog.situation import Situation
from voicegame.table import guests


@pytest.fixture(autouse=True)
def quick_disk(monkeypatch):
    monkeypatch.setattr(os, "fsync", lambda file: None)


@pytest.mark.parametrize("seed", range(4))
def test_nothing_happens_that_nobody_asked_for(home, seed):
    assert play(home, seed, 250).story


@pytest.mark.slow
def test_every_declared_command_is_given(home):
    assert play(home, 100, 1100).given == set(COMMANDS)


def a_question_about_a_move_makes_it(patch):
    patch.setattr(moves, "_suggest", lambda context, name, key, move, *_: context.make_move(move))


def a_knock_takes_the_next_yes(patch):
    def knock_silently(self, request):
        requested(self, request)
        questions = self._context.questions
        if questions.has_waiting:
            questions._open, questions._waiting = questions._open + questions._waiting, ()
            questions.last_put = questions.asked

    requested = announcer.Announcer._requested
    patch.setattr(announcer.Announcer, "_requested", knock_silently)


def a_late_yes_is_obeyed(patch):
    def obey_anyway(context, command):
        context.questions.has_gone_unanswered = False
        obey(context, command)

    obey = reading.obey
    patch.setattr(reading, "obey", obey_anyway)


def a_guest_takes_a_seat_unasked(patch):
    def claim_at_once(table, guest, player, is_by_name=False):
        table.expected.add(player)
        claim(table, guest, player, not guest.has_sat)

    claim = guests.claim
    patch.setattr(guests, "claim", claim_at_once)


def whoever_is_left_hears_their_hand(patch):
    def forgetful(self):
        return hands.fget(self) if len(self.seats) > 1 else None

    hands = Situation.hands
    patch.setattr(Situation, "hands", property(forgetful))


def a_change_is_previewed(patch):
    patch.setattr(preview._Trial, "permit", Context.permit)


def a_new_deal_drops_the_series(patch):
    def dropped(self):
        setup = next_setup(self)
        return setup and replace(
            setup, round=0, seats=tuple(replace(s, wins=0) for s in setup.seats)
        )

    next_setup = guests.Table.next_setup
    patch.setattr(guests.Table, "next_setup", dropped)


def a_reconnection_takes_a_seat_back(patch):
    def always(table, guest):
        guest.cover = guest.cover or "bot"
        come_back(table, guest)

    come_back = guests.come_back
    patch.setattr(guests, "come_back", always)


@pytest.mark.parametrize(
    ("put_back", "finding"),
    [
        (a_question_about_a_move_makes_it, "a move that nobody asked for"),
        (a_knock_takes_the_next_yes, "a yes to|a late yes|changed hands"),
        (a_late_yes_is_obeyed, "a yes to|a late yes"),
        (a_guest_takes_a_seat_unasked, "a seat changed hands unasked"),
        (whoever_is_left_hears_their_hand, "another had the headphones"),
        (a_change_is_previewed, "a second thought left a trace|another had"),
        (a_new_deal_drops_the_series, "a series was dropped"),
        (a_reconnection_takes_a_seat_back, "put back unasked"),
    ],
)
@pytest.mark.slow
def test_each_kind_of_fault_is_found_when_it_is_put_back(tmp_path, monkeypatch, put_back, finding):
    put_back(monkeypatch)
    with pytest.raises(AssertionError, match=f"^({finding})"):
        for seed in range(60):
            play(tmp_path / str(seed), seed, 150)
