# Stickers and records. A game's own are in GAME-stickers.ftl.
# Each sticker has a name, and a KEY-for that says what earns it.

stickers-new = { $winners } earned the { $sticker } sticker, for { $reason }!
stickers-many = Stickers! { stickers-more }
stickers-more = { $winners } earned the { $stickers }.
stickers-others = { $count } more
stickers-everyone = everyone
stickers-invite = To collect stickers, say my name is, and your name.
stickers-no-name = Stickers and records are kept by name. Say my name is, and then your name.
stickers-bot = Bots don't collect stickers.
stickers-none = { $player } has no stickers yet. Finish a game to earn the first!
stickers-has = { $player } has { $count } of the { $of } stickers.
stickers-item = The { $sticker }, for { $reason }.
stickers-names = Also: { $stickers }.
stickers-next = One still to find is the { $sticker }, for { $reason }.
stickers-all = That is every one!

stickers-record-new = A new record for { $name }: { $record }!
stickers-record-new-you = A new record for you: { $record }!
stickers-records = { $player }'s records.
stickers-record = { $record }.
stickers-no-records = { $player } has no records yet.

stickers-star = Gold Star
stickers-star-for = winning
stickers-tamer = Giant Tamer
stickers-tamer-for = beating a hard bot
stickers-crown = Party Crown
stickers-crown-for = winning among four
stickers-cup = Champion's Cup
stickers-cup-for = winning a best of three
stickers-about = The { $sticker } is a sticker, for { $reason }.
