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
model-will-not-load =
    The speech model in { $source } is damaged, and will not load. Run voicegame model to get a
    new one.
model-no-vosk = The speech recogniser, Vosk, will not start. Install voicegame again to mend it.

model-source-missing = There is no zip or folder called { $source }.
model-zip-damaged = { $source } is not a zip, or is damaged or cut off. Get a new copy of it.
model-zip-unsafe =
    I did not install { $source }, because it tries to put files outside its own folder.
model-too-large = { $source } is too large to be a model that I can use. Choose a small one.
model-busy = Another copy of the game is installing a speech model. Wait for it to finish.
model-disk-full =
    The disk is too full for the speech model. Make 120 megabytes of room in { $folder }, and try
    again.
model-unwritable =
    I cannot put the speech model in { $folder }. Allow writing there, or set VOICEGAME_HOME to
    another folder.

model-offline =
    I cannot reach the speech model's download site. Check the internet connection, and try again.
model-cut-off = The download was cut off, so I installed nothing. Please try again.
model-wrong-checksum =
    The download was not the right file, so I installed nothing. If this network has a sign-in
    page, sign in and try again.
model-cancelled = Stopped. I installed nothing.

model-ready = The speech model is ready, so you can play by voice.
model-where = It is in { $folder }.
model-none = There is no speech model yet. I need one to understand your voice.
model-spoilt = The speech model on this computer is damaged, or is the wrong kind.
model-offer =
    Shall I download one from Alpha Cephei? It is { $megabytes } megabytes. Type yes or no, then
    press Enter.
model-ask-again = Please type yes or no, then press Enter.
model-declined =
    I downloaded nothing. You can still play by typing. To get the model later, run voicegame
    model.
model-no-answer = I got no answer, so I downloaded nothing. To agree beforehand, add --yes.
model-downloading = Downloading. Control C stops it.
model-installing = Installing the speech model.
model-percent = { $percent } percent.
model-working = Still working.
model-shadowed = The game will still use the model in { $folder }, until you move that one away.
model-still-named =
    To use it, leave out the model option, and clear VOICEGAME_MODEL if that is set.
