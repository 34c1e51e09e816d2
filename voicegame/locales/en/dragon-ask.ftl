# Places, told from where a penguin stands, and the answers that use them.

dragon-place-hops = { $spaces ->
    [one] 1 hop
   *[other] { $spaces } hops
}
dragon-place-gap = { dragon-place-hops } { $way ->
    [ahead] ahead of
   *[behind] behind
} { who }
dragon-place-iceberg-own = { whose } iceberg
dragon-place-iceberg-ahead = the iceberg ahead of { who }
dragon-place-iceberg-behind = the iceberg behind { who }
dragon-place-iceberg-far = a faraway iceberg
dragon-place-icebergs-far = two faraway icebergs
dragon-place-iceberg-crowded = a crowded iceberg
dragon-place-iceberg-empty = an empty iceberg
dragon-place-icebergs-empty = two empty icebergs
dragon-place-safe = a safe space
dragon-place-nested = { $nested ->
    [0] {""}
    [one] {" "}One egg is in { whose } nest.
   *[other] {" "}{ $nested } eggs are in { whose } nest.
}
dragon-place-egg = { whose } egg has { $spaces } to go.{ dragon-place-nested }
dragon-place-no-egg = { who-is } carrying no egg.{ dragon-place-nested }
dragon-place-own = { who-is } { $ground ->
    [ice] on an iceberg
   *[safe] on a safe space
}. { $load }
dragon-place-other = { who-is } { $gap }, on { $ground }. { $load }

dragon-ask-next = { who-is } { $gap }.
dragon-ask-iceberg = Iceberg { $number } is { $place }.
dragon-ask-iceberg-far = It starts { dragon-place-hops } ahead of { who }.
dragon-ask-on-it = On it: { $who }.
dragon-ask-empty = Nobody is on it.
dragon-ask-no-iceberg = There are only { $count } icebergs.
dragon-ask-too-far = { whose } nest is { dragon-place-hops } away, which is too far for one roll.
dragon-ask-egg-first = { who } need{ s } an egg first.
dragon-ask-danger = On the ice, and so in danger: { $who }.
dragon-ask-fell = { $pusher } pushed the button, and Big Snore shook the iceberg that { who } { was } on.{ $egg ->
    [yes] {" "}The egg went back to him.
   *[no] {""}
}
dragon-ask-not-fallen = { who } { has } not fallen.
dragon-ask-spaces = The ring has { $spaces } spaces: { $count } icebergs, with a safe space before each.

dragon-tour-safe = You start on a safe space, where your nest is. Everyone hops the same way round.
dragon-tour-iceberg = An iceberg takes four hops: egg, dragon, egg, dragon.
dragon-tour-egg = On an egg space, you get an egg.
dragon-tour-dragon = On a dragon space, you must wake Big Snore.
dragon-tour-shake = He shakes an iceberg or two, and whoever is on one falls in.
dragon-tour-nest = Go right round with an egg, and you're back at your nest.

dragon-label-tour = A tour of the ring
dragon-label-near = Who is near me
dragon-label-needed = What number do I need
dragon-label-danger = Who is in danger
dragon-label-fell = Why did I fall
