dragon-sticker-scarf = Woolly Scarf
dragon-sticker-scarf-for = racing
dragon-sticker-swimmer = Rubber Duck
dragon-sticker-swimmer-for = four splashes
dragon-sticker-leapfrog = Bouncy Frog
dragon-sticker-leapfrog-for = four jumps over penguins
dragon-sticker-rocket = Penguin Rocket
dragon-sticker-rocket-for = four sixes
dragon-sticker-brave = Brave Beak
dragon-sticker-brave-for = keeping an egg through a second push
dragon-sticker-bounce = Boomerang
dragon-sticker-bounce-for = winning after two lost eggs
dragon-sticker-twins = Fluffy Twins
dragon-sticker-twins-for = rescuing two eggs
dragon-sticker-wave = Giant Wave
dragon-sticker-wave-for = a three-penguin splash

dragon-sticker-rolls = { $figure ->
    [one] 1 roll
   *[other] { $figure } rolls
}
dragon-record-one-egg = a One Egg win in { dragon-sticker-rolls }
dragon-record-two-egg = a Two Egg win in { dragon-sticker-rolls }
dragon-record-splash = { $figure ->
    [one] 1 splash
   *[other] { $figure } splashes
} in a game
