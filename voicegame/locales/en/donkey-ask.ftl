# Answers about the cards and the bridge.

donkey-ask-cards-left = { $count ->
    [0] No cards are left to draw, so the used ones will be shuffled.
    [one] 1 card is left to draw.
   *[other] { $count } cards are left to draw.
}
donkey-ask-card-count = { $count } { donkey-card }{ $count ->
    [one] {""}
   *[other] s
}
donkey-ask-piece-count = { $card ->
    [broken] { $count } broken
   *[other] { donkey-ask-card-count }
}
donkey-ask-discards = Used since the last shuffle: { $cards }.
donkey-ask-no-discards = No card has been played since the last shuffle.
donkey-ask-unseen = { $count } more were swapped unseen.
donkey-ask-hand-size = { who } hold{ s } { $count } cards, as everyone always does.
donkey-ask-laid = { $count ->
    [0] No piece is laid yet.
   *[other] Pieces laid: { $pieces }.
}
donkey-ask-unlaid = { $count ->
    [0] None is still to come.
   *[other] Still to come: { $pieces }.
}

donkey-tour-river = The farm is on one bank, and the market on the other. The bridge between needs { $of } pieces.
donkey-tour-plank = A bridge card lays the next piece, and the donkey steps onto it.
donkey-tour-fruit = Most pieces show a fruit. If it is a player's, one goes into the basket.
donkey-tour-broken = A broken piece stops the donkey, until someone fixes it.

donkey-label-tour = A tour of the bridge
donkey-label-cards-left = Cards left
donkey-label-discards = Cards used
donkey-label-pieces = Pieces to come
