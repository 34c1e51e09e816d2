braille-cells-typed = Those are braille dots, so set your braille keyboard to type letters.
braille-bad-flag = After --braille, give your display's cells, from { $fewest } to { $most }, or 0 for none.

## Lists of words, which say where a row may end

# A row may end before one of these. It does so before a joining word if it can.
braille-joining-words = and or but then so because until before after when if
braille-leading-words = with on in into at for from to by
# These stay with the word that follows.
braille-counting-words = a an the your their no one two three four five six seven eight nine ten
# And with one more, if the word that follows is one of these.
braille-unfinished-words = from more minus to
# These stay with the number that follows.
braille-numbered-words = iceberg icebergs piece game round player rolled volume speed say
braille-range-words = of to or and

## The row where the display rests. The first form that fits is shown.

braille-named = { $name }: { $row }
braille-turn = { $name }'s turn.
braille-your-turn = Your turn.
braille-not-your-turn = Please wait.
braille-say = Say { $words }.
braille-press-enter = Press Enter
braille-paused = Paused. Press Enter
braille-paused-short = Paused.
braille-won = { $names } won.
braille-you-won = You won.
braille-yes-or-no = Yes or no?
braille-numbers = { $first } to { $last }

# Short forms of questions, by their names. A "confirm" is one that takes a yes.
braille-ask-game = Game?
braille-ask-version = Eggs?
braille-ask-people = People?
braille-ask-bots = Bots?
braille-ask-moves = Move?
braille-confirm-again = Again?
braille-confirm-people = Same players?
braille-confirm-resume = Resume?
braille-confirm-tutorial = Tutorial?

braille-donkey-cards = { $count ->
    [1] { donkey-card }
   *[other] { $count } { donkey-card }s
}
braille-donkey-hand = { $cards }
braille-donkey-part = { $cards } +{ $more }
braille-donkey-count = { $count } cards

braille-dragon-whole = { $egg ->
    [yes] Egg
   *[no] No egg
}, { $far }. { $phase ->
    [roll] Say roll.
    [push] Say push.
   *[again] Push or pass?
}
braille-dragon-far = { $egg ->
    [yes] Egg, { $far }.
   *[no] { $far }.
} { braille-dragon-move }
braille-dragon-near = { $egg ->
    [yes] Egg, { $spaces } to go.
   *[no] { $spaces } to nest.
} { braille-dragon-move }
braille-dragon-move = { $phase ->
    [roll] Roll
    [push] Push
   *[again] Push or pass?
}
braille-dragon-shortest = { $phase ->
    [again] Push, pass?
   *[other] { braille-dragon-move }
}
