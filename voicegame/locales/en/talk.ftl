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
talk-not-heard = Sorry, I didn't catch that.
talk-not-heard-again = I still didn't get it. A word or two is easiest, and you can also type.
talk-did-you-mean = Did you mean { $words }? Say yes or no.
talk-not-understood = Hmm, I don't know that one.
talk-not-understood-instant = I don't know that one. Slash starts a typed line.
talk-not-understood-again = Sorry, I don't know that one either. Say help whenever you like.
talk-no-move = All right, no move yet. Take your time, or say hint.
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
talk-chat-cheer = Hooray!
talk-chat-hello = Hello! If you're not sure what to do, say help.
talk-chat-sorry = That's all right. To take a move back, say undo.
talk-chat-age = That's a great age for this game!
talk-chat-wrong = If I got it wrong, say undo.
talk-chat-silly = Ha! You make me giggle.
talk-chat-unfair = That's bad luck. Luck can change, so keep going.
talk-chat-cheating = I check every move, so nobody can cheat. If one was a mistake, say undo.
talk-chat-sad = I'm sorry that you feel sad. That's all right, and everyone does sometimes. I like playing with you.
talk-chat-love = That's kind. I love playing with you too.
talk-chat-grown-up = I can't fetch a grown-up, but I can wait while you do. Say hang on.
talk-chat-simple = Don't worry about the numbers. I'll keep count, and tell you what to say.
talk-chat-time = When the time is up, say end the game here, and I'll tell you who won.
talk-chat-youngest = I don't know who is youngest. Say let, then their name, then go first.
talk-chat-watch = Bots can't play by themselves here. To see one choose, say do it for me.
talk-chat-hand = I read your cards so that you can choose. For less talk, say brief detail.
talk-chat-secret = I read you only your own cards. To hear them, say hand.
talk-chat-winner-first = I can't keep that order. When the game is over, say let, then the winner's name, then go first.
talk-joke-1 = Why do penguins carry fish in their beaks? They haven't any pockets!
talk-joke-2 = What do you call a donkey with three legs? A wonky!
talk-joke-3 = Why did the dragon nap all day? He was worn out by the knights!
talk-joke-4 = What did the apple say to the pear? Nothing, silly. Apples can't talk!
talk-joke-5 = What goes black, white, black, white, splash? A penguin on a slide!
talk-joke-6 = Why did the orange stop on the bridge? It ran out of juice!
talk-joke-7 = Which key can't open any door? A don-key!
talk-joke-8 = Why don't eggs tell jokes? They would crack each other up!
talk-upset = Oh dear. Let's have a break and a cuddle. The game will wait.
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
talk-confirm-finish = End the game here, and say who won? Say yes or no.
talk-confirm-resign = Give up this game? Say yes or no.
talk-confirm-deal = Start a new game? I'll keep this one. Say yes or no.
talk-lapsed = I heard no answer, so nothing has changed.
talk-question-gone = My question no longer needs an answer.
talk-too-late = That question has closed, so nothing has changed.

# What Tab completes, after the moves that can be made now.
talk-completions =
    hand, help, hint, history, score, board, turn, moves, repeat, rules, undo, settings, sounds,
    tutorial, tally, menu, quit, faster, slower, louder, quieter, keyboard help, instant keys,
    resume, saved games
talk-confirm-resign-for = Is { $name } giving up this game? Say yes or no.
talk-next-number = Say a number from 1 to { $most }, or say help.
talk-chat-best-of = I can count a best of three, or a best of five.
talk-scan = { $label }
talk-scan-rests = I'll wait. Press when you are ready.
