# The story. docs/story.md says how to write for it.
# KEY-1, KEY-2 and so on are ways to tell one thing. KEY-first comes before them.
# KEY-more follows at full detail.

story-quote = "{ $words }"

story-whole-hand = Say hand to hear all your cards.
story-none = That game has no story.
story-sound-suspense = That means a lot hangs on what comes next.
story-sound-sticker = That means someone has earned a sticker.

## Best of three

story-series-offer = Play again? Say yes, no, or best of three.
story-series-begins = Best of three! The first to win two games is the champion.
story-series-counts = Best of three, and that game counts!
story-series-round = { $round ->
    [1] This is the first game of three.
    [2] Game two of three.
   *[3] Game three, the decider!
}
story-series-score = In the best of three: { $wins }.
story-series-wins = { who } { $wins }
story-series-champion = { who-is } the best of three champion!
story-series-shared = { $champions } share the best of three!
story-series-next = Game { $round } is next.
