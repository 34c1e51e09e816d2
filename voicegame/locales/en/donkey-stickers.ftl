donkey-sticker-hat = Straw Hat
donkey-sticker-hat-for = reaching the market
donkey-sticker-hammer = Golden Hammer
donkey-sticker-hammer-for = fixing the bridge
donkey-sticker-builder = Busy Beaver
donkey-sticker-builder-for = laying seven pieces
donkey-sticker-juggler = Jingly Jester
donkey-sticker-juggler-for = using five jokers
donkey-sticker-fingers = Cheeky Magpie
donkey-sticker-fingers-for = pinching four fruit
donkey-sticker-basket = Bulging Basket
donkey-sticker-basket-for = getting all their fruit to market
donkey-sticker-tortoise = Speedy Tortoise
donkey-sticker-tortoise-for = winning from three behind
donkey-sticker-whisker = Donkey's Whisker
donkey-sticker-whisker-for = winning a tie

donkey-record-fruit = { $figure } fruit taken to market
donkey-record-margin = a win by { $figure } fruit
donkey-record-planks = { $figure ->
    [one] 1 bridge piece
   *[other] { $figure } bridge pieces
} laid in a game
