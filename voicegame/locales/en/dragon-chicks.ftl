dragon-chick-new = { whose } new chick is called { $chick }.
dragon-chick-all = { $count ->
    [1] Your chick, { $chicks }, is tucked up in your nest.
   *[other] Your chicks are { $chicks }.
}
dragon-chick-many = You have { $count } chicks! The youngest are { $chicks }.
dragon-chick-later = { $chick } { $round }
dragon-chick-name = { $number ->
   *[0] Pip
    [1] Waddles
    [2] Snowy
    [3] Pebble
    [4] Fluff
    [5] Nibbles
    [6] Squeak
    [7] Pudding
    [8] Flipper
    [9] Peanut
    [10] Sprout
    [11] Muffin
    [12] Frosty
    [13] Bubbles
    [14] Noodle
    [15] Pickle
    [16] Twinkle
    [17] Crumpet
    [18] Wiggle
    [19] Marshmallow
}

dragon-try-1 = You haven't met Big Snore yet. To try, say dragon.
dragon-try-2 = You haven't tried Two Egg, where you can dare a second push. Say two eggs.
dragon-nickname = the dragon game
