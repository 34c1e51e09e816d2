model-folder-missing =
    There is no speech model folder called { $folder }. Check the name, or run voicegame model to
    get one.
model-not-a-folder =
    { $file } is a file, not a model folder. If it is a zip, install it with voicegame model,
    followed by its name.
model-not-a-model = There is no Vosk speech model in { $source }. Run voicegame model to get one.
model-unreadable = I cannot open { $source }. Check that you may read it.
model-damaged =
    The speech model in { $source } is damaged: its file { $part } is missing or empty. Run
    voicegame model to get a new one.
model-no-phrases =
    The speech model in { $source } cannot take a list of phrases. Run voicegame model to get a
    small one that can.
