script-unreadable = I can't open the script { $file }.
script-unwritable = I can't write { $file }{ $cause ->
    [full] , because the disk is full
    [locked] , because that is not allowed there
   *[other] {""}
}.
script-no-room = A script needs a temporary folder, and I can't make one. The disk may be full.
script-encoding = { $file } is not saved as UTF-8 text.
script-too-large = { $file } is too large. A script may have { $most } bytes.
script-empty-folder = { $folder } holds no scripts. Their names end in .txt.
script-no-steps = { $file } has no steps.
script-no-checks = { $file } checks nothing. Add a check, such as expect.
script-mistake = { $file }, line { $line }: { $mistake }
script-unknown = a line starts with one of these words and a colon: { $words }.{ $near ->
    [none] {""}
   *[other] {" "}Did you mean { $near }?
}
script-needs-format = this line needs "format: { $format }" at the top of the script.
script-empty = this line needs something after its colon.
script-late = the set-up must come before the first step.
script-twice = this has been set already.
script-bad-value = { $word } takes { $word ->
    [game] one of these: { $games }
    [format] 1, 2 or 3; a higher number needs a newer voicegame
    [seed] a whole number of up to 18 digits
    [setting] a name, an equals sign and a value
    [rule] a name, an equals sign and a whole number
    [key] one character, or a name such as enter, space, tab, escape, pageup or f5
    [unsure] words, a bar and a command
    [hears] a player, a bar and words
    [hand] a player, a bar and cards
    [draws] a player, a bar and cards
    [score] a player, a bar and a whole number
    [place] a player, a bar and a place
    [make] clap or hum
    [wait] a number of seconds below 10000, such as 40 or 1.5
    [interrupt] a number of seconds, such as 1.5
    [noise] a level in decibels such as -45, or a file, a bar and a level, or off
    [relaunch] nothing, resume or fresh
   *[other] the number of a version
}.
script-needs-game = { $word } needs a game line as well.
script-resume-and-game = a launch that resumes cannot start a game as well.
script-no-name = { $kind ->
    [roll] this game has no roll of
    [card] this game has no card called
    [place] this game has no place called
    [house] there is no house rule called
    [key] nothing is done by the key
   *[other] there is no { $kind } called
} { $name }.{ $help ->
    [near] {" "}Did you mean { $names }?
    [list] {" "}The choices are { $names }.
   *[none] {""}
}
script-bad-hand = these cards cannot be dealt. They are more than a hand holds, or than the deck has.
script-bad-setting = { $name } cannot be { $value }.
script-no-words = to be typed, a clip needs its words after a bar.
script-long-line = this line is too long. The most is { $most } characters.
script-bad-pattern = this is not a regular expression: { $cause }.
script-no-seat = { $count ->
    [0] no game has begun, so { $who } is not playing.
   *[other] { $who } is not at the table. The players are { $names }.
}
script-silent-noise = that recording is silent, so it cannot be the noise.
script-too-late = the game stops speaking before then, so there is nothing to interrupt.
script-lone-interrupt = an interrupt must be followed by a clip, a say or a make.

script-clip-ending = A clip's name ends in .flac or .wav, and { $file } does not. The name comes before the words.
script-clip-no-words = There is nothing in those words to say.
script-clip-exists = { $file } is there already. Remove it, or choose another name.

script-passed = { $file } passed.
script-warning = Warning: { $warning }
script-failed = { $file }, line { $line }: { $check ->
    [expect] the game did not say "{ $text }".
    [never] the game said "{ $text }".
    [silent] the game was not silent.
    [over] the game had already quit.
   *[other] the check "{ $written }" failed.
}
script-found = Found: { $text }
script-heard = Heard: { $text }
script-ignored = Ignored: { $why ->
    [quiet] it was too quiet.
    [talk] it was taken for talk that was not meant for the game.
    [echo] it was taken for the game's own voice.
   *[unnoticed] no speech was noticed. It was too quiet for the room, or the game was not listening.
}
script-said = Said: { $text }
script-nothing = nothing
script-crashed = { $file } made the game go wrong: { $cause }.
script-kept = The recording is in { $file }.
script-summary = { $passed } passed, { $failed } failed{ $warnings ->
    [0] {""}
    [one] , 1 warning
   *[other] , { $warnings } warnings
}, in { $seconds } seconds.

script-written = Written from a game that was played. What the game said is in the comments.
script-written-moves = Only the moves of this game can be played again. They follow its words.
script-written-words = This part depends on saves or devices that a script lacks, so it is only noted.
