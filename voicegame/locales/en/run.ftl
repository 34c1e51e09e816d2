run-kept = { $saved ->
    [yes] {" "}Your game is saved, and voicegame resume goes on with it.
   *[no] {""}
}
run-stopped = Goodbye.{ run-kept }
run-closed = The terminal has closed.{ run-kept }
run-cannot-print = I can't print any more, so I have stopped.{ run-kept }
run-fault-unnoted = Something went wrong inside the game. You can play on.
run-fault = Something went wrong inside the game, and I noted it in { $file }. You can play on.
run-fatal = Something went wrong inside the game: { $cause }. Your saved games are safe.
run-cannot-log = I can't write the log file { $file }.
run-no-prism = Direct output needs the screen-reader extra, so I will print messages instead.
run-no-reader = I can't reach NVDA, JAWS or Orca, so I will print messages instead.
run-no-sound = A sound library will not load, so play is by typing. Run voicegame doctor for the fix.
run-no-ear = A listening library will not load, so please type. Install voicegame again to mend it.
run-usage = { $mistake }. For the choices, run { $program } --help.
run-needs-model = There is no speech model. Run voicegame model to get one, or name one with --model.
run-bots-only = Only bots can be simulated. List them as in bot:random,bot:easy.

run-empty-line = Empty line.
run-no-completion = Nothing starts like that. Escape clears the line.

run-progress = { $done } of { $games } games played.
run-simulated = { $games } games, { $turns } turns each on average.
run-share = Player { $number }, { $bot }, won { $percent } percent, give or take { $margin }.
