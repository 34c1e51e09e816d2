# Don't Wake the Dragon! as a story. See story.ftl.

dragon-story-tale =
    At the bottom of the world, in the Antarctic, lives a dragon called Big Snore. One night he felt
    peckish, and took every egg the penguins had. Then he yawned, and fell asleep on top of his supper,
    mumbling:
dragon-story-tale-words = I'll just rest my eyes. Nobody touch my eggs.
dragon-story-tale-end =
    You are a small, brave penguin. Flippers are no good for holding eggs, so yours rides on your
    hat. Carry it round the icebergs to your nest. But go softly! When Big Snore wakes, he shakes
    the ice, and the sea is very cold.

dragon-story-goal = { $eggs ->
    [1] Carry one to your nest!
   *[other] Carry two to your nest, one at a time!
}
dragon-story-opening-1 = Big Snore stole the Antarctic's eggs! { dragon-story-goal }
dragon-story-opening-2 = Shh! Big Snore is asleep on stolen eggs. { dragon-story-goal }
dragon-story-opening-3 = Antarctic alert! Big Snore took the penguins' eggs. { dragon-story-goal }
dragon-story-opening-4 = Big Snore wants penguin eggs for breakfast! { dragon-story-goal }
dragon-story-opening-5 = Hats on, penguins! Big Snore took your eggs. { dragon-story-goal }
dragon-story-opening-7 = Big Snore is using your eggs as a pillow! { dragon-story-goal }
dragon-story-opening-6 = Tiptoe, penguins! Big Snore has all your eggs. { dragon-story-goal }

## A roll

dragon-story-roll-some-1 = { who } rolled { $roll }.
dragon-story-roll-some-2 = { who } hop{ s } { $roll }.
dragon-story-roll-some-3 = { who } waddle{ s } { $roll }.
dragon-story-roll-some-4 = { who } slide{ s } { $roll }.
dragon-story-roll-some-5 = { $roll } for { who }.
dragon-story-roll-some-6 = { who } roll{ s } { $roll }.
dragon-story-roll-some-7 = { who } bounce{ s } { $roll }.
dragon-story-roll-some-8 = { who } skate{ s } { $roll }.
dragon-story-roll-some-9 = { who } move{ s } { $roll }.
dragon-story-roll-some-10 = { who } glide{ s } { $roll }.
dragon-story-roll-some-11 = { who } scoot{ s } { $roll }.
dragon-story-roll-some-12 = { who } scamper{ s } { $roll }.
dragon-story-roll-one-1 = Just 1 for { who }.
dragon-story-roll-one-2 = { who } tiptoe{ s } 1.
dragon-story-roll-one-3 = { who } shuffle{ s } 1.
dragon-story-roll-one-4 = { who } creep{ s } 1.
dragon-story-roll-big-1 = { who } zoom{ s } { $roll }!
dragon-story-roll-big-2 = { who } tummy-slide{ s } { $roll }!
dragon-story-roll-big-3 = Wheee, { $roll } for { who }!
dragon-story-roll-big-4 = { who } whizz{ es } { $roll }!
dragon-story-roll-big-5 = { who } race{ s } { $roll }!

dragon-story-free = { $count ->
    [one] a free hop
   *[other] { $count } free hops
}
dragon-story-over-1 = Over { $others }: { dragon-story-free }!
dragon-story-over-2 = Leapfrogging { $others }: { dragon-story-free }!
dragon-story-over-3 = Boing, over { $others }: { dragon-story-free }!
dragon-story-lap-1 = Round again!
dragon-story-lap-2 = Another lap begins!

dragon-story-far-first = { $spaces } from the nest
dragon-story-far-1 = { $spaces } to go
dragon-story-far-2 = { $spaces } spaces left
dragon-story-near-1 = only { $spaces } to go
dragon-story-near-2 = just { $spaces } to go

dragon-story-if-egg = { $egg ->
    [yes] , { $far }
   *[no] {""}
}

dragon-story-safe-1 = Safe space{ dragon-story-if-egg }.
dragon-story-safe-2 = Safe ground{ dragon-story-if-egg }.
dragon-story-safe-3 = Safe snow{ dragon-story-if-egg }.
dragon-story-safe-4 = Nice and safe{ dragon-story-if-egg }.
dragon-story-safe-5 = Safe spot{ dragon-story-if-egg }.
dragon-story-safe-6 = Safe here{ dragon-story-if-egg }.
dragon-story-safe-7 = Quite safe{ dragon-story-if-egg }.
dragon-story-safe-more = Nobody falls from there.

dragon-story-takes-first = An egg for { whose } hat, on the ice! { $far }.
dragon-story-takes-2 = A big egg, on the ice! { $far }.
dragon-story-takes-3 = New egg, on the ice! { $far }.
dragon-story-takes-4 = A warm egg, on the ice! { $far }.
dragon-story-takes-5 = A speckled egg, on the ice! { $far }.
dragon-story-takes-6 = A shiny egg, on the ice! { $far }.
dragon-story-takes-1 = An egg, on the ice! { $far }.

dragon-story-carries-1 = On the ice, { $far }.
dragon-story-carries-2 = Wobbling on the ice! { $far }.
dragon-story-carries-3 = Steady on the ice! { $far }.
dragon-story-carries-4 = On the ice, the egg hiccups! { $far }.
dragon-story-carries-5 = On the ice, the egg peeps! { $far }.
dragon-story-carries-6 = Slippery ice! { $far }.
dragon-story-carries-7 = Creaky ice! { $far }.
dragon-story-carries-more = A penguin on the ice could fall.
dragon-story-no-egg-1 = On the ice, but Big Snore has no eggs left.
dragon-story-no-egg-2 = On the ice, but the eggs are all taken!

dragon-story-then-far = { $egg ->
    [yes] { $far }.
   *[no] {""}
}
dragon-story-dragon-space-1 = Dragon space. { dragon-story-then-far }
dragon-story-dragon-space-2 = Uh-oh, a dragon space! { dragon-story-then-far }
dragon-story-dragon-space-3 = Shh! Dragon space. { dragon-story-then-far }
dragon-story-dragon-space-4 = It's a dragon space! { dragon-story-then-far }
dragon-story-dragon-space-5 = Eek, a dragon space! { dragon-story-then-far }
dragon-story-dragon-space-6 = Careful! Dragon space. { dragon-story-then-far }
dragon-story-dragon-space-7 = Yikes, a dragon space! { dragon-story-then-far }

dragon-story-nest-1 = An egg is in { whose } nest! One more to win.
dragon-story-nest-2 = { who } tuck{ s } an egg into the nest! One more wins.
dragon-story-nest-3 = One egg safe in { whose } nest! Now for the second.
dragon-story-lead-1 = { who } take{ s } the lead!
dragon-story-lead-2 = Now { who } lead{ s }!
dragon-story-lead-3 = { who } lead{ s }!
dragon-story-level = { $leaders } share the lead.
dragon-story-no-lead = Now nobody leads.

## What is at stake

dragon-story-enough = { $roll }{ $more ->
    [yes] {" "}or more
   *[no] {""}
}
dragon-story-with-free = { $free ->
    [0] {""}
    [one] , thanks to a free hop
   *[other] , thanks to { $free } free hops
}
dragon-story-needs-win-1 = { who } need{ s } { dragon-story-enough } to win{ dragon-story-with-free }!
dragon-story-needs-win-2 = { who } can win with { dragon-story-enough }{ dragon-story-with-free }!
dragon-story-needs-win = { dragon-story-needs-win-1 }
dragon-story-any-win-1 = Any number wins for { who }{ dragon-story-with-free }!
dragon-story-any-win-2 = Any roll wins for { who }{ dragon-story-with-free }!
dragon-story-any-win = { dragon-story-any-win-1 }
dragon-story-needs-nest-1 = { dragon-story-enough } reaches { whose } nest{ dragon-story-with-free }!
dragon-story-needs-nest-2 = { who } need{ s } { dragon-story-enough } for the nest{ dragon-story-with-free }.
dragon-story-needs-nest = { dragon-story-needs-nest-2 }
dragon-story-any-nest-1 = Any number reaches { whose } nest{ dragon-story-with-free }!
dragon-story-any-nest-2 = Any roll reaches { whose } nest{ dragon-story-with-free }!
dragon-story-any-nest = { dragon-story-any-nest-1 }
dragon-story-threat-1 = { who } could win next turn!
dragon-story-threat-2 = Hurry, { who-is } nearly there!
dragon-story-risk-1 = { whose } egg could fall!
dragon-story-risk-2 = { whose } egg's in danger!
dragon-story-risk-3 = Mind { whose } egg!
dragon-story-risk-4 = Will { whose } egg fall?
dragon-story-risks-1 = { $risked } could lose an egg!
dragon-story-risks-2 = { $risked } have eggs in danger!

## A push

dragon-story-say-roll-1 = Say roll.
dragon-story-say-roll-2 = Now roll.
# These may follow a name.
dragon-story-say-push-first = say push.
dragon-story-say-push-1 = now push.
dragon-story-say-push-2 = push bravely.
dragon-story-say-push-3 = ready? Push.
dragon-story-say-push-4 = push gently.
dragon-story-say-again-1 = Push again, or pass?
dragon-story-say-again-2 = Dare you push again, or pass?
dragon-story-say-again-3 = Another push, or pass?
dragon-story-push-again = { $name } dares a second push!
dragon-story-push-again-you = {""}

dragon-story-pass-1 = { who } pass{ es }, and Big Snore dozes off again.
dragon-story-pass-2 = { who } pass{ es }, on tiptoe.
dragon-story-pass-3 = { who } pass{ es }, and Big Snore goes back to sleep.
dragon-story-pass-4 = { who } pass{ es }, very quietly.

dragon-story-roar-1 = Big Snore roars!
dragon-story-roar-2 = Big Snore sneezes!
dragon-story-roar-3 = Big Snore wakes!
dragon-story-roar-4 = Big Snore stamps!
dragon-story-roar-5 = Big Snore burps!
dragon-story-roar-6 = Dragon hiccups!
dragon-story-roar-7 = What a roar!
dragon-story-roar-8 = Dragon's awake!
dragon-story-roar-9 = Roar!

dragon-story-roar-10 = Big Snore growls!
dragon-story-ice-s = { $count ->
    [one] s
   *[other] {""}
}
dragon-story-shake-1 = { $icebergs } shake{ dragon-story-ice-s }.
dragon-story-shake-2 = { $icebergs } wobble{ dragon-story-ice-s }.
dragon-story-shake-3 = { $icebergs } rock{ dragon-story-ice-s }.
dragon-story-shake-4 = { $icebergs } rattle{ dragon-story-ice-s }.
dragon-story-shake-5 = { $icebergs } tremble{ dragon-story-ice-s }.
dragon-story-shake-6 = { $icebergs } sway{ dragon-story-ice-s }.
dragon-story-dry-1 = Nobody falls.
dragon-story-dry-2 = Nobody gets wet.
dragon-story-dry-3 = Everyone stays dry.
dragon-story-dry-4 = No splash!
dragon-story-dry-5 = Missed everyone!
dragon-story-escape-1 = No splash. Close call for { who }!
dragon-story-escape-2 = No splash. Lucky { who }!
dragon-story-escape-3 = No splash. { who } { was } lucky!
dragon-story-escape-4 = Phew, no splash for { who }!
dragon-story-holds-1 = { whose } egg stays put.
dragon-story-holds-2 = { who } still { has } an egg.
dragon-story-hold = { $spared } still have eggs.

dragon-story-fall-1 = Splash! { who } fall{ s } back { $spaces }, to safety.
dragon-story-fall-2 = Splosh! { who } float{ s } back { $spaces }, to safety.
dragon-story-fall-3 = Belly flop! { who } swim{ s } back { $spaces }, to safety.
dragon-story-fall-4 = Sploosh! { who } paddle{ s } back { $spaces }, to safety.
dragon-story-fall-egg-1 = Splash! { who } lose{ s } the egg, and swim{ s } to safety.
dragon-story-fall-egg-2 = { who } fall{ s } back to safety, but there goes the egg!
dragon-story-fall-egg-3 = { who } tumble{ s } back to safety, and the egg's gone!
dragon-story-fall-egg-4 = Sploosh! { who } swim{ s } to safety, without the egg.
dragon-story-fall-near-1 = Oh dear! { who } fall{ s } back to safety, and lose{ s } the egg.
dragon-story-fall-near-2 = Oh no! { who } fall{ s } back to safety, and the egg's gone!
dragon-story-fall-near-3 = So near the nest! { who } lose{ s } the egg, and swim{ s } to safety.
dragon-story-fall-egg-more = { who-is } { $spaces } back, on a safe space.
dragon-story-fall-near-more = { dragon-story-fall-egg-more }

## The end

dragon-story-win-1 = Into the nest! { who } win{ s }!
dragon-story-win-2 = The egg's safe, and { who } win{ s }!
dragon-story-win-3 = { who } reach{ es } the nest, and win{ s }!
dragon-story-win-4 = The nest at last! { who } win{ s }!
dragon-story-comeback-1 = And after losing { $count } eggs, too!
dragon-story-comeback-2 = What a comeback!
dragon-story-close-1 = { who } { was } so close!
dragon-story-close-2 = { who } very nearly made it!
dragon-story-close-3 = { who } almost got there!
dragon-story-win-5 = Plop! The egg is in the nest, and { who } win{ s }!
dragon-story-win-6 = One last hop, and { who } win{ s }!
dragon-story-win-7 = Flippers up! { who } win{ s }!
dragon-story-hatch-1 = Out pops a chick, wanting another hat ride.
dragon-story-hatch-2 = A chick hatches, and snoozes on { whose } feet.
dragon-story-hatch-3 = Out hatches a chick! Big Snore has toast instead.
dragon-story-hatch-4 = A chick hatches, and calls { whose } hat Mummy.
dragon-story-hatch-5 = A chick hatches, and even Big Snore smiles.
dragon-story-hatch-6 = Tap, tap, crack! A chick peeps out.
dragon-story-hatch-7 = A chick hatches, and sneezes.
dragon-story-comfort-1 = A chick hatches, and cuddles { $losers }.
dragon-story-comfort-2 = A chick hatches, and winks at { $losers }.
dragon-story-comfort-3 = A chick hatches, and waddles to { $losers }.
dragon-story-comfort-4 = A chick hatches, and Big Snore makes { $losers } cocoa.
dragon-story-comfort-5 = Out pops a chick, to play with { $losers }.

## Big Snore

dragon-story-dragon-says-1 = Big Snore rumbles:
dragon-story-dragon-says-2 = Big Snore mutters:
dragon-story-dragon-dream-1 = Five more minutes, Mummy.
dragon-story-dragon-dream-2 = Mmm, eggs on toast.
dragon-story-dragon-dream-3 = Who's tickling my tail?
dragon-story-dragon-dream-4 = I smell fishy feet.
dragon-story-dragon-dream-5 = Ninety-nine sheep. Delicious.
dragon-story-dragon-dream-6 = Where's my blankie?
dragon-story-dragon-grumble-1 = I was having a lovely dream!
dragon-story-dragon-grumble-2 = Keep still, you slippery things!
dragon-story-dragon-grumble-3 = Where did I put my glasses?
dragon-story-dragon-grumble-4 = Bother. Stubbed my toe.
dragon-story-dragon-grumble-5 = Noisy neighbours.
dragon-story-dragon-gloat-1 = Come to Papa, little egg.
dragon-story-dragon-gloat-2 = Breakfast is back on!
dragon-story-dragon-gloat-3 = Mine, I think.
dragon-story-dragon-gloat-4 = Enjoy your bath!
dragon-story-dragon-robbed-1 = I'm sure I had more eggs.
dragon-story-dragon-robbed-2 = There goes my omelette.
dragon-story-dragon-robbed-3 = Why is my bed less lumpy?

## The bots

dragon-story-robin-egg-1 = I'm calling mine Eggbert!
dragon-story-robin-egg-2 = Mustn't sneeze, mustn't sneeze!
dragon-story-robin-egg-3 = Hold tight, little one!
dragon-story-robin-egg-4 = Does it suit me?
dragon-story-robin-splash-1 = Brrr! My socks are soggy!
dragon-story-robin-splash-2 = There's a fish in my hat!
dragon-story-robin-splash-3 = I needed a bath anyway!
dragon-story-robin-splash-4 = My beak is chattering!
dragon-story-robin-lost-egg-1 = I'll come back for you, egg!
dragon-story-robin-lost-egg-2 = My head feels all lonely.
dragon-story-robin-lost-egg-3 = And I'd knitted it a scarf!
dragon-story-robin-phew-1 = My knees have turned to jelly!
dragon-story-robin-phew-2 = Can I open my eyes now?
dragon-story-ziggy-egg-1 = Seat belt on, egg!
dragon-story-ziggy-egg-2 = I wonder if it bounces!
dragon-story-ziggy-splash-1 = Cannonball!
dragon-story-ziggy-splash-2 = I'm an ice lolly!
dragon-story-ziggy-lost-egg-1 = Hey! I was wearing that!
dragon-story-ziggy-lost-egg-2 = I didn't know eggs could fly!
dragon-story-ziggy-phew-1 = Missed me, smoky nose!
dragon-story-penelope-egg-1 = Eggs are very fashionable this year.
dragon-story-penelope-egg-2 = It matches my gloves.
dragon-story-penelope-splash-1 = That was a dive, actually.
dragon-story-penelope-splash-2 = Somebody should heat this sea.
dragon-story-penelope-lost-egg-1 = I shall write to that dragon's mother.
dragon-story-penelope-lost-egg-2 = I was merely lending it to him.
dragon-story-penelope-phew-1 = One does not wobble.
dragon-story-max-egg-1 = This one's a friend, not a snack.
dragon-story-max-egg-2 = Ooh, it keeps my head warm.
dragon-story-max-splash-1 = Well, now I'm awake.
dragon-story-max-splash-2 = There go my dry sandwiches.
dragon-story-max-lost-egg-1 = I thought my hat felt light.
dragon-story-max-lost-egg-2 = Easy come, easy splash.
dragon-story-max-phew-1 = Was that my tummy?

## What each sound means

dragon-sound-theme-dragon = That tune starts Don't Wake the Dragon!
dragon-sound-snore-2 = That louder snore means an egg could fall.
dragon-sound-snore-3 = That huge snore means an egg could fall, close to its nest.

## Reports, where "home" could be the start or the goal

dragon-far-story = { $spaces } from the nest
dragon-at-home-story = at the start
