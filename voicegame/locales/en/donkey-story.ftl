# Dashing Donkey as a story. See story.ftl.

donkey-story-tale =
    Dumpling is the most stubborn donkey in the valley. If you say left, she goes right. If you say
    bath time, she sits in the mud. This morning the farmers told her to wait for the fruit. Dumpling said:
donkey-story-tale-words = Waiting is for cabbages. I'm off to market!
donkey-story-tale-end =
    So off she went, with nothing to sell, and the bridge not even built! You are a farmer, running
    behind with your arms full. Get the most fruit into her basket before she is over the river. Then
    yours will be the finest stall in town.

donkey-story-goal = Get the most fruit into her basket before she crosses the bridge.
donkey-story-opening-1 = Dumpling the stubborn donkey is off to market, and won't wait! { donkey-story-goal }
donkey-story-opening-2 = It's market day, and Dumpling the donkey has left without you! { donkey-story-goal }
donkey-story-opening-3 = Who left the gate open? Dumpling the donkey is off to market! { donkey-story-goal }
donkey-story-opening-4 = You told Dumpling the donkey to stay. So she's off to market! { donkey-story-goal }
donkey-story-opening-5 = Dumpling the donkey can smell carrots at the market! { donkey-story-goal }
donkey-story-opening-6 = The cock crows, and Dumpling the donkey is already off to market! { donkey-story-goal }
donkey-story-opening-7 = Dumpling the donkey has chewed through her rope. Off to market! { donkey-story-goal }
donkey-story-opening-more = The bridge will have { $pieces } pieces.

## A hand

donkey-story-use-joker = use the joker
donkey-story-one-choice = Say { $last }.
donkey-story-no-choice = No card helps. Say { $last }.
donkey-story-choices-1 = Say { $some }, or { $last }.
donkey-story-choices-2 = You can { $some }, or { $last }.
donkey-story-draw-end = { $card ->
    [joker] !
   *[other] .
}
donkey-story-draw-1 = { who } draw{ s } { $cards }{ donkey-story-draw-end }
donkey-story-draw-2 = { who } find{ s } { $cards }{ donkey-story-draw-end }
donkey-story-draw-3 = { who } get{ s } { $cards }{ donkey-story-draw-end }
donkey-story-new-hand = Now { who } hold{ s } { $cards }.

## A move

donkey-story-how = { $how ->
    [joker] {" "}with a joker
   *[card] {""}
}
donkey-story-ripe = { $fruit ->
    [apple] a shiny apple
    [pear] a juicy pear
    [orange] a sweet orange
   *[plum] a purple plum
}
donkey-story-fruit-1 = { who } add{ s } { $one }{ donkey-story-how }.
donkey-story-fruit-2 = { who } pop{ s } { $one } in{ donkey-story-how }.
donkey-story-fruit-3 = { who } add{ s } { donkey-story-ripe }{ donkey-story-how }.
donkey-story-fruit-4 = In goes { whose } { $fruit }{ donkey-story-how }.
donkey-story-fruit-5 = Plop! { who } add{ s } { $one }{ donkey-story-how }.
donkey-story-fruit-6 = { who } toss{ es } { $one } in{ donkey-story-how }.
donkey-story-remove-1 = { who } remove{ s } { $one }{ donkey-story-how }.
donkey-story-remove-2 = { who } sneak{ s } { $one } out{ donkey-story-how }.
donkey-story-remove-3 = Cheeky! { who } take{ s } { $one } out{ donkey-story-how }.
donkey-story-remove-4 = { who } fish{ es } { $one } out{ donkey-story-how }.
donkey-story-discard-1 = { who } discard{ s } { $one }.
donkey-story-discard-2 = Away goes { whose } { $fruit } card.
donkey-story-discard-3 = { who } dump{ s } { $one } card.
donkey-story-row = { $all }.
donkey-story-row-first = { who } discard{ s } { $one }
donkey-story-row-next = { who } { $one }
donkey-story-swap-1 = { who } swap{ s } for a new hand.
donkey-story-swap-2 = Whoosh! All new cards for { who }.
donkey-story-swap-3 = { who } get{ s } a whole new hand.
donkey-story-build-1 = { who } build{ s }{ donkey-story-how }.
donkey-story-build-2 = { who } lay{ s } a plank{ donkey-story-how }.
donkey-story-build-3 = Bang, bang! { who } build{ s }{ donkey-story-how }.
donkey-story-build-4 = Down goes { whose } plank{ donkey-story-how }.
donkey-story-fix-1 = { who } fix{ es } the bridge{ donkey-story-how }, and add{ s } { $one }.
donkey-story-fix-2 = Tap, tap! { who } mend{ s } the bridge{ donkey-story-how }, and in goes { $one }.
donkey-story-fix-3 = { who } patch{ es } the hole{ donkey-story-how }, and add{ s } { $one }.

donkey-story-number = piece { $number } of { $of }
donkey-story-piece-1 = { donkey-story-number } adds { $one }.
donkey-story-piece-2 = Clip-clop! { donkey-story-number } adds { $one }.
donkey-story-piece-3 = { donkey-story-number } pops { $one } in.
donkey-story-bare-first = { donkey-story-number } adds nothing, as nobody collects { $fruit }s.
donkey-story-bare-1 = Dumpling trots onto { donkey-story-number }. No fruit.
donkey-story-bare-2 = Clip-clop! { donkey-story-number }, no fruit.
donkey-story-bare-3 = { donkey-story-number } has no fruit.
donkey-story-all-in = { donkey-story-number } shows { $one }, but they are all in.
donkey-story-broken-1 = { donkey-story-number } is broken! Dumpling won't budge until it's fixed.
donkey-story-broken-2 = Crack! { donkey-story-number } is broken, and Dumpling sits down.
donkey-story-broken-3 = { donkey-story-number } is broken! Dumpling digs in her hooves.
donkey-story-last-piece = The last piece adds { $one }!
donkey-story-last-bare = The last piece adds nothing.
donkey-story-last-all-in = The last piece shows { $one }, but they are all in.
donkey-story-last-broken = The last piece is broken, but Dumpling jumps it!

## The basket

donkey-story-empty = The basket is empty again.
# For two players.
donkey-story-leads-1 = { who } lead{ s }, { $n } to { $to }.
donkey-story-leads-2 = { who-is } ahead, { $n } to { $to }.
donkey-story-takes-1 = { who } take{ s } the lead, { $n } to { $to }!
donkey-story-takes-2 = Now { who-is } in front, { $n } to { $to }!
donkey-story-takes-3 = { who } grab{ s } the lead, { $n } to { $to }!
donkey-story-level-1 = That's { $n } each.
donkey-story-level-2 = Neck and neck, { $n } each!
donkey-story-level-3 = Level, at { $n } each!

# For more.
donkey-story-count-1 = { who } { has } { $count }.
donkey-story-count-2 = { who } now { has } { $count }.
donkey-story-ahead-1 = { who } lead{ s }, with { $count }.
donkey-story-ahead-2 = { who-is } ahead, with { $count }.
donkey-story-ahead-3 = { who-is } in front, with { $count }.
donkey-story-joint-1 = { $leaders } lead, with { $n } each.
donkey-story-joint-2 = { $leaders } share the lead, with { $n } each.
donkey-story-all-level = Everyone is level, with { $n } each!
donkey-story-new-lead-1 = { who } take{ s } the lead, with { $count }!
donkey-story-new-lead-2 = Now { who } lead{ s }, with { $count }!

donkey-story-comeback-1 = What a comeback for { who }!
donkey-story-comeback-2 = And { who } { was } so far behind!

## What is at stake

donkey-story-needs-fix = The bridge needs a repair or joker.
donkey-stuck-broken-story = { donkey-story-needs-fix }
donkey-story-one-left-1 = One more piece ends the game!
donkey-story-one-left-2 = The market is just one piece away!
donkey-story-one-left-3 = Only one piece to go!
donkey-story-could-win-1 = The last piece would win it for { who }!
donkey-story-could-win-2 = If { who } finish{ es } the bridge now, { who } win{ s }!
donkey-story-could-win-3 = { who } could win with the last piece!
donkey-story-would-lose-1 = The last piece would leave { $others } ahead.
donkey-story-would-lose-2 = If the bridge is finished now, { $others } will come top.
donkey-story-would-tie-1 = The last piece would make it a tie!
donkey-story-would-tie-2 = If the bridge is finished now, it's a tie.

## The end

donkey-story-market-1 = Dumpling trots into the market! { $counts }.
donkey-story-market-2 = The market at last! Out tumbles the fruit: { $counts }.
donkey-story-market-3 = Dumpling gallops into the market, ears flying! { $counts }.
donkey-story-market-4 = The market bell rings for Dumpling! { $counts }.
donkey-story-market-5 = Dumpling skids into the market! { $counts }.
donkey-story-market-6 = Here's the market, and Dumpling takes a bow! { $counts }.
donkey-story-market-7 = Over the last plank, and into the market! { $counts }.
donkey-story-win-1 = { who } win{ s }, with { $count }!
donkey-story-win-2 = { who } win{ s } the market prize, with { $count }!
donkey-story-win-narrow-1 = { who } win{ s }, by just one fruit!
donkey-story-win-narrow-2 = { who } win{ s } by one fruit. That's a donkey's whisker!
donkey-story-feast-1 = The whole town queues up for { whose } { $fruit } pie.
donkey-story-feast-2 = Dumpling takes a bow, and eats the prize ribbon.
donkey-story-feast-3 = { who } ride{ s } back on Dumpling, who goes the wrong way.
donkey-story-feast-4 = The mayor buys every { $fruit }, and Dumpling eats his hat.
donkey-tie-cards-story = { who } hold{ s } { $count ->
    [0] none
   *[other] { $count }
}
donkey-story-salad = The whole town has fruit salad for tea.
donkey-story-comfort-1 = But Dumpling saves her softest nuzzle for { $losers }.
donkey-story-comfort-2 = And who gets the donkey ride back to the farm? { $losers }!
donkey-story-comfort-3 = The baker has a warm jam tart for { $losers }, for running all that way.
donkey-story-comfort-4 = Dumpling won't leave until she's had an ear scratch from { $losers }.

## Dumpling

donkey-story-donkey-says-1 = Dumpling brays:
donkey-story-donkey-says-2 = Dumpling snorts:
donkey-story-donkey-stuck-1 = I do not do swimming.
donkey-story-donkey-stuck-2 = Call that a bridge?
donkey-story-donkey-stuck-3 = I can see a fish through that!
donkey-story-donkey-stuck-4 = I live here now.
donkey-story-donkey-mended-1 = About time, too.
donkey-story-donkey-mended-2 = I'm only moving because I want to.
donkey-story-donkey-mended-3 = I was just getting comfy.
donkey-story-donkey-trot-1 = Mind my lovely hooves!
donkey-story-donkey-trot-2 = I can smell carrots!
donkey-story-donkey-trot-3 = Keep up, you lot!
donkey-story-donkey-trot-4 = Out of my way, ducks!
donkey-story-donkey-trot-5 = I'm practically a racehorse.
donkey-story-donkey-peckish-1 = Is that one for me?
donkey-story-donkey-peckish-2 = That nearly hit my ear!
donkey-story-donkey-peckish-3 = Does nobody grow carrots?
donkey-story-donkey-heavy-1 = I'm a donkey, not a wheelbarrow!
donkey-story-donkey-heavy-2 = Oof! Who packed the piano?
donkey-story-donkey-heavy-3 = I'm turning into a fruit salad.

## The journey

donkey-story-narrator-bank-1 = A frog hitches a ride on Dumpling's tail.
donkey-story-narrator-bank-2 = Back on the bank, the cows moo goodbye.
donkey-story-narrator-bank-3 = Three ducklings line up behind Dumpling.
donkey-story-narrator-river-1 = Dumpling admires her ears in the river.
donkey-story-narrator-river-2 = A fish jumps right over Dumpling's nose!
donkey-story-narrator-river-3 = Deep water now. The planks go creak, creak.
donkey-story-narrator-river-4 = The wind steals Dumpling's hat. An otter brings it back.
donkey-story-narrator-town-1 = The wind smells of hot market buns.
donkey-story-narrator-town-2 = Ding, dong! That's the market bell, just ahead.
donkey-story-narrator-town-3 = Children are waving from the far bank.
donkey-story-narrator-goat-first = The farm goat eats the card.
donkey-story-narrator-goat-1 = The goat gobbles that card too, and burps.
donkey-story-narrator-goat-2 = The goat eats it, but prefers socks.
donkey-story-narrator-goat-3 = The goat is saving that card for pudding.
donkey-story-narrator-waiting-1 = Dumpling taps a hoof, waiting for more bridge.
donkey-story-narrator-waiting-2 = Dumpling is bored, and nibbles somebody's sleeve.
donkey-story-narrator-waiting-3 = Dumpling waits so long that a snail overtakes her.

## The bots

donkey-story-robin-fruit-1 = I polished that one myself!
donkey-story-robin-fruit-2 = I only licked it a little.
donkey-story-robin-fruit-3 = That one's got a worm called Kevin!
donkey-story-robin-fruit-4 = I sang to that tree every day!
donkey-story-robin-robbed-1 = Hey, that was my favourite!
donkey-story-robin-robbed-2 = Ooh, you cheeky monkey!
donkey-story-robin-robbed-3 = I'd only just said goodbye to it!
donkey-story-ziggy-fruit-1 = Slam dunk!
donkey-story-ziggy-fruit-2 = I threw that one backwards!
donkey-story-ziggy-robbed-1 = Fruit burglar! Sound the alarm!
donkey-story-ziggy-robbed-2 = Mine's a boomerang!
donkey-story-penelope-fruit-1 = Grown on a velvet cushion.
donkey-story-penelope-fruit-2 = Carry that one gently, donkey.
donkey-story-penelope-robbed-1 = I never cared for that one.
donkey-story-penelope-robbed-2 = Well, really! The cheek!
donkey-story-max-fruit-1 = That was nearly my lunch.
donkey-story-max-fruit-2 = Ignore the bite mark.
donkey-story-max-robbed-1 = Oh good, a snack.
donkey-story-max-robbed-2 = All that lifting for nothing.

## What each sound means

donkey-sound-theme-donkey = That tune starts Dashing Donkey.
donkey-sound-hoof = Each hoofbeat is one piece of the bridge. That was piece 3.
donkey-sound-bray = That is Dumpling the donkey, finding a broken piece.
