# The label of each command that has a button. $value and $last are its first and last arguments.

label-hint = Hint
label-hand = Hand
label-score = Score
label-board = Board
label-history = What happened
label-undo = Undo
label-settings = Settings
label-quit = Quit
label-again = Play again
label-more = More
label-skip = Skip
label-question-back = Go back
label-ready = Ready
label-private-hands = Private hands

label-turn = Whose turn
label-last = Last move
label-rules = Rules
label-pause = Pause
label-repeat = Say it again
label-help = Help
label-slower = Slower
label-faster = Faster
label-louder = Louder
label-quieter = Quieter
label-effects-louder = Effects louder
label-effects-quieter = Effects quieter
label-next-voice = Next voice
label-next-speaker = Next speaker
label-next-microphone = Next microphone
label-cheer = { $value }

label-menu-more = What would you like?
label-menu-rest = More of these
label-menu-turn = Help and pause
label-menu-ask = Ask about the game
label-menu-learn = Learn
label-menu-games = Games and house rules
label-menu-players = Players and names
label-menu-order = Who starts, and with what
label-menu-bots = Bots
label-menu-prizes = Wins and stickers
label-menu-devices = Devices

label-ask = { $value }
label-turn-next = Who is next
label-verdict = Who is winning
label-rank = The order
label-distance = How far to go
label-players = Who is playing
label-earlier = Earlier message
label-later = Later message

label-tutorial = Learn to play
label-story = Tell me the story
label-sounds = Learn the sounds
label-replay = Play that sound again
label-keys = Keyboard help

label-joke = Tell me a joke
label-finish = Stop here, and say who won
label-resign = Give up
label-game = Play { $value }
label-menu = Main menu
label-saves = Saved games
label-house = House rules

label-name = Give my name
label-rename = Rename { $value }
label-leave = Let a bot play for { $value }
label-join = { $value ->
    [none] Take a seat
   *[other] { $value } is back
}
label-first = Let { $value } go first
label-token = I want to be { $value }
label-level = Make { $value } { $last }
label-opponent = Play with { $value } instead

label-stickers = My stickers
label-records = My records
label-tally = Wins so far
label-tally-reset = Reset the tally
label-series = Best of { $value ->
    [none] 3
   *[other] { $value }
}

label-setup = Run the set-up
label-download = Download the speech model
label-share-invite = Invite someone
label-share-who = Who is here
label-share-stop = Stop sharing
label-share-dismiss = Send someone away
label-order = { $value ->
    [loser] The loser goes first
   *[turns] Take turns to go first
}
label-levels = How good are the bots
label-history-all = Every move so far
label-tally-last = Who won last time
label-menu-main = Hint, score, undo and quit
label-menu-switch = The switch
label-menu-people = People I know
label-switch-off = Stop the switch
label-scan-slower = Longer on each choice
label-scan-faster = Shorter on each choice
label-people-list = Who do you know
label-people-forget = Forget { $value }
label-suggest = Something new
label-keepsakes = My chicks and the market tale
label-own = Settings for { $value }
label-own-slower = Slower
label-own-faster = Faster
label-own-detail = Brief detail
label-own-patience = More time to speak
label-own-hints = A hint on every turn
label-own-counting = Count aloud
label-own-switch = One switch
label-own-usual = The usual settings
