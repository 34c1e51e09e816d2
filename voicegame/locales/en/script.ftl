script-unreadable = I can't open the script { $file }.
script-encoding = { $file } is not saved as UTF-8 text.
script-too-large = { $file } is too large. A script may have { $most } bytes.
script-no-steps = { $file } has no steps.
script-mistake = { $file }, line { $line }: { $mistake }
script-unknown = a line starts with one of these words and a colon: { $words }.
script-empty = this line needs something after its colon.
script-late = the set-up must come before the first step.
script-twice = this has been set already.
script-bad-value = { $word } takes { $word ->
    [game] donkey or dragon
    [eggs] 1 or 2
    [format] 1; a higher number needs a newer voicegame
   *[seed] a whole number of up to 18 digits
}.
script-needs-game = eggs and players need a game line as well.
script-no-words = to be typed, a clip needs its words after a bar.
script-long-line = this line is too long. The most is { $most } characters.

script-passed = { $file } passed.
script-failed = { $file }, line { $line }: { $check ->
    [expect] the game did not say "{ $text }".
    [never] the game said "{ $text }".
    [silent] the game was not silent.
   *[over] the game had already quit.
}
script-heard = Heard: { $text }
script-said = Said: { $text }
script-nothing = nothing
