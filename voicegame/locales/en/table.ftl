## Names

table-name-ask = What is your name? Say it, or say spell it.
table-name-check = { $name }. Is that right? Say yes or no.
table-name-again = Sorry. Say just your name, or say spell it. Or say skip, to play without one.
table-name-spell = Say the letters of your name, one after another. Or say skip.
table-spell = Spell it
table-letter-rows = ABCDEFG HIJKLMN OPQRST UVWXYZ
table-letter-row = { $first } to { $last }
table-letter-first = Where is the first letter of your name?
table-letter-next = So far: { $letters }. Where is the next letter?
table-letter-which = Which letter?
table-letter-undo = Take off the last letter
table-letters-done = That's all: { $name }
table-no-name = Play without a name
table-name-kept = A seat is being kept for { $name }. To take it back, say: { $name } is back.
table-same-person = Are you the same person as { $before }, with the same wins and stickers? Say yes or no.
table-next-player = Hello, { $name }. You take { $before }'s place in the next game.
table-games-kept = Then they are all yours, { $name }.
table-me = me
table-first-player = The first player
table-player = Player { $number }
table-newcomer = The new player

## Comings and goings

table-nobody = Nobody like that is playing.
table-stands-in = { $name } plays for { $before } now. To come back, say: { $before } is back.
table-ask-take-over = Is { $name } taking over from { $before }? Say yes or no.
table-the-bot = the bot
table-takes-over = Hello, { $name }. You take over from { $before }.
table-seat-was = That was { $name }'s seat.
table-renamed = { $before } is now called { $name }. If that's wrong, say: rename { $name } to { $before }.
table-now-called = { $before } is now called { $name }.
table-other-takes-over = { $name } takes over from { $before }.
table-no-seat = You have no seat in this game.
table-has-seat = You are playing already.
table-no-skipping = Nobody can miss a turn.
table-already-asked = I have asked already, and am waiting for the answer.
table-undo-refused = { $why ->
    [no] { $name } said no, so that move stays.
    [unanswered] { $name } didn't answer, so that move stays.
   *[withdrawn] The game has gone on, so that move stays.
}
table-seat-refused = { $why ->
    [no] The host has kept { $name }'s seat.
    [unanswered] The host didn't answer.
   *[withdrawn] That seat has changed.
} You're watching. For a seat, say: can I join?
table-is-here = { $name } is playing already.
table-joins = { $name } joins in.
table-without = { $name } sits out.
table-full = The table is full. Only { $most } can play, but two people can share a turn.
table-skip = Nobody can miss a turn. Shall a bot play for { $name }? Say yes or no.
table-teams = There are no teams, but two people can share one player. Either of them may speak.
table-first = { $name } goes first.
table-token = { $seat }.
table-level = { $name } is on { $level } now.
table-levels = The bots are on { $level } now.
table-level-is = { $name } is on { $level }.
table-no-bots = No bot is playing.
table-offer-head-start = Shall I give { $name } a head start instead? Say yes or no.
table-not-a-bot = { $name } is not a bot.
table-next-game = That is for the next game. Shall we start one now? Say yes or no.

## House rules

table-house = House { $count ->
    [one] rule
   *[other] rules
}: { $rules }.
table-house-none = No house rules are on.
table-house-next = From the next game: { $rules }
table-house-which = Which house rule would you like?
table-house-on = We'll have { $rule }.
table-house-elsewhere = We'll have { $rule } next time we play { $game }
table-house-off = House rules off.
table-count = { $part } { $count }
table-head-start = { $name } gets a head start.
table-head-start-who = Who gets the head start?
table-option-head-start = A head start for one player
table-option-off = No house rules
table-order = { $order ->
    [loser] Whoever comes last goes first in the next game.
   *[turns] You will take turns to go first.
}

table-people = { $count ->
    [0] I don't know anyone by name yet.
   *[other] I know { $names }.
}
table-not-known = I don't know anyone called { $name }.
table-own = For { $name }: { $settings }
table-own-none = { $name } has the usual settings.
table-own-needs-name = That is kept for a person with a name. Say my name is, and then the name.
table-no-other-hints = The others get a hint only if they ask.
table-confirm-forget = Forget { $name }, with their games, stickers and settings, for good? Say yes or no.
table-forgotten = I have forgotten { $name }.
table-not-yours = { $name } is not playing on this device.
table-not-your-stop = Only whoever ended the game can take that back.
