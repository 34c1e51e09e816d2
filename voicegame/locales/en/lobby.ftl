lobby-which-game = Which game? Say its name or number.
lobby-option-tutorial = Learn to play
lobby-option-saves = Saved games
lobby-option-settings = Settings
lobby-option-quit = Quit
lobby-which-tutorial = Which game would you like to learn?
lobby-offer-tutorial = Would you like a short tutorial first? Say yes or no.
lobby-help = You can speak or type each answer. Say cancel to start again.

lobby-ask-people = How many people, { $fewest } to { $most }? Or type their names, youngest first.
lobby-people = { $count ->
    [one] 1 person
   *[other] { $count } people
}
lobby-ask-bots = How many bots? { $fewest ->
    [0] Say none, or a number up to { $most }.
   *[other] Say a number from { $fewest } to { $most }.
}
lobby-bots = { $count ->
    [0] No bots
    [one] 1 bot
   *[other] { $count } bots
}
lobby-youngest = The youngest is player 1.
lobby-names = Hello, { $names }.
lobby-token = The first player gets { $token }.
# Regular expressions: what stands between typed names, what may come before one, and the typist.
lobby-name-gap = ,|\sand\s
lobby-name-lead = (?i)^\s*(my name is|i am|i['’]?m|this is|my)\s+
lobby-name-self = (?i)\s*(me|myself|i)\s*

lobby-seat-count = A game needs { $fewest } to { $most } players, counting bots.
lobby-no-version = { $game } has no such version.
lobby-no-level = A bot's level is random, easy, normal or hard.
lobby-empty-name = One of the names is empty.
lobby-long-name = One name is too long. The most I can take is { $most } characters.
lobby-same-name = Two players are called { $name }. Give each a different name.
lobby-same-token = Two players chose the same fruit or colour.

lobby-recap = { $title }, with { $players }, { $moves ->
    [0] just begun
    [one] after 1 move
   *[other] after { $moves } moves
}
lobby-offer-resume = You have an unfinished game. { $game }. Go on with it? Say yes or no.
lobby-no-saves = There is no unfinished game.
lobby-which-save = Which game shall we go on with?
lobby-which-to-remove = Which game shall I remove?
lobby-older = Older games
lobby-option-forget = Remove a game
lobby-confirm-remove = Remove this game for good? { $game }. Say yes or no.
lobby-removed = Removed.
