"""The guests at a shared table: who has come, who is away, and what they say to each other."""

import asyncio
from collections.abc import Callable

from voicegame.dialog.conversation import Conversation
from voicegame.language.sentences import say
from voicegame.match import news
from voicegame.match.match import HOST, Match
from voicegame.problem import Problem
from voicegame.web import screens, seats
from voicegame.web.admission import is_same, new_secret
from voicegame.web.announcements import Announcements
from voicegame.web.asking import Asking
from voicegame.web.guest import Guest, short_name
from voicegame.web.peer import Peer
from voicegame.web.protocol import MOST_DEVICES, Hello, Invitation, Page, Welcome

GRACE = 5  # seconds; a reload, or a short break in the network, is not worth telling


class Company:
    """`changed` is called when the guests or their names have, so that they can be kept."""

    def __init__(self, host: Conversation, changed: Callable[[], None]) -> None:
        self._host, self._changed = host, changed
        self.guests: list[Guest] = []
        self.match: Match | None = None
        self.invitation: Invitation | None = None
        self.asking = Asking(host)
        self.announcements = Announcements(host, self.guests)

    def page(self, talk: Conversation) -> Page:
        away = [g.seat for g in self.guests if g.is_away and g.seat is not None]
        return screens.page(talk, away, self.invitation)

    def add(self, token: str, name: str) -> Guest:
        guest = Guest(token, name, self.page, self._obey_guest)
        self.guests.append(guest)
        return guest

    def with_token(self, token: str) -> Guest | None:
        return next((guest for guest in self.guests if is_same(token, guest.token)), None)

    def follow(self, match: Match | None) -> None:
        """Seats the guests before the host says anything, or it might read out their cards."""
        if self.match:
            self.match.watchers.remove(self._take_news)
        self.match = match = match if match and not match.fixed else None
        self.announcements.end_pause()
        for guest in self.guests:
            guest.talk.leave()
        if match:
            match.watchers.append(self._take_news)
            for guest in self.guests:
                seat = seats.named(match, guest.name)
                if seat in match.table.setup.people and seat not in match.owners:
                    match.owners[seat] = guest.token
        for guest in self.guests:
            self._bring_in(guest, offers=int(bool(match and not match.table.made)))

    def make_room(self) -> None:
        if len(self.guests) >= MOST_DEVICES:
            idle = [g for g in self.guests if not g.channel.peer and g.seat is None]
            if not idle:
                raise Problem("web-full", most=MOST_DEVICES)
            self.remove(max(idle, key=lambda guest: guest.seconds_gone))

    def admit(self, peer: Peer, hello: Hello) -> Guest:
        self.make_room()
        guest = self.add(new_secret(), short_name(hello.name))
        self._attach(guest, peer, hello)
        guest.talk.say("web-welcome")
        self._claim(guest)
        if guest.seat is None:
            self.announcements.announce(
                "web-arrived" if guest.name else "web-arrived-unnamed", guest
            )
        self._bring_in(guest, seats.OFFERS)
        self._changed()
        return guest

    def readmit(self, guest: Guest, peer: Peer, hello: Hello) -> None:
        was_away, has_missed = guest.is_away, self._attach(guest, peer, hello)
        if was_away and guest.name:
            asked = self._host.questions.asked
            if asked and asked.name == "absent" and self._is_mover(guest):
                self._host.questions.withdraw(asked)
            self.announcements.announce("web-back", guest)
        if was_away and guest.seat is None:
            self._claim(guest)
        if not has_missed and (was_away or not hello.seen or hello.is_page):
            with guest.talk.reply():
                guest.talk.prompt()

    def remove(self, guest: Guest, farewell: str = "") -> None:
        """Any seat that it had goes back to the host."""
        seat = guest.seat
        if self.match:  # A bot may be keeping its seat.
            self.match.owners = {n: o for n, o in self.match.owners.items() if o != guest.token}
        self.guests.remove(guest)
        self.asking.withdraw(guest)
        guest.talk.leave()
        if peer := guest.channel.peer:
            guest.channel.detach(peer)
            peer.send_away(farewell)
        if self.match and seat is not None:
            self.match.assign(seat, None)

    def tick(self) -> None:
        """A second has passed."""
        is_paused = self._host.inputs.is_paused
        if not (is_paused or self._host.questions.asked):
            self.asking.repeat()
        for guest in list(self.guests):
            question = guest.talk.question
            guest.talk.wait(1, reminds=bool(guest.channel.peer))
            if question and not guest.talk.question:
                guest.channel.refresh()
            if not (guest.channel.peer or is_paused):  # Phones lock in a break.
                guest.seconds_gone += 1
                if guest.seconds_gone >= GRACE:
                    self.miss(guest)

    def miss(self, guest: Guest) -> None:
        if not guest.is_away:
            guest.is_away = True
            if guest.seat is not None and self._host.scene.is_playing:
                self.announcements.announce("web-away", guest)
                if self._is_mover(guest):
                    self._settle()

    def _attach(self, guest: Guest, peer: Peer, hello: Hello) -> bool:
        guest.greet(hello)
        guest.is_away, guest.seconds_gone, guest.talk.is_over = False, 0, False
        peer.send(Welcome(guest.token))
        return guest.channel.attach(peer, hello)

    def _bring_in(self, guest: Guest, offers: int) -> None:
        with guest.talk.reply():
            if not self.match:
                guest.talk.prompt()
                return
            guest.talk.join(self.match)
            guest.offers_left = offers if guest.seat is None else 0
            asyncio.get_running_loop().call_soon(self._offer_seats)

    def _claim(self, guest: Guest) -> None:
        """A name takes its seat. If another device had that seat, the host must agree."""
        match = self.match
        seat = seats.claimed(match, guest, guest.name)
        if match is None or seat is None or match.table.winners:
            return
        rival = self.with_token(seats.holder(match, seat))

        def answered(is_yes: bool) -> None:
            if is_yes and rival in self.guests and match is self.match and guest.seat is None:
                rival.name = ""
                seats.sit(match, guest, seat)
            elif guest.seat is None:
                guest.name = ""
                guest.talk.say("web-seat-taken", name=match.seats[seat].name)

        if rival is None:
            seats.sit(match, guest, seat)
        elif rival.channel.peer:
            answered(False)
        else:
            with guest.talk.reply():
                self.asking.ask(guest, say("web-same-player", name=guest.name), answered)
                guest.talk.say("web-asking-host")

    def _take_seat(self, guest: Guest, seat: int) -> None:
        assert self.match
        if seats.holder(self.match, seat) == HOST:
            seats.sit(self.match, guest, seat)

    def _obey_guest(self, guest: Guest, words: tuple[str, ...]) -> None:
        match words:
            case ("cheer", cheer):
                self.announcements.cheer(guest.talk, cheer)
            case ("pause" | "back" as word,):
                if guest.seat is not None:  # A watcher cannot hold up the table.
                    self.announcements.pause(guest.talk, word == "pause")
            case ("share", "page"):
                guest.talk.say("web-page-is-here" if guest.hello.is_page else "web-page-by-link")
            case ("share", "who"):
                self.announcements.tell_who(guest.talk)
            case ("seat", name) if guest.seat is None:
                # A name that could be changed at will would be a way to chat.
                if not guest.name or seats.claimed(self.match, guest, name) is not None:
                    guest.name = short_name(name)
                self._claim(guest)
                if guest.seat is None and self.match and not self.match.table.winners:
                    seats.offer(self.match, guest, self._take_seat)
                elif guest.seat is None:
                    guest.talk.prompt()
            case _:
                raise Problem("talk-host-only")

    def _take_news(self, item: news.News) -> None:
        assert self.match
        if isinstance(item, news.Moved):
            self.announcements.end_pause()
        elif isinstance(item, news.Reseated):
            guest = self.with_token(seats.holder(self.match, item.seat))
            if guest:
                guest.name = self.match.seats[item.seat].name
            if guest and guest.channel.peer and not item.before.bot:
                self.announcements.announce("web-seated", guest)
            self._changed()
        elif isinstance(item, news.Waiting):
            # After every conversation has had its say.
            asyncio.get_running_loop().call_soon(self._settle)

    def _settle(self) -> None:
        """Asks again what the last move closed."""
        self._offer_seats()
        is_stuck = any(guest.is_away and self._is_mover(guest) for guest in self.guests)
        asked = self._host.questions.asked
        if self.asking.repeat() or (asked and asked.name == "absent"):
            return
        if self.match and is_stuck:
            seats.ask_about_absence(self._host, self.match, self.match.table.mover)

    def _offer_seats(self) -> None:
        for guest in self.guests:
            is_undecided = guest.offers_left > 0 and not guest.talk.questions.asked
            if self.match and is_undecided and guest.talk.scene.is_playing:
                seats.offer(self.match, guest, self._take_seat)

    def _is_mover(self, guest: Guest) -> bool:
        table = self.match and self.match.table
        return bool(table and not table.winners and table.mover == guest.seat)
