# The page's own labels. index.html names each in braces.

page-title = voicegame
page-no-script = This page needs JavaScript. Please turn it on.
page-too-old =
    This browser can't run the game. It needs Safari 15 or newer, or a recent Chrome, Edge or Firefox.
    If you have one of those, load the page again.
page-skip = Skip to your choices
page-connecting = Looking for the table.
page-again = Come back to the table
page-not-running = I can't reach the game. Ask someone to start it on its computer, and then try again.
page-not-sent = Not connected yet, so please try that again in a moment.

page-welcome = How would you like to play?
page-welcome-voice = Read it to me
page-welcome-swipe = Swipe and listen
page-welcome-reader = I use a screen reader
page-welcome-quiet = I'll read it myself
page-welcome-done = That looks good
page-no-microphone = This page can't hear you. When I ask you to say something, pick it from your choices.
page-by-ear = Hello! To play by listening, tap the same place twice.

page-picture = The table
page-players = Players
page-latest = Latest
page-cards = Your cards
page-choices = Your choices
page-field = Type or dictate
page-send = Send
page-extras = Ask
page-cheers = Cheer
page-history = History
page-invitation = Invite someone
page-squares = QR code of the link

page-preferences = This page
page-theme = Colours
page-theme-auto = As this device
page-theme-light = Light
page-theme-dark = Dark
page-theme-contrast = Yellow on black
page-size = Text size
page-size-normal = Normal
page-size-large = Large
page-size-largest = Largest
page-sound = Sound, keys and motion
page-voice = Read aloud with this device's voice
page-no-voice = This browser has no voice of its own, so I can't read aloud.
page-effects = Play the game's sounds
page-room = I'm in the same room as the game's computer, so tell me only my secrets
page-letters = Single letters are keys, such as S for the score
page-still = Keep the picture still

page-swipe = Swipe and listen
page-swipe-help =
    Swipe right or left to hear your choices. Tap twice to take one. Swipe up to hear that again,
    or down for quiet.
page-swipe-reminder = Swipe right to hear your choices.
page-swipe-leave = Stop swiping
page-swipe-leaving = Stop swiping? Tap twice to stop, or swipe to go on playing.
page-swipe-left = Swiping is off, and the buttons are back. To swipe again, tap twice at the top of the screen.

page-look-larger = Bigger text.
page-look-smaller = Smaller text.
page-look-light = Light colours.
page-look-dark = Dark colours.
page-look-contrast = Yellow on black.
page-help = This page has no microphone, so pick one of your choices to play.
page-help-menus =
    More has undo, names, house rules, stickers and other games.
    Settings has colours and bigger text.
page-keys = Tab moves from button to button, and Enter presses one. F4 repeats, and Control stops the voice.

page-paused = Paused
page-winners = { $names } { $count ->
    [one] wins
   *[other] win
}!
page-waiting = Waiting for the host
page-waiting-for = Waiting for { $name }
page-status-you = you
page-status-bot = bot
page-status-away = away
page-status-turn = to play
page-status-won = winner!

# The line that a button stands for, where its id would not do. A program may type it.
page-line-share-invite = invite someone
page-line-share-who = who is connected
page-line-join = can I join
page-line-set-hands-private = private hands
page-line-cheer-well-done = say well done
page-line-cheer-good-luck = say good luck
page-line-cheer-oops = say oops
page-line-cheer-hooray = say hooray
page-line-cheer-your-turn = say your turn
