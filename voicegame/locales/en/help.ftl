help-also = You can also say { $others }. For keys, say keyboard help.
help-which-story = The story of which game?
help-which-rules = The rules of which game?
help-save =
    I save the game after every move, and tell you if I can't. There is no time limit, so take a
    break, or say quit.
help-confirm-reset = Start everyone's wins again from nothing? You keep your stickers. Say yes or no.
help-reset = Everyone's wins start again from nothing.
help-words = { $count ->
    [0] I have learnt no words of yours yet.
   *[other] I have learnt { $pairs }. To clear them, say forget my words.
}
help-words-forgotten = I have forgotten how you say things.
help-explain-bot = A bot is a pretend player. I take its turns, and it never peeks at your cards.
help-explain-tutorial = A tutorial is a little practice game, where I tell you what to say.
help-explain-screen-reader =
    A screen reader is another program that reads out the screen. If mine is the only computer
    voice that you hear, you don't use one.
help-about-reader = { help-explain-screen-reader } If you're not sure, say no.
help-explain-hands =
    Your hand is your cards. With open hands, everyone hears them. With private hands, you take
    turns with headphones.
help-explain-rules-house = House rules are your own way to play. Say house rules to hear them.
help-explain-speed = Speed is how fast I talk. It is { $rate } now. Say faster, or slower.
help-explain-model = The speech model is a file that teaches me words, so that I can hear you.
help-explain-sticker = A sticker is a prize for something that you did in a game. Say my stickers.
help-explain-hint = A hint is my idea of a good move. Say hint, and then okay if you like it.
help-explain-undo = Undo takes back the last move, so that you can choose again.
help-win-rate = { $name } has won { $wins } of { $games }.
help-last-result = The last game was won by { $winners }.
help-no-wins = Nobody has won a game yet.

help-keys =
    Type a line and press Enter. Tab steps through your choices, Shift Tab goes back, and Enter
    takes one. Escape lists your moves. Page Up and Page Down walk through messages. F2 is tap to
    talk, and F4 repeats. F5 and F6 set the speed, F7 and F8 the volume. Any key stops speech. If a
    key does nothing, type its word, such as talk or repeat.
help-keys-offer = For single keys, with no Enter, type instant keys.
help-keys-instant =
    S is score, T turn, C board, L last move, H hand and M moves. W is what happened, A again, I
    hint and U undo. Y is yes, N no, O settings and Q quit. Comma and period walk through
    messages. Slash starts a typed line.
help-keys-replaced = Your own keys come before any of these.
help-pair = { $name } for { $means }
help-own-keys = Your own keys: { $pairs }.
help-own-phrases = Your own phrases: { $pairs }.
help-own-keys-set = The key { $name } now means { $means }.
help-own-phrases-set = The phrase { $name } now means { $means }.
help-own-removed = Your own meaning for { $name } is gone.
help-no-such-key = I don't know that key. Use a letter, digit or sign, or a name such as F9 or home.
help-phrase-length = A phrase needs at least one word, and at most { $most } characters.
help-phrase-taken = That phrase already means something.
help-too-many = You can have { $most } keys and { $most } phrases, of { $longest } characters each.

help-sound-turn = That means it is your turn.
help-sound-win = That means someone has won.
help-sound-open = That means the microphone has opened.
help-sound-close = That means the microphone has closed.
