talk-welcome = Welcome to voicegame.
talk-goodbye = Goodbye.
talk-bot-names = Robin Ziggy Penelope Max

talk-bot = Bot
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
talk-this-game = That is the game that we are playing.
talk-kept = I've kept that game for later.
talk-paused = Paused. When you are ready, say I'm back, or press Enter.
talk-carry-on = Carry on
talk-scared = It's only pretend, and you are safe. { $roar ->
    [soft] I've made the roar soft.
   *[off] I've turned the roar off.
}
talk-bored = There is always { $game } Shall we play that? Say yes or no.
talk-done = Shall we stop for now? Say yes or no.
talk-not-bored = Then we'll carry on. To stop for today, say quit.
talk-chat-thanks = You're welcome.
talk-chat-unfair = That's bad luck. Luck can change, so keep going. Or say make it easier.
talk-chat-cheer = Hooray!
talk-chat-hello = Hello! If you're not sure what to do, say help.
talk-chat-silly = Ha! That's a good one.
talk-chat-sorry = That's all right. To take a move back, say undo.
talk-chat-age = That's a great age for this game!
talk-chat-wrong = If I got it wrong, say undo.
talk-replay = There it is.
talk-no-replay = There has been no sound yet. To hear them all, say sounds.
talk-host-only = Only the host's computer can do that.
talk-players-only = Only someone with a seat can do that.
talk-not-in-a-pause = That must wait until the pause is over.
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
talk-question-gone = My question no longer needs an answer.
talk-too-late = That question has closed, so nothing has changed.

# What Tab completes, after the moves that can be made now.
talk-completions =
    hand, help, hint, history, score, board, turn, moves, repeat, rules, undo, settings, sounds,
    tutorial, tally, menu, quit, faster, slower, louder, quieter, keyboard help, instant keys,
    resume, saved games
