talk-welcome = Welcome to voicegame.
talk-goodbye = Goodbye.
talk-bot-names = Robin Ziggy Penelope Max

talk-who = { $name }
talk-who-you = you
# The locale whose lists are used. This one has no comma before "and".
talk-list-style = en_GB
talk-yes = Yes
talk-no = No
talk-back = Go back
talk-step = { $label }, { $place } of { $count }
talk-oldest = That is the first message.
talk-newest = That is the newest message.
talk-reminder = Take your time.

talk-did-you-say = Did you say { $words }?
talk-did-you-mean = Did you mean { $words }? Type yes or no.
talk-not-heard = Sorry, I didn't catch that.
talk-not-heard-again = I still didn't get it. A word or two is easiest, and you can also type.
talk-not-understood = I don't know that command. Type help to hear what you can do.
talk-not-understood-instant = I don't know that. Question mark gives help, and slash starts a typed line.
talk-not-understood-again = I don't know that one either.
talk-line-too-long = That line is too long. The most I can take is { $most } characters.
talk-stopped = All right.
talk-listening = I'm listening.
talk-cannot-listen = I can't listen just now, but you can type.

talk-not-an-answer = That is not one of the answers.
talk-no-question = I haven't asked a question.
talk-no-game = No game is under way.
talk-in-a-game = You are in the middle of a game. Say menu to leave it.
talk-other-game = That belongs to the other game.
talk-host-only = Only the host's computer can do that.
talk-cannot-share = I can't share the game from here.
talk-unsaved = I still can't save, so the moves since my last save will be lost.
talk-confirm-quit = Quit now? { $saved ->
    [yes] You can go on with this game later.
   *[no] { talk-unsaved }
} Say yes or no.
talk-confirm-leave = Leave this game? { $saved ->
    [yes] You can go on with it later.
   *[no] { talk-unsaved }
} Say yes or no.
talk-lapsed = I heard no answer, so nothing has changed.

# What Tab completes, after the moves that can be made now.
talk-completions =
    hand, help, hint, history, score, board, turn, moves, repeat, rules, undo, settings, sounds,
    tutorial, tally, menu, quit, faster, slower, louder, quieter, keyboard help, instant keys,
    resume, saved games
