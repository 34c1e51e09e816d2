talk-welcome = Welcome to voicegame.
talk-goodbye = Goodbye.
talk-bot-names = Robin Ziggy Penelope Max

talk-who = { $name }
talk-who-you = you
talk-and = { $first } and { $last }
talk-or = { $first } or { $last }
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
talk-confirm-quit = Quit now? You can go on with this game later. Say yes or no.
talk-confirm-leave = Leave this game? You can go on with it later. Say yes or no.

# What Tab completes, after the moves that can be made now.
talk-completions =
    hand, help, hint, history, score, board, turn, moves, repeat, rules, undo, settings, sounds,
    tutorial, tally, menu, quit, faster, slower, louder, quieter, keyboard help, instant keys,
    donkey, dragon, resume, saved games, play fruit, build, fix, remove, discard, joker, roll, push,
    pass
