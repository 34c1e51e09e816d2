storage-cause = { $cause ->
    [full] the disk is full
    [locked] the folder { $folder } cannot be written to
   *[other] of a fault in the folder { $folder }
}
storage-cannot-save = I can't save, because { storage-cause }. You can play on, and I'll keep trying.
storage-cannot-remove = I can't remove that game, because { storage-cause }.
storage-cannot-keep-settings = That setting lasts only until you quit, because { storage-cause }.
storage-cannot-keep-people = I can't write down who has played, because { storage-cause }.
storage-settings-full = That lasts only until you quit, because your settings file has no room for it.
storage-cannot-read = I can't open { $file }. Check that you are allowed to read it.
storage-open-elsewhere = That game is open in another window. Close that one first.
storage-gone = That game is no longer here.

storage-fault = { $fault ->
    [newer] is from a newer voicegame
    [large] is too large
    [encoding] is not saved as UTF-8 text
    [line] has a mistake on line { $line }
   *[damaged] is damaged
}
storage-moved = { $moved ->
    [no] I have left it as it is
   *[other] I have set it aside as { $moved }
}
storage-bad-save = A saved game { storage-fault }, so { storage-moved }.
storage-bad-people = The list of players { storage-fault }, so { storage-moved }. Wins and stickers are safe.
storage-bad-settings = Your settings file { storage-fault }, so { storage-moved }.{ $fault ->
    [line] {" "}The other settings still apply.
   *[other] {""}
}
