donkey-page-broken = Broken!
donkey-page-picture =
    A donkey { $laid ->
        [0] waits at the farm, by a bridge of { $length } pieces
       *[other] has reached piece { $laid } of { $length } of the bridge
    }{ $state ->
        [broken] , which is broken
       *[sound] {""}
    }. The basket holds { $counts }.
