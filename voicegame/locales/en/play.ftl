# See donkey.ftl for the forms that a message may have.

play-opening = { $title }. { $seats }.
play-place = player { $place } is { $name }
play-place-brief = { $name }
play-resumed = Welcome back.
play-turn = { $name }, your turn.
play-turn-brief = { $name }.
play-called = { $name }, { $words }
play-turn-alone = Your turn.
play-by = { $name }:
play-whose-turn = It's { $name }'s turn.
play-whose-turn-you = It's your turn.
play-instead = You can say { $move }.
play-hint = Try { $move }.
play-why = So try { $move }. Say okay, and I'll do it.
play-can = Yes, you can { $move }. Shall I do it? Say yes or no.
play-all-level = Nobody is winning yet. Everyone is level.
play-leads = { $name } is winning.
play-leads-you = You are winning!
play-leads-shared = { $who } are level, in the lead.
play-won = { $name } won.
play-won-you = You won!
play-won-shared = { $who } shared the win.
play-rank = { $place ->
    [1] First
    [2] Second
    [3] Third
    [4] Fourth
   *[0] Last
}: { $who }.
play-only-ending = Do you mean { $move }? Say yes or no.
play-moves = Say a move or its number.
play-now = Now you can say { $moves }.
play-now-some = Now you can say { $moves }. There are more, too.
play-next-step = You can say { $move }.
play-next-player = After { $mover }, it's { whose } turn.
play-player-before = { who } go{ es } before { $after }.
play-stopped = The game stops here.
play-not-moved = { $name } has not moved yet.
play-not-moved-you = You have not moved yet.
play-no-moves-yet = Nobody has moved yet.
play-no-hand = There is no hand for me to read.

play-hands-ask = Everyone will hear your cards. To keep them secret, say private hands.
play-hands-ask-brief = For secret cards, say private hands.
play-hands-open = Everyone will hear your cards.
play-hands-open-brief = Open hands.
play-hand-wait = Say hand to hear your cards.
play-hands-private = Hands are private, so use headphones and pass them round.
play-hands-printed = I can only print hands here, so they will stay on the screen.
play-hand-over = Pass the headphones to { $name }. Then say ready, or press Enter.

play-nothing-to-undo = There is no move to take back.
play-undone = Took back { $name }'s { play-undone-move }
play-undone-you = Took back your { play-undone-move }
play-undone-move = move, { $move }{ $bots ->
    [0] .
    [some] , and all that was played after it.
    [one] , and the bot's move after it.
   *[other] , and { $bots } bot moves after it.
}
play-undo-asked = I have asked whether { $name }'s last move may be taken back. It stays unless they say yes.
play-undo-wanted = { $asker } would like { $name }'s last move taken back. May I? Say yes or no.
play-undo-wanted-you = { $asker } would like your last move taken back. May I? Say yes or no.
play-saving-again = The game is being saved again.

play-over = The game is over.
play-again = Play again? Say yes or no.
play-host-chooses = The host chooses what comes next.
play-tally = Wins so far: { $wins }.
play-wins = { $name } { $wins }
play-wins-you = you { $wins }

play-lesson-start = Say skip at any time to leave the tutorial.
play-lesson-say = Say { $move }.
play-lesson-other-move = That move is allowed, but save it for a real game.
play-lesson-first = That is for a real game. Say skip to leave the tutorial first.
play-lesson-left = Say tutorial whenever you want it again.
play-count = { $number }{ $left ->
    [0] .
   *[other] ,
}
play-own-die = Roll your die, and tell me the number.
play-die-wish = Good luck! { play-own-die }
play-face = I rolled { $number }
play-game-rolls = I roll the die for you, so just say roll. To use a real one, say we have our own dice.
play-no-such-face = The die goes from 1 to { $most }. What did you roll?
