dragon-page-picture =
    Big Snore lies in a ring of icebergs, with { $eggs ->
        [one] 1 egg
       *[other] { $eggs } eggs
    }. { $places }.
dragon-page-place = { $name } is on { $iceberg ->
    [0] a safe space
   *[other] iceberg { $iceberg }
}{ $egg ->
    [yes] {" "}with an egg
   *[no] {""}
}
dragon-page-progress = { $egg ->
    [yes] egg, { $spaces } from home
   *[no] { $nested ->
        [0] no egg yet
        [one] 1 egg home
       *[other] { $nested } eggs home
    }
}
