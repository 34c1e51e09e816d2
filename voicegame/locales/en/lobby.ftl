lobby-which-game = Which game? Say its name or number.
lobby-which-tutorial = Which game would you like to learn?
lobby-offer-tutorial = Would you like a short tutorial first? Say yes or no.
lobby-help = You can speak or type each answer. Say cancel to start again.
lobby-help-resume = Yes goes back to the game that you left. No starts a new one.
lobby-help-game = Say the name of a game, or say you pick. { lobby-help }
lobby-help-tutorial = A tutorial is a little practice game, where I tell you what to say.
lobby-help-version = Say the number of the one that you like. { lobby-help }
lobby-help-people = Count everyone who is playing, and say that number. If it is only you, say just me.
lobby-help-bots = A bot is a pretend player, and I take its turns.

lobby-ask-people = How many people, { $fewest } to { $most }? Or tell me their names, youngest first.
lobby-ask-same = Same players as last time, { $players }? Say yes, or tell me how many people.
lobby-no-same = I don't know who played last time.
lobby-check-names = Playing: { $players }. Is that right? Say yes or no.
lobby-names-again =
    Sorry. One at a time, then. Say just the first name, or say spell it. Or say skip, for no name.
lobby-anyone-else = Anyone else can say my name is, and then their name.
lobby-people = { $count ->
    [one] 1 person
   *[other] { $count } people
}
lobby-ask-bots = How many bots? { $fewest ->
    [0] Say none, or { $most ->
        [1] 1
       *[other] a number up to { $most }
    }.
   *[other] Say a number from { $fewest } to { $most }.
}
lobby-bots = { $count ->
    [0] No bots
    [one] 1 bot
   *[other] { $count } bots
}
lobby-needs-a-bot = You need someone to play against. { lobby-help-bots }
lobby-youngest = The youngest is player 1.
lobby-names = Hello, { $names }.
lobby-bots-named = { $names } { $count ->
    [one] is a bot.
   *[other] are bots.
}
lobby-bot-or-you = If { $name } is your name too, say: my name is { $name }.
lobby-bot-or-other = If you meant a person, say: { $name } wants to play.

lobby-seat-count = A game needs { $fewest } to { $most } players, counting bots.
lobby-no-version = { $game } has no such version.
lobby-no-level = A bot's level is random, easy, normal or hard.
lobby-empty-name = One of the names is empty.
lobby-long-name = One name is too long. The most I can take is { $most } characters.
lobby-same-name = Two players are called { $name }. Give each a different name.
lobby-no-rule = There is no house rule called { $rule }.
lobby-clear-rules = To play without your house rules, say house rules off.
lobby-no-such-part = That game has no such part. Its parts are { $parts }.
lobby-rule-range = The house rule { $rule } takes a number from { $least } to { $most }.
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
lobby-alike = { $game }, { $earlier ->
    [0] the newest
    [1] the one before
   *[other] { $earlier } before the newest
}
lobby-older = Older games
lobby-option-forget = Remove a game
lobby-confirm-remove = Remove this game for good? { $game }. Say yes or no.
lobby-removed = Removed.
