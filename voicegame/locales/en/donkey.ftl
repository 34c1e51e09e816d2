# A message may have other forms, tried in this order: KEY-DETAIL-you, KEY-DETAIL, KEY-you, KEY.
# DETAIL is brief or full. A "you" form is for the listener; otherwise $name says who is meant.

donkey-title = Dashing Donkey
donkey-chosen = Dashing Donkey.
donkey-version-1 = Dashing Donkey

## Words

donkey-unnamed = { $token ->
    [apple] Apple
    [pear] Pear
    [orange] Orange
   *[plum] Plum
} farmer
donkey-seat = { $name } { $token ->
    [apple] has apples
    [pear] has pears
    [orange] has oranges
   *[plum] has plums
}
donkey-seat-you = you { $token ->
    [apple] have apples
    [pear] have pears
    [orange] have oranges
   *[plum] have plums
}
donkey-one = { $fruit ->
    [apple] an apple
    [pear] a pear
    [orange] an orange
   *[plum] a plum
}
donkey-many = { $fruit }s
donkey-number-of = { $count ->
    [0] no { donkey-many }
    [one] 1 { $fruit }
   *[other] { $count } { donkey-many }
}
donkey-card = { $card ->
    [minus] minus one
   *[other] { $card }
}
donkey-cards = { $count ->
    [1] { $card ->
        [apple] an apple
        [orange] an orange
       *[other] a { donkey-card }
    }
    [2] two { donkey-card }s
    [3] three { donkey-card }s
    [4] four { donkey-card }s
    [5] five { donkey-card }s
   *[6] six { donkey-card }s
}
donkey-cards-brief = { $count ->
    [1] { donkey-card }
   *[other] { $count } { donkey-card }s
}
donkey-pieces = { $card ->
    [broken] { $count } broken
   *[other] { donkey-cards }
}
donkey-count = { donkey-many } { $count }
donkey-joker = { $how ->
    [joker] {" "}with a joker
   *[card] {""}
}

donkey-phrase = { $words }
donkey-word-play = play
donkey-word-fruit = fruit
donkey-word-build = build
donkey-word-fix = fix
donkey-word-remove = remove
donkey-word-discard = discard
donkey-word-all = all
donkey-word-joker = joker
donkey-word-apple = apple
donkey-word-pear = pear
donkey-word-orange = orange
donkey-word-plum = plum

## What happens

donkey-start = Get the most fruit in the basket before the donkey crosses the bridge.
donkey-start-brief = {""}
donkey-start-full = { donkey-start } The bridge will have { $pieces } pieces.

donkey-prompt = You hold { $cards }.
donkey-prompt-brief = { $cards }.
donkey-prompt-routine = { $cards }.
donkey-prompt-routine-full = { donkey-prompt }
donkey-stuck-swap = No card helps. Say discard all.
donkey-stuck-swap-brief = {""}
donkey-stuck-fix = Broken bridge! Say { $move }.
donkey-stuck-fix-brief = {""}
donkey-stuck-broken = The broken bridge needs a repair or joker.
donkey-stuck-broken-brief = {""}

donkey-fruit = { $name } adds { donkey-one }{ donkey-joker }.
donkey-fruit-you = You add { donkey-one }{ donkey-joker }.
donkey-fruit-brief = { donkey-count }.
donkey-fruit-full = { $name } puts { donkey-one } in the basket{ donkey-joker }.
donkey-fruit-full-you = You put { donkey-one } in the basket{ donkey-joker }.

donkey-remove = { $name } removes { donkey-one }{ donkey-joker }.
donkey-remove-you = You remove { donkey-one }{ donkey-joker }.
donkey-remove-brief = { $fruit } out, { $count } left.
donkey-remove-full = { $name } takes { donkey-one } out of the basket{ donkey-joker }.
donkey-remove-full-you = You take { donkey-one } out of the basket{ donkey-joker }.

donkey-build = { $name } builds{ donkey-joker }.
donkey-build-you = You build{ donkey-joker }.
donkey-build-brief = {""}
donkey-build-full = { $name } builds the bridge{ donkey-joker }, and the donkey steps on.
donkey-build-full-you = You build the bridge{ donkey-joker }, and the donkey steps on.

donkey-fix = { $name } fixes the bridge{ donkey-joker } and adds { donkey-one }.
donkey-fix-you = You fix the bridge{ donkey-joker } and add { donkey-one }.
donkey-fix-brief = Fixed, { $fruit } in.
donkey-fix-only = { $name } fixes the bridge{ donkey-joker }, but has no fruit left to add.
donkey-fix-only-you = You fix the bridge{ donkey-joker }, but have no fruit left to add.
donkey-fix-only-brief = Fixed.

donkey-piece = Piece { $number } of { $of } adds { donkey-one }.
donkey-piece-brief = Piece { $number }, { donkey-count }.
donkey-piece-full = Piece { $number } of { $of } shows { donkey-one }, so one goes in the basket.
donkey-piece-nobody = Piece { $number } of { $of } adds nothing. Nobody grows { donkey-many }.
donkey-piece-nobody-brief = Piece { $number }.
donkey-piece-nobody-full = Piece { $number } of { $of } shows { donkey-one }, which is nobody's fruit.
donkey-piece-none-left = Piece { $number } of { $of } shows { donkey-one }, but they are all in.
donkey-piece-none-left-brief = Piece { $number }.
donkey-piece-broken = Piece { $number } of { $of } is broken! The donkey stops.
donkey-piece-broken-brief = Piece { $number } broken!
donkey-piece-broken-full = { donkey-piece-broken } A repair card or a joker can fix it.
donkey-piece-broken-last = The last piece is broken, but the donkey jumps it!
donkey-piece-broken-last-brief = Last piece broken.

donkey-discard = { $name } discards { donkey-one }.
donkey-discard-you = You discard { donkey-one }.
donkey-discard-brief = { $fruit } discarded.
donkey-swap = { $name } swaps for a new hand.
donkey-swap-you = You swap for a new hand.
donkey-swap-brief = New hand.
donkey-shuffle = The used cards are shuffled.
donkey-shuffle-brief = {""}
donkey-draw = { $name } draws { $cards }.
donkey-draw-you = You draw { $cards }.
donkey-draw-brief = {""}
donkey-standings = { $counts }.
donkey-standings-brief = {""}
donkey-standings-full = In the basket: { $counts }.

donkey-market = The donkey reaches the market! { $counts }.
donkey-market-brief = Market! { $counts }.
donkey-win = { $name } wins with the most fruit, { donkey-number-of }!
donkey-win-you = You win with the most fruit, { donkey-number-of }!
donkey-tie = It's a tie, so cards of your own fruit decide. { $held }.
donkey-tie-cards = { $name } holds { $count }
donkey-tie-cards-you = you hold { $count }
donkey-win-tie = { $name } wins with the most { $fruit } cards!
donkey-win-tie-you = You win with the most { $fruit } cards!
donkey-win-shared = Still a tie! { $winners } share the win.

## Reports

donkey-hand = { $name } holds { $cards }. { $name } plays { donkey-many }.
donkey-hand-you = You hold { $cards }. Your fruit is { donkey-many }.
donkey-hand-brief = { $cards }.
donkey-score-empty = The basket is empty, so nobody leads.
donkey-score = { $counts }.
donkey-score-seat = { $name } has { donkey-number-of }
donkey-score-seat-you = you have { donkey-number-of }
donkey-leads = { $name } leads.
donkey-leads-you = You lead.
donkey-level = { $who } are level.
donkey-board = { $left ->
    [0] The bridge is finished.
   *[other] The bridge is { $state }, with { $left ->
        [one] 1 piece
       *[other] { $left } pieces
    } left.
}
donkey-board-donkey = { $number ->
    [0] The donkey is still at the farm.
   *[other] The donkey is on piece { $number } of { $of }.
}
donkey-board-basket = In the basket: { $counts }.
donkey-board-unlaid = Pieces to come: { $pieces }.
donkey-board-unlaid-brief = {""}
donkey-distance = { $left ->
    [0] The donkey has reached the market.
    [one] Just 1 more piece of bridge, and the game ends.
   *[other] { $left } more pieces of bridge, and the game ends.
}
donkey-answer-count = { $name } has { donkey-number-of } in the basket.
donkey-answer-count-you = You have { donkey-number-of } in the basket.
donkey-answer-where = Only the donkey moves. { donkey-answer-count }
donkey-answer-where-you = Only the donkey moves. { donkey-answer-count-you }
donkey-have = Yes, you hold { $cards }.
donkey-have-not = No, you have no { donkey-card } card.
donkey-picture = BRIDGE { $state ->
    [broken] BROKEN
   *[sound] SOUND
}, { $left } TO GO

## Unfinished and refused moves

donkey-tip = { $made ->
    [0] Try { $move }, or say moves for every choice.
   *[other] Say a move, or hint.
}
donkey-ask-play = Play what: { $endings }?
donkey-ask-discard = Discard what: { $endings }?
donkey-ask-remove = Remove which fruit: { $endings }?
donkey-ask-joker = Joker for what: { $endings }?
donkey-ask-joker-remove = Joker to remove which fruit: { $endings }?

donkey-no-card = You have no { donkey-card } card.
donkey-no-build = The bridge is broken, so nobody can build until it is fixed.
donkey-no-fix = The bridge isn't broken.
donkey-no-other-fruit = You can only add your own fruit, { donkey-many }.
donkey-no-stock = All your { donkey-many } are in the basket already.
donkey-no-such-fruit = There are no { donkey-many } in the basket.
donkey-no-basket = The basket is empty.
donkey-no-swap = You can only discard all when none of your cards is any use.
donkey-no-own-discard = You can't discard your own fruit.
donkey-no-discard = Only other fruit can be discarded, and you hold none.

## Counts that cannot make a finished game

donkey-fault-cards = There would be too few cards to deal.
donkey-fault-bridge = The bridge needs at least one piece, and a bridge card or a joker to lay it.
donkey-fault-repair = A broken piece needs a repair card or a joker to fix it.

## Hints

donkey-why-wins = That lays the last piece, and you will have the most fruit.
donkey-why-fix = Fixing the bridge puts one of your fruit in the basket.
donkey-why-fix-only = Fixing the bridge gets the donkey going again.
donkey-why-hurry = Counting the fruit on the pieces to come, you are ahead. So hurry the donkey along.
donkey-why-fruit = Every fruit in the basket helps you win.
donkey-why-leader = None of your rivals is doing better than the { donkey-many }, so set them back.
donkey-why-joker = The joker can put one more of your fruit in the basket.
donkey-why-swap = None of your cards helps now, so get new ones.
donkey-why-discard = That card is not your fruit, and you may draw a better one.
donkey-why-move-on = Nothing else helps now, and you get a new card.
donkey-why-forced = No move is good just now, but you have to make one.

## The rules

donkey-rules =
    Get the most fruit in the basket before the donkey crosses the bridge. Each turn, use one card
    and draw another. Your own fruit card adds a fruit. A bridge card lays the next piece. A repair
    card fixes a broken piece. Minus one takes a fruit out. A joker does any of those. Other fruit
    cards can be discarded. The { $pieces ->
        [9] ninth
       *[other] last
    } piece ends the game.
donkey-rules-more = You can ask about any card, as in: what does the joker do?
donkey-help =
    On your turn, say play fruit, build, fix, remove, discard or joker. Say hand for your cards, or
    moves for what you can do now.
donkey-help-story =
    On your turn, use one card. Say hand for your cards, or moves for all that you can do.
donkey-completions = donkey, play fruit, build, fix, remove, discard, joker
donkey-keys = F plays your fruit, B builds and X fixes. Minus removes, D discards and J is the joker.
donkey-explain-win =
    Have the most fruit in the basket when the last piece of the bridge is laid.
donkey-explain-joker =
    A joker stands for any card. It can add your fruit, build, fix, or remove a fruit.
donkey-explain-bridge =
    A bridge card lays the next piece. If the piece shows a player's fruit, one goes in the basket.
donkey-explain-repair =
    A broken piece stops all building until a repair card or joker fixes it. The fixer adds a
    fruit, and the next piece is laid free.
donkey-explain-minus =
    Minus one takes a fruit out of the basket. Say remove, and the fruit.
donkey-explain-fruit =
    A card of your own fruit puts one in the basket. Other fruit cards can only be discarded.
donkey-explain-discard =
    You may always discard a fruit card that is not your own. If no card is any use, you may
    discard all.
donkey-explain-turn =
    Each turn you must use or discard a card, and I draw the next one for you. Nobody can pass.
donkey-explain-tie =
    In a tie, whoever holds the most cards of their own fruit wins. If that is level too, they
    share the win.
donkey-explain-deck =
    There are { $cards } cards: { $bridge_cards } bridges, { $repair_cards } repairs,
    { $minus_cards } minus ones and { $joker_cards } jokers. The rest are fruit.
donkey-explain-market = The market is across the bridge. When the donkey gets there, the game ends.
donkey-explain-piece = A piece is one plank of the bridge. There are { $pieces } to lay.
donkey-explain-hand = Your hand is the cards that you hold. Say hand, and I will read them to you.
donkey-pitch = In Dashing Donkey you choose cards, to fill a basket with fruit.

## House rules

donkey-house-short-bridge = a short bridge
donkey-house-long-bridge = a long bridge
donkey-house-rickety-bridge = a rickety bridge
donkey-house-no-minus = no minus one cards
donkey-house-no-minus-note = A joker can still take a fruit out.
donkey-part-head-start = a head start for player { $count }
donkey-house-head-start = { $name } starts with a fruit in the basket.
donkey-house-head-start-you = You start with a fruit in the basket.

## What each sound means

donkey-sound-fruit-in = That is a fruit going into the basket.
donkey-sound-fruit-out = That is a fruit coming out.
donkey-sound-plank = That is a bridge piece being laid.
donkey-sound-hooves = That is the donkey walking on.
donkey-sound-crack = That is a broken piece.
donkey-sound-hammer = That is the bridge being fixed.
donkey-sound-card = That is a card being discarded.

## The tutorial

donkey-lesson =
    A donkey is crossing a bridge to market. The farmer with the most fruit in its basket wins. You
    have apples, and { $bot } has pears. The bridge is shorter than usual.
donkey-lesson-fruit = Each turn you use one card. Your apple card puts an apple in the basket.
donkey-lesson-build = A bridge card lays a piece, and the donkey walks on. The last piece ends the game.
donkey-lesson-fix = Nobody can build on a broken bridge. Your repair card fixes it, and earns an apple.
donkey-lesson-remove = Your minus one card takes one of { $bot }'s pears out of the basket.
donkey-lesson-discard = Other people's fruit cards are no use to you, so trade one for a new card.
donkey-lesson-swap = You hold only other people's fruit. When no card helps, you can swap them all.
donkey-lesson-joker = You drew a joker! It can be any card. You're ahead, so lay the last piece.
donkey-lesson-end = In a real game, say hand to hear your cards, moves for your choices, or hint.
donkey-explain-token = You can be apples, pears, oranges or plums. Say I want to be, and then which.
