## For the host

web-page-opening = I'm opening the page in your browser.
web-page-no-browser = I can't find a browser here. Open this link in one, on this computer.
web-invited = The table is open. Guests can follow this link, or scan its QR code.
web-by-code = Or they can go to { $address }, and type these words: { $code }.
web-firewall = If this computer asks about its firewall, choose allow, or no guest can come in.
web-nobody-came =
    Nobody has connected yet. Check that both devices are on the same Wi-Fi, and not a guest network.
    Turn off any VPN. Then check that this computer's firewall allows voicegame, or Python.
web-other-addresses = This computer is also at { $addresses }. To try there, say invite someone again.
web-wants-seat = { $name } is watching, and would like to play. To make room, say more, and pick players and names.
web-wants-seat-in-lobby = { $name } would like to play. Count them in when I ask who is playing.
web-wants-again = { $name } would like to play again.
web-shared-again = This table is open again, and its guests can come back.
web-not-shared-again = The table is closed to other devices. To let them back in, say invite someone.
web-stopped = The table is closed to other devices.
web-not-shared = This table isn't shared. Say invite someone to open it.
web-cannot-keep = I can't write down who is here, so guests will need a new link if I stop.
web-confirm-invite = Shall I let other devices on your home network join this game? Say yes or no.
web-request-admit = { $name } has typed the code. May they join? Say yes or no.
web-request-seat-named = { $asker } would like to play as { $name }. May they have that seat? Say yes or no.
web-request-seat = Another device would like to play as { $name }. May it have that seat? Say yes or no.
web-absent = It's { $name }'s turn, and they are away. What shall we do?
web-mover-away = It's { $name }'s turn, but they are away. The host can wait, or play on without them.
web-wait = Wait
web-open-again = Invite { $name } back
web-let-bot = Let a bot play
web-play-here = Play for { $name } here
web-waiting = We'll wait for { $name }.
web-dismiss-whom = Whom shall I send away?
web-dismissed = I've sent { $name } away, and the old link no longer works. Say invite someone for a new one.

web-bad-listen = Give --listen an address and a port, as in 192.168.1.20:4646.
web-no-network = This computer is not on a home network, so I can't invite anyone.
web-port-taken = Another program is using port { $port }, so choose a different one with --listen.
web-port-forbidden = I'm not allowed to use that port, so choose one above 1023 with --listen.
web-not-our-address = The address given to --listen is not one of this computer's.
web-bad-public-url = { $variable } must be an address such as https://games.example.org.

## For everyone

web-unnamed = A guest
web-unnamed-listed = a guest
web-host = The host
web-arrived = { $name } has joined.
web-seated = { $name } has joined, on their own device.
web-seated-you = You are playing as { $name }.
web-on-host = { $name } plays on the host's computer now.
web-away = { $name } is away.
web-back = { $name } is back.
web-paused = { $name } needs a break.
web-unpaused = { $name } is ready to play on.
web-who = Connected: { $guests }.
web-nobody = No other device is connected.
web-guest = { $name }{ $state ->
    [away] {" "}(away)
    [watching] {" "}(watching)
   *[seated] {""}
}
web-cheered = { $name } says: { $cheer }
web-cheered-you = You say: { $cheer }
web-cheer-well-done = Well done!
web-cheer-good-luck = Good luck!
web-cheer-oops = Oops!
web-cheer-hooray = Hooray!
web-cheer-your-turn = Your turn!
web-enough-cheers = That's a lot of cheering! Try again in a minute.

## For a guest

web-welcome = Welcome to the table.
web-ask-code = Type the three words that the host gave you.
web-asking-host = I'm asking the host. Please wait.
web-which-seat = Who would you like to be?
web-seat = Play as { $name }
web-seat-bot = Take over from { $name }, the bot
web-watch = Just watch
web-watching = You're watching. For a seat, say: can I join?
web-no-seat = Every seat is taken, so you're watching.
web-host-told = I've told the host that you'd like to play.
web-seat-taken = Another device has { $name }'s seat.
web-seat-gone = That seat is no longer at the table.
web-one-seat = You have had a seat in this game, so you can have another only in the next.
web-name-taken = Someone here is already called { $name }.
web-enough-names = You have changed your name often enough for today.
web-page-is-here = For colours and text size, choose Settings, and then Screen and keyboard.
web-page-by-link = For a large picture and large text, open the host's link in a browser.
web-moved-on = The game had moved on, so I left that out.
web-left = You have left the table.
web-opened-elsewhere = This table has been opened in another window, so play there.
web-sent-away = The host has sent this device away.
web-host-stopped = The host has stopped sharing this table.
web-host-ended = The game has been closed. Thank you for playing.
web-host-ended-for-now = The game has been closed. It is saved, so come back when the host opens the table again.
web-lost = I've lost the table, and I'll keep trying. Your seat is safe.
web-still-lost = I'm still looking for the table. You can wait, or say quit.
web-found = I've found the table again.

## Refusals

web-not-a-link = That is not a table's link, which looks like http://192.168.1.20:4646/ and a long code.
web-no-table = No table answers at that address, so check that the host is sharing and on your network.
web-untrusted = I can't trust that address's certificate, so I haven't connected.
web-wrong-link = That link doesn't open this table, so ask the host for a new one.
web-wrong-page = That link is out of date, so say open the page in the game for a new one.
web-wrong-code = Those aren't the right words, so ask the host to say them again.
web-too-many-tries = There have been too many wrong tries, so wait a minute or use the host's link.
web-not-admitted = The host hasn't let this device in.
web-host-busy = The host is answering someone else, so try again in a moment.
web-too-late = No code was given in time, so open the address again.
web-full = This table is full, with { $most } devices.
web-foreign = This game answers only at the address that its host gave out.
web-other-version = The two devices have different versions of voicegame, so update both to the newest.
web-unreadable = I couldn't read that message.
web-too-large = That message is too large, as the most I can take is { $kilobytes } kilobytes.
web-too-fast = That was too fast, as I can take only { $most } lines a second.
web-flood = This device sent too many messages, so I have let it go.

# A code is three of these. They are easy to spell, and none sounds like another word.
web-code-words =
    ant arm bag banana basket bed bell bird boat book box bus cake camel candle car carrot cat
    chair chicken clock cloud coat cow crab cup desk dog doll door drum duck elephant farm fish
    flag fox frog garden goat grape hat hen hill horse house jam jelly king kite kitten lamp leaf
    lemon lion magnet mango map melon milk monkey moon mouse music nut ocean owl panda pen pencil
    piano pig pizza planet pond puppy queen rabbit radio river robot rocket salad sand sheep ship
    snail snake snow sock spider spoon star table tent tiger tomato train tree truck tulip
    umbrella van wagon window wolf zebra zoo
