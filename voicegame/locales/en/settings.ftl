settings-which = Which settings?
settings-which-value = Which would you like?
settings-menu-speech = Speech
settings-menu-sound = Sound effects
settings-menu-listening = Listening
settings-menu-screen = Screen and keyboard
settings-menu-play = Bots and hands
settings-range = That takes a number from { $least } to { $most }.
settings-no-other = There is no other { $part } to change to.

settings-rate = Speed { $value }.
settings-speech-volume = Volume { $value }.
settings-effects-volume = Effects volume { $value }.
settings-voice = Voice: { $value }.
settings-speaker = Speaker: { $value }.
settings-microphone = Microphone: { $value }.
settings-detail = Detail { $value }.
settings-reminders = Reminders { $value }.
settings-roar = Roar { $value }.
settings-mono = Mono { $value }.
settings-listening = { $value ->
    [always] Always listening.
    [turns] Taking turns: I listen once I have finished speaking.
    [tap] Tap to talk: press F2, then speak.
    [wake] Wake word: say hey game, and then what you want.
   *[off] Listening off. To turn it on, type listening on.
}
settings-patience = Patience { $value }.
settings-screen-reader = Screen reader mode { $value }.
settings-direct-output = Direct output to the screen reader { $value }.
settings-picture = Picture { $value }.
settings-instant-keys = Instant keys { $value }.{ $value ->
    [on] {" "}Press F1 to hear them, or slash to type a line.
   *[off] {""}
}
settings-bots = Bots { $value }, in new games.
settings-pace = Bots' pace { $value }.
settings-bot-turns = { $value ->
    [follow] Following the bots' turns.
   *[skip] Skipping the bots' turns.
}
settings-hands = { $value ->
    [ask] Hands: ask in each game.
   *[other] Hands { $value }.
}
settings-story = Story { $value }.
settings-menu-helping = One switch, hints and counting
settings-switch = { $value ->
    [key] One switch.
    [sound] Any sound.
   *[off] Switch off.
}
settings-switch-how = { $value ->
    [sound] Make a sound just after the one you want.
   *[key] Press when you hear the one you want.
}
settings-confirm-switch-off = Stop reading the choices one by one?
settings-no-switch = The switch is off already.
settings-scan-time = Seconds on each choice: { $value }.
settings-scan-first = Extra seconds on the first choice: { $value }.
settings-scan-rest = Seconds of rest after a press: { $value }.
settings-braille = { $value ->
    [off] Braille off.
   *[other] Braille, { $value } cells.
}
settings-own-dice = { $value ->
    [on] You roll your own die, and tell me the number.
   *[off] I roll the die for you.
}
settings-counting = Counting aloud { $value }.
settings-hints = { $value ->
    [always] A hint on every turn.
    [first] Hints on the first turns.
   *[off] Hints only when you ask.
}
