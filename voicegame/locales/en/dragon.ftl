# See donkey.ftl for the forms that a message may have.

dragon-title = Don't Wake the Dragon!
dragon-chosen = { dragon-title }
dragon-version-1 = Don't Wake the Dragon, One Egg
dragon-version-2 = Don't Wake the Dragon, Two Egg
dragon-version-1-brief = One Egg
dragon-version-2-brief = Two Egg
dragon-ask-version = One egg, or two eggs?
dragon-option-1 = One egg, the short game
dragon-option-2 = Two eggs, with a daring second push

## Words

dragon-unnamed = { $token ->
    [red] Red
    [blue] Blue
    [green] Green
   *[yellow] Yellow
}
dragon-seat = { $name } is { $token }
dragon-seat-you = you are { $token }
dragon-number = { $number }
dragon-far = { $spaces } from home
dragon-at-home = at home
dragon-word-roll = roll
dragon-word-push = push
dragon-word-pass = pass

## What happens

dragon-start = { $eggs ->
    [1] Be first to carry an egg home.
   *[other] Be first to carry two eggs home, one at a time.
}
dragon-start-brief = {""}
dragon-start-full = Hop round the ring of icebergs. { dragon-start }

dragon-roll = { $name } rolled { $roll }.
dragon-roll-you = You rolled { $roll }.
dragon-roll-brief = Rolled { $roll }.
dragon-skipped = Over { $count ->
    [one] a penguin
   *[other] { $count } penguins
}.
dragon-skipped-brief = {""}
dragon-skipped-full = { dragon-skipped } A taken space doesn't count.

dragon-land-safe = Safe space, { $far }.
dragon-land-safe-brief = Safe, { $far }.
dragon-land-safe-full = A safe space, { $far }. Nobody falls from there.
dragon-land-takes = { $name } takes an egg! { $far }.
dragon-land-takes-you = You take an egg! { $far }.
dragon-land-takes-brief = Egg! { $far }.
dragon-land-takes-full = An egg space on iceberg { $iceberg }. { dragon-land-takes }
dragon-land-takes-full-you = An egg space on iceberg { $iceberg }. { dragon-land-takes-you }
dragon-land-egg = Carrying the egg, { $far }.
dragon-land-egg-brief = { $far }.
dragon-land-egg-full =
    An egg space on iceberg { $iceberg }, { $far }. A penguin carries only one egg.
dragon-land-no-egg = Egg space, but the dragon has none left. { $far }.
dragon-land-no-egg-brief = No eggs left, { $far }.
dragon-land-dragon = Dragon space on iceberg { $iceberg }, { $far }.
dragon-land-dragon-brief = Dragon, { $far }.

dragon-nest = { $name } drops an egg in the nest! One more to win.
dragon-nest-you = You drop an egg in your nest! One more to win.
dragon-nest-brief = Egg nested!
dragon-win = { $name } wins, the first to bring { dragon-eggs } home!
dragon-win-you = You win, the first to bring { dragon-eggs } home!
dragon-win-brief = Egg home! { $name } wins!
dragon-win-brief-you = Egg home! You win!
dragon-eggs = { $eggs ->
    [1] an egg
   *[other] two eggs
}

dragon-prompt-push = say push.
dragon-prompt-push-brief = Push.
dragon-prompt-push-full = the dragon must be woken. Say push.
dragon-prompt-again = Push again, or pass?
dragon-prompt-again-brief = Push or pass?
dragon-push = { $name } pushes.
dragon-push-you = {""}
dragon-push-brief = {""}
dragon-push-full = { $name } pushes the button.
dragon-push-full-you = You push the button.
dragon-roar = Big Snore roars!
dragon-roar-brief = Roar!
dragon-shake = { $count ->
    [one] Iceberg { $icebergs } shakes.
   *[other] Icebergs { $icebergs } shake.
}
dragon-shake-brief = {""}
dragon-nobody-falls = Nobody falls.
dragon-fall = { $name } falls back, now { $far }.
dragon-fall-you = You fall back, now { $far }.
dragon-fall-brief = { $name } falls.
dragon-fall-brief-you = You fall.
dragon-fall-full = { $name } falls in and swims back to a safe space, { $far }.
dragon-fall-full-you = You fall in and swim back to a safe space, { $far }.
dragon-fall-egg = { $name } falls back and loses the egg.
dragon-fall-egg-you = You fall back and lose your egg.
dragon-fall-egg-brief = { $name } falls, egg lost.
dragon-fall-egg-brief-you = You fall, egg lost.
dragon-fall-egg-full = { dragon-fall-full } The egg goes back to the dragon.
dragon-fall-egg-full-you = { dragon-fall-full-you } Your egg goes back to the dragon.
dragon-pass = Big Snore dozes off. { $name } lets the dragon sleep.
dragon-pass-you = Big Snore dozes off. You let the dragon sleep.
dragon-pass-brief = Passed.

## Reports

dragon-place = { $iceberg ->
    [0] safe
   *[other] on iceberg { $iceberg }
}, { $far }, { $egg ->
    [yes] with an egg
   *[no] with no egg
}
dragon-standing = { $name } is { dragon-place }.
dragon-standing-you = You are { dragon-place }.
dragon-has = { $nested ->
    [0] {""}
    [one] 1 egg in the nest and{" "}
   *[other] { $nested } eggs in the nest and{" "}
}{ $egg ->
    [yes] an egg to carry, { $far }
   *[no] no egg to carry
}
dragon-score = { $name } has { dragon-has }.
dragon-score-you = You have { dragon-has }.
dragon-score-dragon = The dragon has { $eggs ->
    [0] no eggs
    [one] 1 egg
   *[other] { $eggs } eggs
}.
dragon-spaces = { $spaces ->
    [one] 1 more space
   *[other] { $spaces } more spaces
}
dragon-distance = { $name } has { dragon-spaces } to carry the egg.
dragon-distance-you = { dragon-spaces }, and your egg is in the nest.
dragon-distance-no-egg = { $name } needs an egg first. The nest is { dragon-spaces } on.
dragon-distance-no-egg-you = You need an egg first. Your nest is { dragon-spaces } on.
dragon-have = { $egg ->
    [yes] Yes, you are carrying an egg.
   *[no] No egg just now. Land on an egg space to get one.
}
dragon-at-risk = At risk of a fall: { $who }.
dragon-all-safe = Nobody can fall just now.
dragon-ahead = Ahead of { $name }: { $chances }
dragon-ahead-you = Ahead of you: { $chances }
dragon-ahead-space = { $rolls } { $space ->
    [home] gets the egg home.
    [safe] is safe.
    [egg] is an egg space.
   *[dragon] is a dragon space.
}

# In the picture, a bar parts the two lines of a block.
dragon-colour = { $colour ->
    [red] RED
    [blue] BLUE
    [green] GREEN
   *[yellow] YELLOW
}
dragon-picture-penguin = { dragon-colour }|{ $egg ->
    [yes] +EGG
   *[no] {""}
}
dragon-picture-home = { dragon-colour }|HOME
dragon-picture-space = { $space ->
    [safe] SAFE|====
    [egg] ▄██▄|▀██▀
   *[dragon] █▄▄█|▀▀▀▀
}
dragon-picture-dragon = BIG SNORE|EGGS: { $eggs }

## Refused moves and hints

dragon-tip = Say { $move }.
dragon-no-push-in-roll = You only push after landing on a dragon space.
dragon-no-pass-in-roll = You can't pass a roll.
dragon-no-roll-in-push = You are on a dragon space, so you must push first.
dragon-no-pass-in-push = On a dragon space you must push, and can't pass.
dragon-no-roll-in-again = You have rolled already, and must choose whether to push again.

dragon-fault-eggs = There would be too few eggs: they could all be nested with nobody winning.
dragon-why-roll = There is nothing to choose yet: the die decides.
dragon-why-push = On a dragon space, you must push once.
dragon-why-again = { $risk } { $gain }
dragon-risk-egg = If you push, you fall and lose your egg 1 time in { $one_in }.
dragon-risk-fall = If you push, you fall 1 time in { $one_in }, but have no egg to lose.
dragon-gain = { $rivals } could lose an egg, with the same chance.
dragon-gain-none = Nobody else could lose an egg.

## The rules

dragon-rules =
    Hop your penguin round a ring of icebergs, and be first to bring an egg home. Each turn, roll
    the die. An egg space gives you an egg. On a dragon space you must push the button, and the
    dragon shakes some icebergs. Penguins on them fall back and lose their eggs. In the Two Egg
    game you need two eggs, and may push a second time.
dragon-rules-more = You can ask me more, as in: what is a safe space?
dragon-help =
    On your turn, say roll. On a dragon space, say push. Say board to hear where everyone is.
dragon-completions = dragon, roll, push, pass
dragon-keys = R or Space rolls, and P pushes. N passes a second push.
dragon-explain-win =
    Pick up an egg and be first to reach or pass your home with it. In the Two Egg game, do that
    twice.
dragon-explain-safe = A safe space lies between two icebergs. Nobody ever falls from one.
dragon-explain-egg =
    Land on an egg space to take an egg from the dragon. You can carry one at a time.
dragon-explain-dragon =
    On a dragon space you must push the button. Big Snore, the dragon, then shakes one or two
    icebergs, and everyone on them falls.
dragon-explain-iceberg =
    An iceberg is a big lump of ice, floating in the sea. You hop across { $icebergs } of them. If
    the dragon shakes yours, you fall off.
dragon-explain-must =
    On a dragon space you do have to push. It's only pretend, and he may not shake your iceberg.
dragon-explain-snore = Big Snore is asleep in the middle of the ice. He wakes only when someone pushes.
dragon-explain-button = The button wakes the dragon. You needn't find it: just say push.
dragon-explain-penguin = A penguin is a bird that swims and hops. Yours carries the egg for you.
dragon-explain-die = The die picks a number, and you hop that far. Say roll, and I throw it for you.
dragon-all-luck = One Egg is all luck, so the bots can't play better or worse.
dragon-explain-versions =
    In One Egg, you bring one egg home to win. In Two Egg you need two, and may push twice.
dragon-pitch = Don't Wake the Dragon is the easier game. You just roll, and hop home with an egg.
dragon-explain-home =
    Home is the safe space where you started. Reach or pass it with an egg, and the egg goes in
    your nest.
dragon-explain-fall =
    If your iceberg shakes, you go back to the first free safe space. Your egg goes back to the
    dragon.
dragon-explain-second =
    In the Two Egg game, if you don't fall, you may push again or pass. A push may topple a rival,
    or you.
dragon-explain-skip =
    You move forwards by the number you roll. Spaces with a penguin on them are hopped over and not
    counted.

## House rules

dragon-house-sleepy = a sleepy dragon
dragon-house-grumpy = a grumpy dragon
dragon-part-die = a die with { $count } { $count ->
    [one] side
   *[other] sides
}
dragon-part-single-shakes = { $count } { dragon-part-chances } of one iceberg shaking
dragon-part-double-shakes = { $count } { dragon-part-chances } of two icebergs shaking
dragon-part-chances = { $count ->
    [one] chance
   *[other] chances
}
dragon-part-head-start = a head start for player { $count }
dragon-house-head-start = { $name } starts 6 spaces on, with an egg.
dragon-house-head-start-you = You start 6 spaces on, with an egg.

## What each sound means

dragon-sound-die = That is the die rolling.
dragon-sound-hop = That is a penguin hopping three spaces.
dragon-sound-egg = That is an egg being picked up.
dragon-sound-snore = That is the dragon asleep. You hear it on a dragon space.
dragon-sound-roar = That is the dragon waking. To soften it, say soft roar.
dragon-sound-ice = That is an iceberg shaking.
dragon-sound-splash = That is a penguin falling in.
dragon-sound-nest = That is an egg landing in its nest.

## The tutorial

dragon-lesson =
    Big Snore the dragon has stolen the penguins' eggs. You and { $bot } race round a ring of
    icebergs. The first to bring an egg home wins.
dragon-lesson-roll = Each turn you roll the die. Listen, and count the hops.
dragon-lesson-safe = You are on a safe space, between icebergs. { $bot } has an egg, and you need one.
dragon-lesson-carry = Now carry your egg all the way round.
dragon-lesson-push = That snore means a dragon space. You must wake the dragon, who shakes the ice.
dragon-lesson-again = Now you may push again, or pass. Passing keeps your egg safe.
dragon-lesson-skip = Penguins in your way are hopped over, and don't count.
dragon-lesson-home = Nearly there! You don't need an exact roll to get home.
dragon-lesson-end = In a real game, say board to hear where everyone is, or hint for advice.
dragon-explain-token = The penguins are red, blue, green and yellow. Say I want to be, and then which.
