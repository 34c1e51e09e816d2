# The story. docs/contributors/architecture.md says how to write for it.
# KEY-1, KEY-2 and so on are ways to tell one thing. KEY-first comes before them.
# KEY-more follows at full detail.

story-quote = "{ $words }"

story-whole-hand = Say hand to hear all your cards.
story-none = That game has no story.
story-sound-suspense = That means a lot hangs on what comes next.
story-sound-sticker = That means someone has earned a sticker.

## A series

story-series-length = { $of ->
    [3] three
   *[5] five
}
story-series-offer = Play again? Say yes, no, or best of three.
story-series-begins = Best of { story-series-length }! The first to win { $of ->
    [3] two
   *[5] three
} games is the champion.
story-series-counts = Best of { story-series-length }, and that game counts!
story-series-number = { $round ->
    [2] two
    [3] three
    [4] four
   *[5] five
}
story-series-round = { $stage ->
    [first] This is the first game of { story-series-length }.
    [middle] Game { story-series-number } of { story-series-length }.
   *[last] Game { story-series-number }, the decider!
}
story-series-score = In the best of { story-series-length }: { $wins }.
story-series-champion = { who-is } the best of { story-series-length } champion!
story-series-shared = { $champions } share the best of { story-series-length }!
story-series-left = These are other players, so this game is not part of the best of { story-series-length }.
story-series-wins = { who } { $wins }
story-series-next = Game { $round } is next.

story-hello-again = Hello again, { $names }!
story-recall-won = Last time, you won { $game }.
story-recall-played = Last time, you played { $game }.
story-recall-sticker = Your newest sticker is the { $sticker }.
story-try-rule = For something new, say { $rule }.
story-try-bot = You haven't met { $bot } yet. Say play with { $bot }.
story-try-series = For something new, say best of three.
story-tried-all = You have tried everything that I know! Say my stickers, to hear which are left.
story-no-keepsakes = Nothing yet! Finish a game, and there will be.
story-ask-name = I'd like to keep what you've won. What is your name? Say it, or say skip.
