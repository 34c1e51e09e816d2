backup-by-command =
    On a computer, that is done from the command line. Quit, and run voicegame backup, or voicegame
    restore, with the name of a file.
backup-games = { $games ->
    [0] no games
    [one] 1 game
   *[other] { $games } games
}
backup-left-out = { $unreadable ->
    [0] {""}
    [one] I left out 1 file that I can't read.
   *[other] I left out { $unreadable } files that I can't read.
}
backup-written = I backed up { backup-games }, the people and the settings to { $file }. { backup-left-out }
backup-given =
    I made a backup with { backup-games }, the people and the settings. Look for it in your downloads.
    { backup-left-out }
backup-exists = { $file } is there already, so I have left it alone. Give a new name.
backup-cannot-write = I can't write the backup, because { backup-cause }.
backup-too-much = There are too many games to fit in one backup.

backup-choose = Choose the backup file. If no list of files has opened, press Backup file.
backup-missing = There is no file called { $file }.
backup-restored = The backup is restored. It added { backup-games }{ $people ->
    [0] {""}
    [one] {" "}and 1 person
   *[other] {" "}and { $people } people
}. Every game that was here is still here.
backup-refused = That file { $fault ->
    [newer] is from a newer voicegame
    [large] is too large to be a backup
   *[damaged] is damaged, or is not a backup
}, so nothing has changed.
backup-cannot-restore = Nothing has changed. I can't restore the backup, because { backup-cause }.
backup-cause = { $cause ->
    [full] the disk is full
    [locked] the folder { $folder } cannot be written to
   *[other] of a fault in the folder { $folder }
}
