dragon-picture-to-go = { $spaces } TO HOME{ $nested ->
    [0] {""}
   *[other] , NEST { $nested }
}
